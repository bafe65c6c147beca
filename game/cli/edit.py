"""The `edit` command, which opens the sandbox."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from game.cli.arguments import SOURCE_HELP, Commands, add_command
from game.cli.window import windowed
from game.content.library import load_level
from game.storage.opening import is_save, open_game

if TYPE_CHECKING:
    from game.ui.kit.app import App


def register(commands: Commands) -> None:
    parser = add_command(commands, "edit", "set up any position in the sandbox", _edit)
    parser.add_argument("source", metavar="LEVEL", nargs="?", help=SOURCE_HELP)


def _edit(arguments: Namespace) -> int:
    source = arguments.source
    # A bad file is reported before any window opens.
    game = open_game(source) if source and is_save(source) else None
    level = load_level(source) if source and not game else None

    from game.ui.launch import run_window
    from game.ui.sandbox.screen import open_copy, open_sandbox
    from game.ui.screens.title import TitleScreen

    def start(app: App) -> None:
        app.show(TitleScreen(app))
        if game:
            open_copy(app, game)
        else:
            open_sandbox(app, level)

    return windowed(partial(run_window, start))
