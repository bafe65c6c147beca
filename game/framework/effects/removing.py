"""Taking a node off the table, on a planet whose nodes lie on a grid of spaces (F28)."""

from __future__ import annotations

from msgspec.structs import replace

from game.framework import events, pieces
from game.framework.effects.nodes import OnNodes, is_vacant
from game.framework.phrases import Cause, tell
from game.framework.state import Node, Run, State


class RemoveNode(OnNodes, frozen=True):
    phrase = "remove {nodes}"
    wording = "{who:remove|removes} {nodes}, unless an explorer or LUNA is there"

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        return is_vacant(state, node)

    def act(self, run: Run, by: Cause, node: Node) -> None:
        state = run.state
        run.set(
            removed=(*state.removed, node.id),
            tokens=tuple(token for token in state.tokens if token.node != node.id),
            structures=tuple(each for each in state.structures if each.node != node.id),
            opportunities=tuple(
                each if each.engaged is None else replace(each, node=state.node_of(each.engaged).id)
                for each in state.opportunities
                if each.node != node.id or each.engaged is not None
            ),
        )
        tell(run, by, events.NODE_REMOVED, pieces.space(node.at), node=node)
