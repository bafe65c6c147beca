"""`check`: whether levels and saves can be played."""

from __future__ import annotations

from argparse import Namespace

from game.cli.arguments import SOURCE_HELP, Commands, add_command
from game.cli.failures import FAILED, complain
from game.content.errors import BadFile, plain
from game.controller.opening import open_game


def register(commands: Commands) -> None:
    parser = add_command(commands, "check", "validate levels and saves", _check)
    parser.add_argument("files", metavar="FILE", nargs="+", help=SOURCE_HELP)


def _check(arguments: Namespace) -> int:
    verdicts = [_passes(file) for file in arguments.files]
    return 0 if all(verdicts) else FAILED


def _passes(file: str) -> bool:
    try:
        # Setting the game up also finds the faults that only show when its effects run.
        controller = open_game(file, seed=0)
    except BadFile as error:
        complain(error)
        return False
    for notice in controller.notices:
        complain(f"{plain(file)}: {notice}")
    print(f"{plain(file)}: ok")
    return True
