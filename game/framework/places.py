"""The ways in which a card says which nodes it means."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from game.framework.phrases import Cause, Nodes
from game.framework.state import Node, State
from game.framework.words import At

Sort = Callable[[State, Node], list[Node]]
"""A function that gives the nodes of one sort, such as "adjacent", as seen from a node."""

EVERY = "every"
_SOME = (EVERY, "any", "an", "a")


def _adjacent(state: State, here: Node) -> list[Node]:
    beside = {node.id for node in state.box.planet.neighbours(state, here)}
    return [node for node in state.laid if node.id in beside]


def _outermost(axis: int, end: Callable[[Iterable[int]], int]) -> Sort:
    def nodes(state: State, here: Node) -> list[Node]:
        line = end(node.at[axis] for node in state.laid)
        return [node for node in state.laid if node.at[axis] == line]

    return nodes


SORTS: Mapping[str, Sort] = {
    "adjacent": _adjacent,
    "other": lambda state, here: [node for node in state.laid if node is not here],
    "face-down": lambda state, here: [node for node in state.laid if node.card is None],
    "revealed": lambda state, here: [node for node in state.laid if node.card is not None],
    "occupied": lambda state, here: [node for node in state.laid if state.on(node.id)],
    "unoccupied": lambda state, here: [node for node in state.laid if not state.on(node.id)],
    "northernmost": _outermost(1, min),
    "easternmost": _outermost(0, max),
    "southernmost": _outermost(1, max),
    "westernmost": _outermost(0, min),
}


def of_sort(state: State, seat: int, sort: str) -> list[Node]:
    return SORTS[sort](state, state.node_of(seat))


class YourNode(Nodes, frozen=True):
    phrase = "your node"
    wording = "{they:your|their} node"

    def members(self, state: State, by: Cause) -> list[Node]:
        return [state.node_of(by.seat)]


class ThisNode(Nodes, frozen=True):
    """The node that the card is on or that its event happened on, or else the explorer's own."""

    phrase = "this node"
    wording = "this node"

    def members(self, state: State, by: Cause) -> list[Node]:
        own = state.explorers[by.seat].node if by.node is None else by.node
        return [node for node in state.laid if node.id == own]


class LunasNode(Nodes, frozen=True):
    phrase = "LUNA's node"
    wording = "LUNA's node"

    def members(self, state: State, by: Cause) -> list[Node]:
        return [state.nodes[node] for node in state.box.planet.luna_nodes(state)]


class ByLuna(LunasNode, frozen=True):
    phrase = "every node by LUNA"
    wording = "every node by LUNA"


class NodeAt(Nodes, frozen=True):
    phrase = "the node at {at}"
    wording = "the node at {at[0]},{at[1]}"
    at: At

    def members(self, state: State, by: Cause) -> list[Node]:
        return [node for node in state.laid if node.at == self.at]


class Some(Nodes, frozen=True):
    phrase = "{some} node"
    wording = "{some} node"
    words = {"some": _SOME, "sort": tuple(SORTS)}
    some: str

    @property
    def is_picked(self) -> bool:
        return self.some != EVERY

    def members(self, state: State, by: Cause) -> list[Node]:
        return list(state.laid)


class OfSort(Some, frozen=True):
    phrase = "{some} {sort} node"
    wording = "{some} {sort} node"
    sort: str

    def members(self, state: State, by: Cause) -> list[Node]:
        return of_sort(state, by.seat, self.sort)


class WithToken(Some, frozen=True):
    phrase = "{some} node with {token}"
    wording = "{some} node with {token}"
    token: str

    def members(self, state: State, by: Cause) -> list[Node]:
        held = {token.node for token in state.tokens if token.name == self.token}
        return [node for node in state.laid if node.id in held]


class Within(Some, frozen=True):
    phrase = "{some} node within {n}"
    wording = "{some} node within {n:# node|# nodes} of {they:yours|theirs}"
    n: int

    def members(self, state: State, by: Cause) -> list[Node]:
        reached = edge = {state.node_of(by.seat)}
        for _ in range(self.n):
            edge = {new for node in edge for new in state.box.planet.neighbours(state, node)}
            edge -= reached
            reached = reached | edge
        return [node for node in state.laid if node in reached]


class NamedNode(Nodes, frozen=True):
    phrase = "{node}"
    wording = "{node}"
    node: str

    def members(self, state: State, by: Cause) -> list[Node]:
        return [node for node in state.laid if node.card == self.node]
