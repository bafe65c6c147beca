"""The layout that is shown, and drafts of the next one and of a preview."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.controller.work import Work
from game.framework.state import State
from game.ui.kit.canvas import look
from game.ui.kit.depth import raised
from game.ui.kit.item import Item
from game.ui.kit.tree import Tree
from game.ui.layout import columns
from game.ui.layout.columns import Plan
from game.ui.layout.scene import Scene
from game.ui.layout.table import laying_out
from game.ui.table.drafts import Draft, Paint
from game.ui.table.drawing.ghosts import Ghosts, ghosts


class _Laid(NamedTuple):
    plan: Plan
    items: Tree
    in_order: list[Item]


def _key(scene: Scene) -> object:
    """Returns a value that is equal for scenes that are laid out alike."""
    shown = (id(scene.state), id(scene.event), id(scene.moment), scene.intents, scene.forecast)
    chosen = (scene.viewed.seat, scene.suits, scene.by_pad)
    return shown, chosen, scene.regions, scene.scale, scene.sight, scene.framed


def _laid(scene: Scene, before: Plan | None) -> Work[_Laid]:
    plan = yield from columns.planning(scene, before)
    items = yield from laying_out(scene, plan)
    return _Laid(plan, Tree(items), items)


def _previewed(plan: Plan, after: State) -> Work[Tree]:
    later = replace(plan.scene, state=after, viewed=after.explorers[plan.scene.viewed.seat])
    return Tree((yield from laying_out(later, plan)))


def _raised(item: Item) -> Item:
    return replace(item, look=item.look and look(raised, item.look, item.depth, item.angle))


class Layouts:
    def __init__(self) -> None:
        self._laid: _Laid | None = None
        self._next: tuple[Scene, Draft[_Laid]] | None = None
        self._preview: tuple[State, Draft[Tree]] | None = None
        self._ghosts: tuple[State, Tree, Tree, Ghosts] | None = None

    @property
    def scene(self) -> Scene | None:
        """The scene of the last layout."""
        return self._laid.plan.scene if self._laid else None

    def of(self, scene: Scene, may_lag: bool = False) -> list[Item]:
        """Returns the scene's items. They are cached, so picking a piece up costs no layout.

        If it `may_lag`, a new forecast for the die is left out until its draft is ready.
        """
        if self._laid is None or _key(self._laid.plan.scene) != _key(scene):
            draft, last = self.draft(scene), self.scene
            lags = may_lag and last and _key(replace(scene, forecast=last.forecast)) == _key(last)
            if draft.is_ready or not lags:
                self._laid, self._next, self._preview = draft.result(), None, None
        assert self._laid is not None
        return list(self._laid.in_order)

    def draft(self, scene: Scene) -> Draft[_Laid]:
        """Returns the draft of a scene that is to follow the last one, beginning it if need be."""
        if self._next is None or _key(self._next[0]) != _key(scene):
            work = _laid(scene, self._laid.plan if self._laid else None)
            self._next = (scene, Draft(work, self._new_looks))
        return self._next[1]

    def _new_looks(self, laid: _Laid) -> Iterator[Item]:
        now = self._laid.items if self._laid else Tree()
        for item in laid.in_order:
            was = now.get(item.id)
            if was is None or not item.looks_like(was):
                sides = [item] if was else [item, replace(item, look=item.back)]
                yield from map(_raised, sides) if item.depth or item.angle else sides

    def ghosts(
        self, after: State, in_doubt: frozenset[str] | None, shown: Tree, may_lag: bool = False
    ) -> Ghosts:
        """Returns how the last layout would differ in state `after`. `shown` is on screen now.

        If it `may_lag`, a new preview has no ghosts until its draft is ready.
        """
        if (laid := self._laid) is None:
            return Ghosts()

        def to_paint(then: Tree) -> Iterator[Item]:
            found = ghosts(laid.items, then, shown, in_doubt)
            leaving = filter(None, map(laid.items.get, found.leaving))
            return map(_raised, (*found.changed.values(), *found.arriving, *leaving))

        if self._preview is None or self._preview[0] is not after:
            self._preview = (after, Draft(_previewed(laid.plan, after), to_paint))
        draft, last = self._preview[1], self._ghosts
        last = last if last and last[0] is after else None
        if may_lag and not draft.is_ready:
            return last[3] if last else Ghosts()
        then = draft.result()
        if last is None or last[1] is not then or last[2] is not shown:
            self._ghosts = last = (after, then, shown, ghosts(laid.items, then, shown, in_doubt))
        return last[3]

    @property
    def has_work(self) -> bool:
        return any(not each[1].is_ready for each in (self._next, self._preview) if each)

    @property
    def is_next_ready(self) -> bool:
        return self._next is not None and self._next[1].is_ready

    def advance(self, until: float, paint: Paint) -> None:
        """Works on one draft `until` a time. The next layout comes before a preview."""
        drafts = (each[1] for each in (self._next, self._preview) if each)
        if draft := next((each for each in drafts if not each.is_ready), None):
            draft.advance(until, paint)
