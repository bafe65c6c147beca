"""A bare table: each board is put away, and comes back for as long as it is needed."""

from __future__ import annotations

from game.framework import pieces
from game.ui.kit.item import Item
from game.ui.kit.tree import Tree
from game.ui.layout.regions import Regions
from game.ui.table.input.interaction import Interaction
from game.ui.table.screen import TableScreen

_ALWAYS = ("dashboard", "turn", "run", "tool", "choice", "forecast", pieces.DIE)


def _needed(interaction: Interaction) -> set[str]:
    """The pieces that the event, the piece in hand or the question is about."""
    if interaction.playback.busy:
        event = interaction.playback.current
        return {event.cause, *event.pieces} if event else set()
    intents = interaction.intents
    if interaction.selected:
        return {interaction.selected, *intents.targets(interaction.selected)}
    return {piece for intent in intents.answers() for piece in (intent.piece, intent.onto)}


def only_needed(tree: Tree, regions: Regions, table: TableScreen) -> list[Item]:
    pointed_at = (piece for plugin in table.plugins for piece in plugin.points_at())
    goal = [pieces.OBJECTIVE] * table.session.controller.level.is_puzzle
    wanted = filter(None, map(tree.named, {*_needed(table.interaction), *pointed_at, *goal}))
    kept = {[item, *tree.ancestors(item)][-1].id for item in wanted}

    def is_put_away(item: Item) -> bool:
        beside = regions.left.collidepoint(item.box.center) or regions.right.collidepoint(
            item.box.center
        )
        is_root = not (item.parent or item.on_felt)
        return beside and is_root and item.id not in kept and pieces.kind(item.id) not in _ALWAYS

    return tree.without(is_put_away)
