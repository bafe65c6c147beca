"""What it costs to get about the table, in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from game.bot.paths import shortest
from game.framework import grid
from game.framework.box import Box
from game.framework.phrases import Need
from game.framework.state import Node, State
from game.framework.world import world

_STEP = 1.2
_LUNA_STEP = 0.5
_DETOUR = 1.0
"""This is added to any hop that crosses a gap or a barrier."""


def _facing(here: Node, there: Node) -> tuple[str, ...]:
    side = grid.STEPS.index((there.at[0] - here.at[0], there.at[1] - here.at[1]))
    return grid.edge(here, side) + grid.edge(there, (side + 2) % 4)


class Routes:
    """Each row is worked out when it is first wanted, since a search tries many tables."""

    gap = 10.0
    """The cost of each empty space or barrier on the way. In the base game nothing closes one."""

    def __init__(self, box: Box, nodes: tuple[Node, ...], luna: int) -> None:
        self.box = box
        self._nodes = nodes
        self.luna = shortest(luna, self._luna_steps)
        """The cost from her node to each node."""
        walks = cache(self._walks)
        self.explorer = cache(lambda start: shortest(start, walks))
        """Gives the cost from a node to each node."""

    @classmethod
    @lru_cache(maxsize=512)
    def of(cls, box: Box, nodes: tuple[Node, ...], luna: int) -> Routes:
        return cls(box, nodes, luna)

    def hop(self, here: Node, there: Node, spaces: int, walking: float) -> float:
        """The cost of going straight there, for a planet that has other ways than walking."""
        return walking

    def _walks(self, start: int) -> list[float]:
        here = self._nodes[start]
        row = []
        for there in self._nodes:
            spaces = grid.distance(here.at, there.at)
            if spaces == 1:
                symbols = _facing(here, there)
                cost = _STEP + symbols.count("time")
                gaps = int(not set(symbols).isdisjoint(grid.STOPS_EXPLORERS))
            else:
                cost, gaps = _STEP, spaces - 1
            if gaps:
                cost += _DETOUR + self.gap * gaps + min(self.luna[start], self.luna[there.id])
            row.append(self.hop(here, there, spaces, cost))
        return row

    def _luna_steps(self, start: int) -> list[float]:
        here = self._nodes[start]
        row = []
        for there in self._nodes:
            spaces = grid.distance(here.at, there.at)
            barred = spaces == 1 and not set(_facing(here, there)).isdisjoint(grid.STOPS_LUNA)
            row.append(_LUNA_STEP + self.gap * (spaces - 1 + barred))
        return row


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

    def arranging(self, state: State, need: Need, node: Node) -> float | None:
        """The cost of meeting a need on a node, if the table can be changed to meet it there."""
        return None
