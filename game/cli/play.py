"""`play` and `resume`: straight to the table."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import LEVEL_HELP, Commands, add_command, add_setup, opened
from game.cli.failures import Failure, complain
from game.cli.window import show
from game.content.folders import first_task
from game.storage import saves
from game.storage.autosave import recover
from game.ui.destinations import ToGame


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "go straight to the table", _play)
    parser.add_argument("source", metavar="LEVEL", help=LEVEL_HELP)
    add_setup(parser)
    parser = add_command(commands, "resume", "continue a saved game", _resume)
    parser.add_argument("save", metavar="SAVE", nargs="?", type=Path, help="default: the last game")


def _play(arguments: Namespace) -> int:
    return show(ToGame(opened(arguments)))


def _resume(arguments: Namespace) -> int:
    if arguments.save:
        return show(ToGame(saves.read(arguments.save)))
    controller, damage = recover()
    if controller is None:
        start = f"There is no game to resume. Start one with: unsettled play {first_task()}"
        raise Failure(f"{damage}\n{start}".strip())
    if damage:
        controller.notices.append(f"{damage}. This is the one before it.")
        complain(controller.notices[-1])
    return show(ToGame(controller))
