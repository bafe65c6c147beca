"""The table's layout, kept until its scene changes, and a preview as the difference from it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.framework import pieces
from game.framework.state import State
from game.ui.kit.item import Item, Layer
from game.ui.kit.tree import Tree
from game.ui.layout import columns
from game.ui.layout.columns import Plan
from game.ui.layout.scene import Scene
from game.ui.layout.table import layout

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


class Layouts:
    def __init__(self) -> None:
        self._laid: tuple[object, Plan, list[Item]] | None = None
        self._ghosts: tuple[State, Tree, Ghosts] | None = None

    def of(self, scene: Scene) -> list[Item]:
        """Returns the scene's items. They are cached, so picking a piece up costs no layout."""
        shown = (id(scene.state), id(scene.event), id(scene.moment), scene.intents, scene.forecast)
        chosen = (scene.viewed.seat, scene.suits, scene.by_pad)
        key = (shown, chosen, scene.regions, scene.scale, scene.sight, scene.framed)
        if self._laid is None or self._laid[0] != key:
            plan = columns.plan(scene, self._laid[1] if self._laid else None)
            self._laid = (key, plan, layout(scene, plan))
        return list(self._laid[2])

    def ghosts(self, after: State, in_doubt: frozenset[str] | None, shown: Tree) -> Ghosts:
        """Returns how the last layout would differ in state `after`. `shown` is on screen now."""
        if self._laid is None:
            return Ghosts()
        if self._ghosts is None or self._ghosts[0] is not after or self._ghosts[1] is not shown:
            _, plan, laid = self._laid
            scene = plan.scene
            later = replace(scene, state=after, viewed=after.explorers[scene.viewed.seat])
            then = Tree(layout(later, plan))
            self._ghosts = (after, shown, ghosts(Tree(laid), then, shown, in_doubt))
        return self._ghosts[2]
