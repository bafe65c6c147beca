"""Saving a position as a level, and not losing one that is unsaved."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.files import cause_of, unused
from game.content.own_levels import levels_folder
from game.editor import files
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.palette import RED
from game.ui.kit.widgets import do_nothing
from game.ui.sandbox.interaction import SandboxInteraction
from game.ui.sandbox.sheets import NameSheet

Then = Callable[[], None]


def _note(title: str) -> tuple[str, bool]:
    path = files.path_for(title)
    if path is None:
        return "A title needs a letter or a digit.", False
    return f"It goes in your levels folder as {path.name}", True


class PositionSaver:
    def __init__(self, app: App, interaction: SandboxInteraction) -> None:
        self._app, self._interaction, self._sandbox = app, interaction, interaction.sandbox
        self._kept = interaction.sandbox.position
        self._path: Path | None = None
        """Where this sandbox last saved, which it can write again without asking."""

    def save(self, then: Then = do_nothing) -> None:
        if self._interaction.possible():
            title, done = self._sandbox.position.title, partial(self._named, then)
            most, app = files.MOST_TITLE, self._app
            app.open(NameSheet(app, "Save as a level", title, most, "Save", done, _note))

    def _named(self, then: Then, title: str) -> None:
        path = files.path_for(title)
        assert path is not None
        write = partial(self._write, title, path, then)
        if path == self._path or not files.is_taken(path):
            write()
            return
        choices = [Button("Another name", partial(self.save, then), True), Button("Replace", write)]
        words = f"Your levels folder already has {path.name}."
        self._app.open(Message(self._app, "Replace that level?", words, choices))

    def _write(self, title: str, path: Path, then: Then) -> None:
        position = replace(self._sandbox.position, title=title)
        try:
            files.write(position, path)
        except OSError as error:
            words = f"{path} cannot be written: {cause_of(error)}. The position is still here."
            self._app.open(Message(self._app, "It was not saved", words, accent=RED))
            return
        if not self._sandbox.resolving:
            self._sandbox.edit(position)
        self._kept, self._path = self._sandbox.position, path
        self._app.notify(f"Saved as {path}")
        then()

    def before(self, leave: Then) -> None:
        """Offer to save any changes first."""
        if self._sandbox.position == self._kept:
            leave()
            return
        save = Button("Save", partial(self.save, leave))
        choices = [Button("Keep editing", main=True), save, Button("Discard", leave)]
        words = "This position has changes that are not saved."
        self._app.open(Message(self._app, "Save it first?", words, choices))

    def rescue(self) -> None:
        """Writes unsaved changes to a new file when the sandbox closes with no chance to ask."""
        position = self._sandbox.last_possible()
        if position and position != self._kept:
            with suppress(OSError):
                files.write(position, unused(levels_folder() / "unsaved-position.toml"))
