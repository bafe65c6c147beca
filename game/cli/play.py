"""The commands that open the window: none at all, `play` and `resume`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli.arguments import LEVEL_HELP, Commands, add_command, add_setup, opened
from game.cli.failures import Failure
from game.controller import saves
from game.controller.autosave import last_game
from game.controller.controller import Controller


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "go straight to the table", _play)
    parser.add_argument("source", metavar="LEVEL", help=LEVEL_HELP)
    add_setup(parser)
    parser = add_command(commands, "resume", "continue a saved game", _resume)
    parser.add_argument("save", metavar="SAVE", nargs="?", type=Path, help="default: the last game")


def title_screen(arguments: Namespace) -> int:
    return _show(None)


def _play(arguments: Namespace) -> int:
    return _show(opened(arguments))


def _resume(arguments: Namespace) -> int:
    path = arguments.save or last_game()
    if path is None:
        raise Failure("There is no game to resume. Start one with: unsettled play luna/a")
    return _show(saves.read(path))


def _show(controller: Controller | None) -> int:
    from game.ui.launch import open_window

    return windowed(lambda: open_window(controller))


def windowed(run: Callable[[], None]) -> int:
    """For any command that opens the window."""
    from game.ui.launch import NoDisplay

    try:
        run()
    except NoDisplay as error:
        cure = "list, check, inspect, render and simulate work without one"
        raise Failure(f"The window cannot open: {error}; {cure}.") from None
    return 0
