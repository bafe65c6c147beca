"""The sandbox as the editor uses it, to lay out a task's map."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from game.content.level import Level
from game.editor import sources
from game.editor.position import Position
from game.editor.sandbox import Sandbox
from game.framework.state import State
from game.ui.features.sandbox.editing import Editor
from game.ui.kit import commands, unsaved
from game.ui.kit.app import App
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button
from game.ui.kit.stack import Unsaved


def open_map(app: App, level: Level, done: Callable[[Position], None]) -> None:
    MapEditor(app, level, done).open()
    app.notify("Drag nodes up from the box. The two explorers only stand in for the crew.")


class MapEditor(Editor):
    def __init__(self, app: App, level: Level, done: Callable[[Position], None]) -> None:
        self._kept, self._done = sources.from_level(level), done
        self._objectives = level.box.objectives
        super().__init__(app, Sandbox(self._kept), "The map of {title}")

    def book(self, state: State) -> State:
        """Opens the book at the task's first objective, though a position has none."""
        return structs.replace(state, box=replace(state.box, objectives=self._objectives))

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self._cancel), Button("Done", self._finish, main=True)]

    def editing_commands(self) -> Handlers:
        return {**super().editing_commands(), commands.SAVE: self._finish}

    def back(self) -> None:
        if self.editing.problems or self.editing.resolving:
            self._cancel()
        else:
            self._finish()

    def _cancel(self) -> None:
        unsaved.ask(self.app, self.unsaved(), self.table.close)

    def _finish(self) -> None:
        if self.table.is_possible():
            self.table.close()
            self._keep()

    def _keep(self) -> None:
        if self.editing.position != self._kept:
            self._kept = self.editing.position
            self._done(self._kept)

    def unsaved(self) -> Unsaved | None:
        is_kept = self.editing.position == self._kept
        return None if is_kept else Unsaved("this map", self._keep, keeps_itself=True)
