"""What it costs to get along the conduits, or to join two nodes by them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from msgspec.structs import replace

from game.bot.travel import shortest
from game.framework.words import At
from game.planets.luna.rules.network import Network
from game.planets.luna.rules.world import Nexus

_SETTING_OUT = 0.7
_HOP = 0.8
_TURN = 0.6
"""The cost of each quarter turn that a nexus needs before a hop."""
_FLIP = 0.8
_RELINK = 1.4
"""The cost of a quarter turn for a link. It is higher, as every nexus must lie right at once."""
_OPEN_NOW = 0.35
_NO_WAY = 4.5
"""The cost of a hop with no conduit. It is finite, since a card can place an explorer there."""

Spots = tuple[At, ...]
Cards = tuple[Nexus, ...]


@lru_cache(maxsize=1024)
def _joins(nexus: Nexus, energy: str | None) -> dict[tuple[At, At], float]:
    """Returns the cost of a hop between each two corners or, given an energy, of linking them."""
    joins: dict[tuple[At, At], float] = {}
    for quarters in (0, 1, -1, 2):
        for conduit in replace(nexus, turned=(nexus.turned + quarters) % 4).conduits():
            cost = _HOP + _TURN * abs(quarters)
            if energy:
                cost = _RELINK * abs(quarters) + _FLIP * (conduit.energy != energy)
            for a, b in permutations(map(nexus.under, conduit.corners), 2):
                joins[a, b] = min(cost, joins.get((a, b), cost))
    return joins


@lru_cache(maxsize=2048)
def _hops(cards: Cards, spots: Spots, energy: str | None) -> list[list[float]]:
    index = {at: node for node, at in enumerate(spots)}
    rows = [[_NO_WAY] * len(spots) for _ in spots]
    for nexus in cards:
        for (a, b), cost in _joins(nexus, energy).items():
            rows[index[a]][index[b]] = min(cost, rows[index[a]][index[b]])
    return rows


@lru_cache(maxsize=4096)
def unflipped(cards: Cards) -> Cards:
    """Returns the cards unflipped. The program keeps flipping them, so later trips ignore flips."""
    return tuple(replace(nexus, flipped=False) for nexus in cards)


@lru_cache(maxsize=8192)
def later_trips(cards: Cards, spots: Spots, start: int) -> Sequence[float]:
    costs = shortest(start, _hops(cards, spots, None).__getitem__)
    return [cost and _SETTING_OUT + cost for cost in costs]


@lru_cache(maxsize=8192)
def trips_now(
    net: Network, cards: Cards, spots: Spots, face_down: Spots, start: int, energy: str
) -> Sequence[float]:
    """Like `later_trips`, for an explorer who can move along the energy as it lies now."""
    reached = net.reach([spots[start]], energy, (), face_down) - {spots[start]}
    rows = ([_OPEN_NOW + c for c in later_trips(cards, spots, spots.index(at))] for at in reached)
    return [min(costs) for costs in zip(later_trips(cards, spots, start), *rows, strict=True)]


@lru_cache(maxsize=4096)
def linking(cards: Cards, spots: Spots, start: int, energy: str) -> Sequence[float]:
    """Returns the cost of the turns and flips that would link a node to each node."""
    return shortest(start, _hops(cards, spots, energy).__getitem__)
