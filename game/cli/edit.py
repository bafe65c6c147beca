"""The `edit` command, which opens the sandbox."""

from __future__ import annotations

from argparse import Namespace

from game.cli.arguments import SOURCE_HELP, Commands, add_command
from game.cli.window import show
from game.content.library import load_level
from game.storage.opening import is_save, open_game
from game.ui.destinations import ToSandbox, ToTitle


def register(commands: Commands) -> None:
    parser = add_command(commands, "edit", "set up any position in the sandbox", _edit)
    parser.add_argument("source", metavar="LEVEL", nargs="?", help=SOURCE_HELP)


def _edit(arguments: Namespace) -> int:
    source = arguments.source
    # A bad file is reported before any window opens.
    game = open_game(source) if source and is_save(source) else None
    level = load_level(source) if source and not game else None

    return show(ToTitle(), ToSandbox(game or level))
