"""The words by which a card says which nodes it means."""

from __future__ import annotations

from game.engine import Refusal
from game.framework import grid
from game.framework.phrases import Cause, Choice
from game.framework.state import Node, State
from game.framework.world import luna_node
from game.planets.strannos.rules import messages
from game.planets.strannos.rules.world import POLARITIES, polarity

ALL = (
    "your node",
    "LUNA's node",
    "every adjacent node",
    "every positive node",
    "every negative node",
    "every face-down node",
    "every occupied node",
    "every unoccupied node",
    "every node",
)
ONE = (
    "your node",
    "LUNA's node",
    "an adjacent node",
    "a positive node",
    "a negative node",
    "any node",
)
TERMS = {"your node": "{they:your|their} node"}


def members(state: State, by: Cause, which: str) -> list[Node]:
    if which == "your node":
        return [state.node_of(by.seat)]
    if which == "LUNA's node":
        return [luna_node(state)]
    sort = which.split()[-2]
    if sort == "adjacent":
        return grid.adjacent(state, state.node_of(by.seat))
    if sort in POLARITIES:
        return [node for node in state.laid if polarity(node) == POLARITIES[sort]]
    if sort == "face-down":
        return [node for node in state.laid if node.card is None]
    if sort in ("occupied", "unoccupied"):
        stood_on = {explorer.node for explorer in state.explorers}
        return [node for node in state.laid if (node.id in stood_on) == (sort == "occupied")]
    return list(state.laid)


class OnOneNode(Choice, frozen=True):
    terms = TERMS
    which: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return None if members(state, by, self.which) else self.impossible(state, by)

    def candidates(self, state: State, by: Cause, wide: bool) -> list[tuple[Node, Refusal | None]]:
        """The members; and for a wide menu the other nodes too, each with its refusal."""
        which, inside = self.which, members(state, by, self.which)
        found: list[tuple[Node, Refusal | None]] = [(node, None) for node in inside]
        for node in state.laid if wide else ():
            if node not in inside:
                rule = "S9" if which.split()[-2] in POLARITIES else by.rule
                blamed = (member.piece for member in inside)
                found.append((node, messages.NOT_AMONG(*blamed, rule=rule, which=which, node=node)))
        return found
