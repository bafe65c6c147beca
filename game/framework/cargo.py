"""What is on a node, in words."""

from __future__ import annotations

from game.framework.effects.opportunities import site
from game.framework.state import Node, State
from game.framework.words import LOOSE, amount


def cargo(state: State, node: Node, has_luna: bool) -> list[str]:
    return [
        *(explorer.name for explorer in state.on(node.id)),
        *["LUNA"] * has_luna,
        *(amount(node.holds(each), each) for each in LOOSE if node.holds(each)),
        *(f"the {each.name}" for each in state.structures if each.node == node.id),
        *(f"the {each.name}" for each in state.tokens if each.node == node.id),
        *(each.card for each in state.opportunities if site(state, each) == node.id),
    ]
