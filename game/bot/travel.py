"""What it costs to get about the table, in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from game.framework import grid
from game.framework.box import Box
from game.framework.phrases import Condition
from game.framework.state import Node, State
from game.framework.world import world

_SIDES = {step: side for side, step in enumerate(grid.STEPS)}
_STEP = 1.2
_LUNA_STEP = 0.5
_DETOUR = 1.0
"""This is added to any hop that crosses a gap or a barrier."""


def shortest(start: int, hops: Callable[[int], Sequence[float]]) -> Sequence[float]:
    """Dijkstra's algorithm. `hops` gives the cost of one hop from a node to each node."""
    costs = list(hops(start))
    costs[start] = 0.0
    waiting = [node for node in range(len(costs)) if node != start]
    while waiting:
        nearest = min(waiting, key=costs.__getitem__)
        waiting.remove(nearest)
        so_far, onward = costs[nearest], hops(nearest)
        for node in waiting:
            if so_far + onward[node] < costs[node]:
                costs[node] = so_far + onward[node]
    return costs


def _facing(here: Node, there: Node) -> tuple[str, ...]:
    """The symbols on the edges between two nodes. There are none unless they are adjacent."""
    side = _SIDES.get((there.at[0] - here.at[0], there.at[1] - here.at[1]))
    return () if side is None else grid.edge(here, side) + grid.edge(there, (side + 2) % 4)


class Routes:
    """Each row is worked out when it is first wanted, since a search tries many tables."""

    gap = 10.0
    """The cost of each empty space or barrier on the way. In the base game nothing closes one."""

    def __init__(self, box: Box, nodes: tuple[Node, ...], luna: int) -> None:
        self.box = box
        self.luna = shortest(luna, lambda start: [self._luna_step(nodes[start], n) for n in nodes])
        """The cost from her node to each node."""
        walks = cache(lambda start: [self._step(nodes[start], there) for there in nodes])
        self.explorer = cache(lambda start: shortest(start, walks))
        """Gives the cost from a node to each node."""

    @classmethod
    @lru_cache(maxsize=512)
    def of(cls, box: Box, nodes: tuple[Node, ...], luna: int) -> Routes:
        return cls(box, nodes, luna)

    def hop(self, here: Node, there: Node, spaces: int, walking: float) -> float:
        """The cost of going straight there, for a planet that has other ways than walking."""
        return walking

    def _step(self, here: Node, there: Node) -> float:
        spaces, symbols = grid.distance(here.at, there.at), _facing(here, there)
        cost = _STEP + symbols.count("time")
        if gaps := spaces - 1 + (not set(symbols).isdisjoint(grid.STOPS_EXPLORERS)):
            cost += _DETOUR + self.gap * gaps + min(self.luna[here.id], self.luna[there.id])
        return self.hop(here, there, spaces, cost)

    def _luna_step(self, here: Node, there: Node) -> float:
        barred = not set(_facing(here, there)).isdisjoint(grid.STOPS_LUNA)
        return _LUNA_STEP + self.gap * (grid.distance(here.at, there.at) - 1 + barred)


class Travel:
    """The costs of travel in the base game. Each search makes its own, from its first state."""

    routes: type[Routes] = Routes

    def __init__(self, state: State) -> None:
        self._last: tuple[tuple[Node, ...], int, Routes] | None = None

    def _routes(self, state: State) -> Routes:
        """Tables that differ only in what lies on them share their routes."""
        luna = world(state).luna
        if self._last is None or self._last[0] is not state.nodes or self._last[1] != luna:
            bare = tuple([Node(n.id, n.at, n.card, n.turned, edges=n.edges) for n in state.nodes])
            self._last = (state.nodes, luna, self.routes.of(state.box, bare, luna))
        return self._last[2]

    def distances(self, state: State, start: int) -> Sequence[float]:
        """The usual cost of going from a node to each node, on some later turn."""
        return self._routes(state).explorer(start)

    def luna_trip(self, state: State, node_id: int) -> float:
        """The cost of having LUNA present on a node."""
        return self._routes(state).luna[node_id]

    def undrawn(self, state: State) -> int:
        """How many nodes are still in the stack."""
        return world(state).stack

    def trips(self, state: State, seat: int) -> Sequence[float]:
        """An explorer's cost to each node, which may use a move that is open to them now."""
        return self.distances(state, state.explorers[seat].node)

    def detour(self, state: State, seat: int, node_id: int, resource: str) -> float:
        """What it adds to a trip to pick up a resource on the way."""
        return 0.0

    def arranging(self, state: State, need: Condition, node: Node) -> float | None:
        """The cost of meeting a need on a node, if the table can be changed to meet it there."""
        return None
