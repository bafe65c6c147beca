"""A preview's ghosts: the difference between the table's layout now and after an action."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.framework import pieces
from game.ui.kit.item import Item, Layer
from game.ui.kit.tree import Tree

_GHOSTED = ("card", "counter", "cube", "link", "marker", "node", "pile", "standee", "token")
_PLAIN = ("cube", "pile", "stock", "token", pieces.LUNA, pieces.TIME, pieces.TRUST)


class Ghosts(NamedTuple):
    """The difference between the table now and the table in a preview."""

    changed: Mapping[str, Item] = {}
    """Items that would look different where they are."""
    arriving: Sequence[Item] = ()
    leaving: Collection[str] = ()
    doubtful: Collection[str] = ()
    """The ids of the ghosts that a later choice or chance could make untrue."""


def ghosts(
    now: Tree, then: Tree, shown: Collection[str], in_doubt: Collection[str] | None
) -> Ghosts:
    """Compares two layouts. What is in the first but not `shown` has been hidden on purpose.

    `in_doubt` has the pieces that may end up otherwise, and is None if any piece may.
    """

    def counts(item: Item) -> bool:
        hidden = (each.id in now and each.id not in shown for each in (item, *then.ancestors(item)))
        return item.role in _GHOSTED and item.look is not None and not any(hidden)

    changed, arriving = {}, []
    leaving = {name for name, item in now.items() if name not in then and counts(item)}
    for item in filter(counts, then.values()):
        was = now.get(item.id)
        if was is None or _goes_elsewhere(was, item, now, then):
            arriving.append(item)
            leaving.add(item.id)
        elif was.look != item.look:
            changed[item.id] = replace(item, box=was.box, angle=was.angle)
    ghosted = {*changed, *leaving}
    if in_doubt is None:
        return Ghosts(changed, arriving, leaving, ghosted)
    doubtful = ghosted & (_unsure(now, in_doubt) | _unsure(then, in_doubt)) if in_doubt else ()
    return Ghosts(changed, arriving, leaving, doubtful)


def _unsure(items: Tree, in_doubt: Collection[str]) -> set[str]:
    """Returns the ids of the items whose look or place could depend on one of these pieces.

    A badge or a mark can sum up any part of the table, so only plain pieces are ever sure.
    """
    named = {item.id: item for piece in in_doubt for item in items.showing(piece)}
    is_map_sure = all(item.turn is None for item in named.values())

    def is_sure(item: Item) -> bool:
        if any(each.id in named for each in (item, *items.ancestors(item))):
            return False
        is_of_map = item.role in ("link", "standee") or item.turn is not None
        return is_map_sure if is_of_map else pieces.kind(item.id) in _PLAIN

    return {item.id for item in items.values() if not is_sure(item)}


def _goes_elsewhere(was: Item, item: Item, now: Tree, then: Tree) -> bool:
    """Returns whether an item moves. Closing up on a node, or in a hand, does not count."""
    if was.box == item.box:
        return False
    if not item.parent or was.parent != item.parent:
        return True
    return item.layer > Layer.HAND or _goes_elsewhere(now[was.parent], then[item.parent], now, then)
