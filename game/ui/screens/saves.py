"""Saving, opening and continuing a game, and files that are dropped on the window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.errors import BadFile
from game.content.files import cause_of
from game.content.own_levels import adopt
from game.controller.controller import Controller
from game.storage import saves
from game.storage.autosave import Autosaver, recover
from game.storage.autosave_files import is_autosave
from game.storage.opening import is_save, open_game
from game.storage.save_format import progress_of
from game.ui.kit.dialog import Button, Message
from game.ui.kit.file_problems import explain
from game.ui.kit.palette import RED
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.save_as import SaveAsScreen
from game.ui.screens.saved_games import SavedGamesScreen
from game.ui.screens.seating import sit_down

if TYPE_CHECKING:
    from game.ui.kit.app import App

_UNOPENED = "That game cannot be opened"


class TableAutosaver:
    """Autosaves one game at the table."""

    def __init__(self, app: App, controller: Controller) -> None:
        self._app = app
        self._saver = Autosaver(controller)
        self._failing = False

    def changed(self) -> None:
        """After each action, undo or redo. From then on, a kill loses nothing."""
        self._attempt(self._saver.save)

    def flush(self) -> None:
        """Wait for the disk as well. Python does so anyway when it exits."""
        if not self._failing:
            self._attempt(self._saver.flush)

    def _attempt(self, write: Callable[[], None]) -> None:
        try:
            write()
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
            self._failing = False


def open_saves(app: App) -> None:
    app.open(SavedGamesScreen(app, partial(open_save, app)))


def save_as(app: App, controller: Controller) -> None:
    app.open(SaveAsScreen(app, controller))


def open_save(app: App, path: Path) -> None:
    if is_autosave(path) and path.exists():
        continue_last(app, path)
        return
    try:
        sit_down(app, saves.read(path))
    except BadFile as bad:
        explain(app, _UNOPENED, bad)


def continue_last(app: App, autosave: Path | None = None) -> None:
    try:
        controller, damage = recover(autosave)
    except BadFile as bad:
        explain(app, _UNOPENED, bad)
        return
    if controller is None:
        words = f"{damage}\n\nThere is no earlier one." if damage else "There is no autosave yet."
        app.open(Message(app, _UNOPENED, words, accent=RED))
    elif damage:
        before = f"{controller.level.title}. {progress_of(controller.state)}."
        choices = [
            Button("Not now", lambda: None),
            Button("Open the one before", partial(sit_down, app, controller), main=True),
        ]
        words = f"{damage}\n\nThe one before it is whole: {before}"
        app.open(Message(app, "The last autosave is damaged", words, choices))
    else:
        sit_down(app, controller)


def open_dropped(app: App, path: Path) -> None:
    """A save opens. A level is checked, copied into the user's folder and shown in New game."""
    try:
        controller = open_game(path, seed=0)
        if is_save(path):
            _confirm_leaving(app, partial(sit_down, app, controller))
            return
        copy = adopt(path)
    except BadFile as bad:
        explain(app, "That file cannot be used", bad)
        return
    except OSError as error:
        copy = path
        app.notify(f"It could not be copied to your levels ({cause_of(error)}), but can be played.")
    else:
        app.notify(f"{controller.level.title} is among your levels, as {copy.name}.")
    for screen in app.screens[1:]:
        if isinstance(screen, NewGameScreen):
            app.close(screen)
    app.open(NewGameScreen(app, sit_down, copy))


def _confirm_leaving(app: App, leave: Callable[[], None]) -> None:
    """A drop is easily made by accident, and not every table is autosaved."""
    if any(hasattr(screen, "interaction") for screen in app.screens):
        choices = [Button("Stay", lambda: None), Button("Open it", leave, main=True)]
        app.open(Message(app, "Open that game?", "It takes the place of this table.", choices))
    else:
        leave()
