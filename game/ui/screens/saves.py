"""Opening and continuing a game, and files that are dropped on the window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.errors import BadFile
from game.content.files import cause_of
from game.content.own_levels import adopt, is_lesson_file
from game.content.packs import pack_holding
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage import saves
from game.storage.autosave import recover
from game.storage.autosave_files import is_autosave
from game.storage.save_writer import progress_of
from game.storage.saves import is_save, open_game
from game.ui.destinations import ToGame, ToLesson, ToNewGame
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message, explain
from game.ui.kit.palette import RED
from game.ui.screens.packs.managing import install
from game.ui.screens.saved_games import SavedGamesScreen
from game.ui.table.api import Table

_UNOPENED = "That game cannot be opened"


def open_saves(app: App) -> None:
    app.open(SavedGamesScreen(app, partial(open_save, app)))


def open_save(app: App, path: Path) -> None:
    if is_autosave(path) and path.exists():
        continue_last(app, path)
        return
    try:
        app.go(ToGame(saves.read(path)))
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
        earlier = Button("Open the one before", partial(app.go, ToGame(controller)), main=True)
        words = f"{damage}\n\nThe one before it is whole: {before}"
        app.open(Message(app, "The last autosave is damaged", words, [Button("Not now"), earlier]))
    else:
        app.go(ToGame(controller))


def open_dropped(app: App, path: Path) -> None:
    """Installs a pack or opens a save. Any other file is checked, copied to the user and shown."""
    if pack := pack_holding(path):
        install(app, pack)
        return
    try:
        if not is_save(path) and is_lesson_file(path):
            _adopt_lesson(app, path)
            return
        controller = open_game(path, seed=0)
        if is_save(path):
            _confirm_leaving(app, partial(app.go, ToGame(controller)))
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
    app.go(ToNewGame(copy))


def _adopt_lesson(app: App, path: Path) -> None:
    """Copies a lesson to the user's folder, and opens it. Raises BadFile."""
    walk = Walkthrough(load_lesson(path))
    try:
        app.notify(f"{walk.lesson.title} is among your lessons, as {adopt(path).name}.")
    except OSError as error:
        app.notify(f"It could not be copied to your lessons ({cause_of(error)}).")
    app.go(ToLesson(walk))


def _confirm_leaving(app: App, leave: Callable[[], None]) -> None:
    """Calls `leave`, but asks first if a table is open, since not every table is autosaved."""
    if Table.games_open(app):
        choices = [Button("Stay"), Button("Open it", leave, main=True)]
        app.open(Message(app, "Open that game?", "It takes the place of this table.", choices))
    else:
        leave()
