"""A bare table: each board is put away, and comes back for as long as it is needed."""

from __future__ import annotations

from game.framework import pieces
from game.ui.kit.item import Item
from game.ui.kit.tree import Tree
from game.ui.layout.regions import Regions
from game.ui.table.api import Table

_ALWAYS = ("dashboard", "turn", "run", "tool", "choice", "forecast", pieces.DIE)


def only_needed(tree: Tree, regions: Regions, table: Table) -> list[Item]:
    goal = [pieces.OBJECTIVE] * table.game.level.is_puzzle
    wanted = filter(
        None, map(tree.named, {*table.in_question(), *table.emphasis().subjects, *goal})
    )
    kept = {[item, *tree.ancestors(item)][-1].id for item in wanted}

    def is_put_away(item: Item) -> bool:
        beside = regions.left.collidepoint(item.box.center) or regions.right.collidepoint(
            item.box.center
        )
        is_root = not (item.parent or item.on_felt)
        return beside and is_root and item.id not in kept and pieces.kind(item.id) not in _ALWAYS

    return tree.without(is_put_away)
