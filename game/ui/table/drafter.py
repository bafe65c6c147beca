"""Spends the spare time of each frame on what the table is about to show."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable

from game.controller.work import Work
from game.ui.kit import text
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen
from game.ui.kit.tree import Tree
from game.ui.layout.scene import Scene
from game.ui.table.drafts import Draft
from game.ui.table.layouts import Layouts
from game.ui.table.view.stage import Stage

_BUDGET = 0.004
"""The seconds into a frame's tick after which no more is begun."""


class Drafter:
    def __init__(
        self, table: Screen, stage: Stage, layouts: Layouts, coming: Callable[[], Scene | None]
    ) -> None:
        """`coming` returns the scene of the next step of playback, if there is one."""
        self._table, self._layouts, self._coming = table, layouts, coming
        self._stage = stage
        self._tree: Tree | None = None
        self._is_foreseen = self._is_playing = False
        self._dialogs: deque[tuple[Screen, Draft[Tree]]] = deque()
        self._warming = text.warming_up(table.app.view.scale)

    def open(self, dialog: Screen) -> None:
        """Begins to paint a dialog, for `open_painted` to open in a few frames."""
        self._dialogs.append((dialog, Draft(_tree_of(dialog), Tree.values)))

    @property
    def has_dialog(self) -> bool:
        return bool(self._dialogs)

    def open_painted(self, may_wait: bool) -> None:
        """Opens the next dialog if it has been painted or, unless it `may_wait`, even if not."""
        if self._dialogs and (self._dialogs[0][1].is_ready or not may_wait):
            dialog, _ = self._dialogs.popleft()
            # The window may have been resized since it was laid out.
            dialog.refresh()
            self._table.app.open(dialog)

    @property
    def has_work(self) -> bool:
        return self._layouts.has_work or any(not draft.is_ready for _, draft in self._dialogs)

    def tick(self, since: float) -> bool:
        """Uses the rest of a tick that began at `since`. Returns whether there was work to do."""
        table, layouts, until = self._table, self._layouts, since + _BUDGET
        if table.tree is not self._tree:
            # A new tree has had this frame's time already.
            self._tree, self._is_foreseen = table.tree, False
            return True
        if not self._is_foreseen:
            self._is_foreseen, coming = True, self._coming()
            self._is_playing = coming is not None
            if coming:
                layouts.draft(coming)
        if time.perf_counter() >= until and not self._is_playing:
            return self.has_work
        if draft := next((each for _, each in self._dialogs if not each.is_ready), None):
            draft.advance(until, self._paint)
        elif layouts.has_work:
            layouts.advance(until, self._paint)
            if layouts.is_next_ready and not self._is_playing:
                table.refresh()
        else:
            return next(self._warming, False)
        return True

    def _paint(self, item: Item) -> None:
        view, home = self._table.app.view, self._stage.home(item)
        if item.look and view.area.colliderect(home.box):
            view.images.paint(item.look, view.size_of(home.w, home.h), view.scale, wait=False)


def _tree_of(dialog: Screen) -> Work[Tree]:
    yield
    return dialog.tree
