"""Autosaves a game at the table, and says when that fails."""

from __future__ import annotations

from pathlib import Path

from game.content.files import cause_of
from game.content.limits import MEGABYTE, MOST_ACTIONS, MOST_SAVE_BYTES
from game.controller.controller import Controller
from game.storage.autosave import Autosaver
from game.ui.kit.app import App
from game.ui.kit.stack import Unsaved

_ABRIDGED = (
    f"A save holds {MOST_ACTIONS:,} actions and {MOST_SAVE_BYTES // MEGABYTE} MB. This game is "
    "still saved, but once it is reopened its earliest turns will undo as one."
)


class TableAutosaver:
    def __init__(self, app: App, controller: Controller) -> None:
        self._app = app
        self.saver = Autosaver(controller)
        self._failing = False

    def changed(self) -> None:
        """Saves the game. Call it after each action, undo or redo, so that a crash loses none."""
        was_abridged = self.saver.abridged
        try:
            self.saver.save()
        except OSError as error:
            if not self._failing:
                where = f" in {Path(error.filename).parent}" if error.filename else ""
                self._app.notify(
                    f"The game could not be saved{where}: {cause_of(error)}. "
                    "Play goes on, and every action tries again."
                )
            self._failing = True
        else:
            if self._failing:
                self._app.notify("The game is being saved again.")
            if self.saver.abridged and not was_abridged:
                self._app.notify(_ABRIDGED)
            self._failing = False

    def unsaved(self) -> Unsaved | None:
        """Returns the game as unsaved work, if its last autosave has failed."""
        try:
            self.saver.flush()
        except OSError:
            self._failing = True
        return Unsaved("this game", self._save_now, keeps_itself=True) if self._failing else None

    def _save_now(self) -> None:
        self.saver.save_durably()
        self._failing = False
