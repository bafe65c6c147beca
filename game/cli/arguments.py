"""The arguments that several commands share."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import TypeAlias

from game.cli.failures import BadCall
from game.content.cards import CREW_SIZES
from game.content.folders import first_task
from game.controller.controller import Controller
from game.controller.setup import BASIC
from game.storage.opening import open_game

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

LEVEL_HELP = f"a built-in level, such as {first_task()}, or a level file"
SOURCE_HELP = f"a built-in level, such as {first_task()}, a level file or a save"


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}."
    parser = commands.add_parser(name, help=summary, description=description)
    parser.set_defaults(run=run)
    return parser


def add_setup(
    parser: argparse.ArgumentParser, seed_help: str = "fixes every roll and draw"
) -> None:
    add = parser.add_argument
    add("--players", type=int, choices=CREW_SIZES, default=2, metavar="N", help="2 (default) to 4")
    add("--seed", type=int, metavar="S", help=f"{seed_help} (default: a fresh one)")
    add(
        "--difficulty",
        default=BASIC,
        metavar="D",
        help="basic (default), discomforting, harrowing or excruciating",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def opened(arguments: argparse.Namespace) -> Controller:
    """The game that `source` and the setup options name."""
    try:
        return open_game(arguments.source, arguments.players, arguments.seed, arguments.difficulty)
    except ValueError as error:
        raise BadCall(error) from None
