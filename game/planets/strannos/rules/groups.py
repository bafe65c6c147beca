"""The words by which a card says which nodes it means."""

from __future__ import annotations

from game.engine import Refusal
from game.engine.templates import say
from game.framework import grid
from game.framework.phrases import Cause, Choice
from game.framework.places import of_sort
from game.framework.state import Node, State, luna_node
from game.planets.strannos.rules import messages
from game.planets.strannos.rules.world import POLARITIES, polarity

_EVERY = ("adjacent", "positive", "negative", "face-down", "occupied", "unoccupied")
_GROUPS = {f"every {sort} node": sort for sort in _EVERY} | {"every node": ""}
_NEAR = "a node within 1"
_PICKS = {
    _NEAR: "near",
    "an adjacent node": "adjacent",
    "a positive node": "positive",
    "a negative node": "negative",
    "any node": "",
}
_SORTS = _GROUPS | _PICKS
ALL = ("your node", "LUNA's node", *_GROUPS)
ONE = ("your node", "LUNA's node", *_PICKS)
TERMS = {"your node": "{they:your|their} node", _NEAR: "{they:your|their} node or an adjacent one"}


def members(state: State, by: Cause, which: str) -> list[Node]:
    if which not in _SORTS:
        return [state.node_of(by.seat) if which == "your node" else luna_node(state)]
    sort, here = _SORTS[which], state.node_of(by.seat)
    if sort == "adjacent":
        return grid.adjacent(state, here)
    if sort == "near":
        return [here, *grid.adjacent(state, here)]
    if sort in POLARITIES:
        return [node for node in state.laid if polarity(node) == POLARITIES[sort]]
    return of_sort(state, by.seat, sort) if sort else list(state.laid)


class OnOneNode(Choice, frozen=True):
    terms = TERMS
    lack = "No such node"
    which: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return None if members(state, by, self.which) else self.impossible(state, by)

    def candidates(self, state: State, by: Cause, wide: bool) -> list[tuple[Node, Refusal | None]]:
        """Returns the group's nodes and, for a wide menu, each other node with its refusal."""
        which, inside = self.which, members(state, by, self.which)
        said = say(TERMS.get(which, which), they=False)
        found: list[tuple[Node, Refusal | None]] = [(node, None) for node in inside]
        for node in state.laid if wide else ():
            if node not in inside:
                rule = "S9" if _SORTS.get(which) in POLARITIES else by.rule
                blamed = (member.piece for member in inside)
                found.append((node, messages.NOT_AMONG(*blamed, rule=rule, which=said, node=node)))
        return found
