"""Saving a position as a level, and not losing one that is unsaved."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.errors import BadFile
from game.content.files import cause_of, unused
from game.content.limits import MOST_TITLE
from game.content.own_levels import levels_folder
from game.editor import files
from game.editor.position import Position
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message, explain
from game.ui.kit.palette import RED
from game.ui.kit.sheets import NameSheet
from game.ui.kit.stack import Unsaved
from game.ui.kit.widgets import do_nothing
from game.ui.table.editing import EditingTable

Then = Callable[[], None]


class PositionSaver:
    def __init__(self, app: App, table: EditingTable) -> None:
        self._app, self._table, self._sandbox = app, table, table.editing
        self._kept = table.editing.position
        self._written: tuple[Path, bytes] | None = None
        """What this sandbox last saved, which it can write over without asking."""
        self._origin = self._kept.origin
        """The position's file as it was last opened or saved. Undo does not change it."""

    @property
    def _position(self) -> Position:
        return replace(self._sandbox.position, origin=self._origin)

    def save(self, then: Then = do_nothing) -> None:
        if self._table.is_possible():
            title, done = self._sandbox.position.title, partial(self._named, then)
            app, note = self._app, self._note
            app.open(NameSheet(app, "Save as a level", title, MOST_TITLE, "Save", done, note))

    def _note(self, title: str) -> tuple[str, bool]:
        path = files.path_for(self._position, title)
        if path is None:
            return "A title needs a letter or a digit.", False
        if self._is_own_file(path):
            return f"Your changes go into {path.name}, and the rest of it stays.", True
        return f"It goes in your levels folder as {path.name}", True

    def _is_own_file(self, path: Path) -> bool:
        source = files.source_of(self._position)
        return source is not None and path == source.path

    def _is_as_written(self, path: Path) -> bool:
        with suppress(OSError):
            return self._written == (path, path.read_bytes())
        return False

    def _named(self, then: Then, title: str) -> None:
        merged = files.with_file_reloaded(self._position)
        position = replace(merged or self._position, title=title)
        path = files.path_for(position, title)
        assert path is not None
        try:
            files.check_file(position, path)
        except BadFile as bad:
            explain(self._app, "It was not saved, since it could not be played", bad)
            return
        if self._is_as_written(path) or not files.is_taken(path):
            self._write(position, path, then)
            return
        write = partial(self._write, position, path, then, back_up=True)
        choices = [Button("Another name", partial(self.save, then), True), Button("Replace", write)]
        words = f"Your levels folder already has {path.name}."
        if self._is_own_file(path) and merged:
            words = f"Only the table changes in {path.name}."
        elif self._is_own_file(path):
            words = f"{path.name} has been edited since it was opened, and those edits would go."
        words += " A copy of it as it is now goes in your backups folder."
        self._app.open(Message(self._app, "Replace that level?", words, choices))

    def _write(self, position: Position, path: Path, then: Then, back_up: bool = False) -> None:
        try:
            if back_up:
                files.back_up(path)
            self._written = (path, files.write(position, path))
        except OSError as error:
            words = f"{path} cannot be written: {cause_of(error)}. The position is still here."
            self._app.open(Message(self._app, "It was not saved", words, accent=RED))
            return
        with suppress(BadFile):
            self._origin = files.origin_after(position, path)
        if not self._sandbox.resolving:
            self._sandbox.edit(replace(self._sandbox.position, title=position.title))
        self.mark_kept()
        self._app.notify(f"Saved as {path}")
        then()

    def mark_kept(self) -> None:
        self._kept = self._sandbox.position

    def unsaved(self) -> Unsaved | None:
        if self._sandbox.position == self._kept:
            return None
        return Unsaved("this position", self._keep_aside, keeps_itself=True, save=self.save)

    def _keep_aside(self) -> None:
        """Writes the position among the user's levels, even if it is impossible, to open again."""
        position = files.with_file_reloaded(self._position) or self._position
        files.write(position, path := unused(levels_folder() / "unsaved-position.toml"))
        self.mark_kept()
        self._app.notify(f"The position is among your levels, as {path.name}.")
