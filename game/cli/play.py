"""The commands that open the window: none at all, `play` and `resume`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli.arguments import LEVEL_HELP, Commands, add_command, add_setup, opened
from game.cli.failures import Failure, complain
from game.controller import saves
from game.controller.autosave import recover
from game.controller.controller import Controller

_WITHOUT_DISPLAY = """\
These need no display, nor do list, check and simulate:
  unsettled render luna/a -o table.png   draws the table
  unsettled inspect luna/a               prints what the players can see"""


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
    if arguments.save:
        return _show(saves.read(arguments.save))
    controller, damage = recover()
    if controller is None:
        start = "There is no game to resume. Start one with: unsettled play luna/a"
        raise Failure(f"{damage}\n{start}".strip())
    if damage:
        controller.notices.append(f"{damage}. This is the one before it.")
        complain(controller.notices[-1])
    return _show(controller)


def _show(controller: Controller | None) -> int:
    from game.ui.launch import open_window

    return windowed(lambda: open_window(controller))


def windowed(run: Callable[[], None]) -> int:
    """For any command that opens the window."""
    from game.controller.crashes import Crashed
    from game.ui.launch import NoDisplay

    try:
        run()
    except NoDisplay as error:
        raise Failure(f"The window cannot open: {error}.\n{_WITHOUT_DISPLAY}") from None
    except Crashed as crashed:
        raise Failure(crashed) from None
    return 0
