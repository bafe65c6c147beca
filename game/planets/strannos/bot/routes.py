"""What it costs to get about the field as it lies: by steps, by leaps, or by towing a bridge."""

from __future__ import annotations

from functools import cache, lru_cache

from game.bot.costs import parts
from game.bot.paths import shortest
from game.framework import grid
from game.framework.box import Box
from game.framework.state import Node
from game.planets.strannos.rules.burden import Stick
from game.planets.strannos.rules.leaping import Leap, Sling
from game.planets.strannos.rules.sliding import Swap

TOW = 2.4
"""Moving a node by one space."""
_STEP = 1.2
_LEAP = 1.8
_STICKY = 0.4
_BARRIER = 1
"""In tows: LUNA swaps the two nodes, and other edges meet."""
_BRIDGE = 1.0
_LUNA_STEP = 0.5


@lru_cache(maxsize=256)
def _leap(box: Box, card: str | None) -> int:
    """How far a node's own action takes whoever stands on it."""
    action = box.nodes[card].text.action if card else None
    effects = parts(action.effects if action else ())
    return max((e.n for e in effects if isinstance(e, Leap | Sling | Swap)), default=0)


@lru_cache(maxsize=256)
def _toll(box: Box, card: str | None) -> float:
    entry = parts(box.nodes[card].text.entry if card else ())
    return _STICKY * sum(effect.n for effect in entry if isinstance(effect, Stick))


def _facing(here: Node, there: Node) -> tuple[str, ...]:
    side = grid.STEPS.index((there.at[0] - here.at[0], there.at[1] - here.at[1]))
    return grid.edge(here, side) + grid.edge(there, (side + 2) % 4)


class Routes:
    """Each row is worked out when it is first wanted, since a search tries many fields."""

    def __init__(self, box: Box, nodes: tuple[Node, ...], luna: int) -> None:
        self._box = box
        self._nodes = nodes
        self.luna = shortest(luna, self._roves)
        """From her node to each node."""
        walks = cache(self._walks)
        self.explorer = cache(lambda start: shortest(start, walks))
        """From a node to each node."""

    def _walks(self, start: int) -> list[float]:
        here, box = self._nodes[start], self._box
        leap = _leap(box, here.card)
        row = []
        for there in self._nodes:
            spaces = grid.distance(here.at, there.at)
            if spaces == 1:
                symbols = _facing(here, there)
                cost = _STEP + symbols.count("time")
                tows = _BARRIER * (not set(symbols).isdisjoint(grid.STOPS_EXPLORERS))
            else:
                cost, tows = _STEP, spaces - 1
            if tows:
                cost += _BRIDGE + TOW * tows + min(self.luna[start], self.luna[there.id])
            row.append((min(cost, _LEAP) if spaces <= leap else cost) + _toll(box, there.card))
        return row

    def _roves(self, start: int) -> list[float]:
        here = self._nodes[start]
        row = []
        for there in self._nodes:
            spaces = grid.distance(here.at, there.at)
            # She gets round an impenetrable edge by swapping the two nodes.
            barred = spaces == 1 and not set(_facing(here, there)).isdisjoint(grid.STOPS_LUNA)
            row.append(_LUNA_STEP + TOW * (spaces - 1 + barred))
        return row


@lru_cache(maxsize=512)
def _routes(box: Box, nodes: tuple[Node, ...], luna: int) -> Routes:
    return Routes(box, nodes, luna)


def routes(box: Box, nodes: tuple[Node, ...], luna: int) -> Routes:
    """Fields that differ only in what lies on them share their routes."""
    bare = [Node(node.id, node.at, node.card, node.turned, edges=node.edges) for node in nodes]
    return _routes(box, tuple(bare), luna)
