"""What it costs to get about the table, in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import inf
from typing import NamedTuple

from game.framework import grid
from game.framework.box import Box
from game.framework.cards import EffectCard
from game.framework.effects.distress import GainDistress
from game.framework.effects.focus import LoseFocus
from game.framework.effects.timeline import AdvanceTime, LoseEndurance
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Condition, Phrase
from game.framework.state import Node, State, world

_SIDES = {step: side for side, step in enumerate(grid.STEPS)}
_STEP = 1.2
_LUNA_STEP = 0.5
_DETOUR = 1.0
"""This is added to any hop that crosses a gap or a barrier."""
_TOLLS: dict[type[Phrase], float] = {
    AdvanceTime: 1.0,
    LoseFocus: 0.5,
    GainDistress: 2.0,
    LoseEndurance: 3.0,
}


def shortest(start: int, hops: Sequence[Sequence[float]]) -> Sequence[float]:
    """Dijkstra's algorithm. `hops` gives the cost of one hop from a node to each node."""
    costs = list(hops[start])
    costs[start] = 0.0
    waiting = [node for node in range(len(costs)) if node != start]
    while waiting:
        nearest = min(waiting, key=costs.__getitem__)
        waiting.remove(nearest)
        so_far, onward = costs[nearest], hops[nearest]
        for node in waiting:
            if so_far + onward[node] < costs[node]:
                costs[node] = so_far + onward[node]
    return costs


def _facing(here: Node, there: Node) -> tuple[str, ...]:
    """Returns the symbols on the edges between two nodes, or none if they are not adjacent."""
    side = _SIDES.get((there.at[0] - here.at[0], there.at[1] - here.at[1]))
    return () if side is None else grid.edge(here, side) + grid.edge(there, (side + 2) % 4)


@lru_cache(maxsize=64)
def _toll(symbol: EffectCard) -> float:
    """Returns what crossing one of a level's own edge symbols is likely to cost."""
    phrases = all_phrases(symbol.effects)
    return sum(_TOLLS.get(type(phrase), 0) * getattr(phrase, "n", 1) for phrase in phrases)


class _Hop(NamedTuple):
    """The costs of going straight from one node to another."""

    luna: float
    walk: float
    needs_luna: bool
    other: float


_NO_HOP = _Hop(99.0, 99.0, False, inf)
"""The hop to or from a node that has been removed, whose old space may hold another now."""


class Routes:
    """The costs of travel on one table. A row is worked out on demand, as a search tries many."""

    gap = 10.0
    """The cost of each empty space or barrier on the way. In the base game nothing closes one."""

    def __init__(self, box: Box, nodes: tuple[Node, ...], luna: int, gone: tuple[int, ...]) -> None:
        rows = [[*map(self._from(box, here), nodes)] for here in nodes]
        for removed, other in product(gone, range(len(nodes))):
            rows[removed][other] = rows[other][removed] = _NO_HOP
        self.luna = shortest(luna, [[hop.luna for hop in row] for row in rows])
        """The cost of LUNA's trip to each node."""
        self._hops = [self._hops_from(start, row) for start, row in enumerate(rows)]
        self._trips: dict[int, Sequence[float]] = {}

    def explorer(self, start: int) -> Sequence[float]:
        """Returns the cost of an explorer's trip from a node to each node."""
        if start not in self._trips:
            self._trips[start] = shortest(start, self._hops)
        return self._trips[start]

    def _hops_from(self, start: int, row: list[_Hop]) -> list[float]:
        costs, here = [], self.luna[start]
        for (_, walk, needs_luna, other), there in zip(row, self.luna, strict=True):
            if needs_luna:
                # It takes LUNA, at either end, to close a gap.
                walk += here if here < there else there
            costs.append(walk if walk < other else other)
        return costs

    @classmethod
    @lru_cache(maxsize=512)
    def of(cls, box: Box, nodes: tuple[Node, ...], luna: int, gone: tuple[int, ...]) -> Routes:
        return cls(box, nodes, luna, gone)

    @staticmethod
    def entering(box: Box, card: str | None) -> float:
        return 0.0

    @staticmethod
    def other_way(box: Box, card: str | None, spaces: int) -> float:
        """Returns the cost of going `spaces` away without walking, on a planet where one can."""
        return inf

    @classmethod
    @lru_cache(maxsize=256)
    def _from(cls, box: Box, here: Node) -> Callable[[Node], _Hop]:
        return lru_cache(maxsize=128)(partial(cls._between, box, here))

    @classmethod
    def _between(cls, box: Box, here: Node, there: Node) -> _Hop:
        spaces, symbols = grid.distance(here.at, there.at), _facing(here, there)
        gaps, luna_gaps = (
            spaces - 1 + (not set(symbols).isdisjoint(stops))
            for stops in (grid.STOPS_EXPLORERS, grid.STOPS_LUNA)
        )
        entry = cls.entering(box, there.card)
        walk = _STEP + symbols.count("time") + (_DETOUR + cls.gap * gaps if gaps else 0) + entry
        if box.edges:
            walk += sum(_toll(box.edges[name]) for name in symbols if name in box.edges)
        other = cls.other_way(box, here.card, spaces) + entry
        return _Hop(_LUNA_STEP + cls.gap * luna_gaps, walk, bool(gaps), other)


@lru_cache(maxsize=4096)
def _bare(node: Node) -> Node:
    return Node(node.id, node.at, node.card, node.turned, edges=node.edges)


class Travel:
    """The costs of travel in the base game. Each search makes its own, from its first state."""

    routes: type[Routes] = Routes

    def __init__(self, state: State) -> None:
        self._last: tuple[tuple[Node, ...], Hashable, Routes] | None = None

    def _routes(self, state: State) -> Routes:
        """Returns the table's routes. Tables that differ only in what lies on them share those."""
        rest = world(state).luna, state.removed
        if self._last is None or self._last[0] is not state.nodes or self._last[1] != rest:
            bare = tuple(map(_bare, state.nodes))
            self._last = (state.nodes, rest, self.routes.of(state.box, bare, *rest))
        return self._last[2]

    def distances(self, state: State, start: int) -> Sequence[float]:
        """Returns the usual cost of going from a node to each node, on some later turn."""
        return self._routes(state).explorer(start)

    def luna_trip(self, state: State, node_id: int) -> float:
        """Returns the cost of having LUNA present on a node."""
        return self._routes(state).luna[node_id]

    def arrangements(self, state: State) -> tuple[Hashable, ...]:
        """Returns keys for how the table lies. They omit places, or any drift would look new."""
        laid = {node.at: node.id for node in state.laid}
        cards = [(node.card, *node.at) for node in state.laid]
        layout = tuple([(card, laid.get((x + 1, y)), laid.get((x, y + 1))) for card, x, y in cards])
        return layout, (layout, world(state).luna)

    def nodes_in_stack(self, state: State) -> int:
        return world(state).stack

    def trips(self, state: State, seat: int) -> Sequence[float]:
        """Returns an explorer's cost to each node, which may use a move that is open now."""
        return self.distances(state, state.explorers[seat].node)

    def detour(self, state: State, seat: int, node_id: int, resource: str) -> float:
        """Returns what it adds to a trip to pick up a resource on the way."""
        return 0.0

    def arranging(self, state: State, need: Condition, node: Node) -> float | None:
        """Returns the cost of rearranging the table to meet a need on a node, if possible."""
        return None
