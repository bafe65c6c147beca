"""A table on which the players take turns: its keys, and undo."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.controller.session import Session
from game.framework import pieces
from game.ui.destinations import ToJournal, ToKeys
from game.ui.kit.app import App
from game.ui.kit.widgets import Tool
from game.ui.table.screen import TableScreen


class TableInPlay(TableScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.controller = session.controller

    def undo_tools(self) -> list[Tool]:
        return [
            ("undo", "Undo", "z", None if self.controller.undo_target() is None else self.undo),
            ("redo", "Redo", "y", self.redo if self.controller.can_redo else None),
        ]

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        interaction, state = self.interaction, self.session.state
        cubes = (pieces.cube(interaction.viewed, n) for n in range(3))
        next_seat = (interaction.viewed + 1) % len(state.explorers)
        return {
            **super().shortcuts(),
            **{str(n): partial(self._activate_first, cube) for n, cube in enumerate(cubes, 1)},
            "m": partial(self._activate_first, state.active.piece),
            "l": partial(self._activate_first, pieces.LUNA),
            "r": partial(self._activate_first, pieces.DIE),
            "p": partial(self._activate_first, "say:pass", "say:stop"),
            "t": partial(self._activate_first, "say:end"),
            "d": partial(interaction.view_explorer, next_seat),
            **dict.fromkeys(("z", "ctrl+z"), self.undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), self.redo),
            "j": self.going(ToJournal(self.controller)),
            "f1": self.going(ToKeys()),
        }

    def _activate_first(self, *wanted: str) -> None:
        self.interaction.select("")
        if item := next(filter(None, map(self.item, wanted)), None):
            self.focus = item.id
            self.activate(item)

    def undo(self) -> None:
        self.rewind(self.session.undo)

    def redo(self) -> None:
        self.rewind(self.session.redo)

    def go_back(self, cursor: int) -> None:
        self.rewind(partial(self.session.undo_to, cursor))

    def rewind(self, move: Callable[[], None]) -> None:
        self.gestures.cancel()
        self.interaction.rewind(move)
