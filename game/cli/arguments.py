"""The commands and their arguments."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.failures import BadCall, Failure, complain
from game.content.cards import CREW_SIZES
from game.content.errors import fold
from game.content.folders import first_task
from game.content.level import GRADES
from game.content.limits import read_size
from game.controller.controller import Controller
from game.controller.refused import Refused
from game.controller.setup import BASIC
from game.engine import Refusal
from game.engine.templates import sentence
from game.manifest import manifests
from game.puzzles import library
from game.storage.saves import open_game
from game.tasks import parts

Add = Callable[..., object]
_SHORTEST_SIDE, _LONGEST_SIDE = 100, 8192


def make_parser() -> ArgumentParser:
    """Builds the parser. A command's `run` names its function, which is imported only if chosen."""
    parser = ArgumentParser(
        prog="unsettled",
        description="An unofficial tabletop for the cooperative board game Unsettled.",
        epilog="With no command, it opens the title screen.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    level = f"a built-in level, such as {first_task()}, or a level file"
    source = f"a built-in level, such as {first_task()}, a level file or a save"

    command = partial(_add_command, commands)

    add = command("play", "screens:play", "go straight to the table")
    add("source", metavar="LEVEL", help=level)
    _add_setup(add)

    add = command("resume", "screens:resume", "continue a saved game")
    add("save", metavar="SAVE", nargs="?", type=Path, help="default: the last game")

    add = command("learn", "screens:learn", "open the lessons")
    about = "a name from `unsettled list`, or a lesson file; default: choose in the window"
    add("lesson", metavar="LESSON", nargs="?", help=about)

    add = command("edit", "screens:edit", "set up any position in the sandbox")
    add("source", metavar="LEVEL", nargs="?", help=source)

    _add_json(command("list", "listing:run", "list the levels, puzzles, lessons and packs"))

    add = command("check", "check:run", "validate levels, lessons, packs and saves")
    add("files", metavar="FILE", nargs="+", help="a name from `unsettled list`, a file or a pack")
    add("--strict", action="store_true", help="fail on a warning too")

    add = command("inspect", "inspect:run", "print what the players can see")
    add("source", metavar="LEVEL|SAVE", help=source)
    add("--do", action="append", default=[], metavar="ACTION", help="take it first; repeatable")
    _add_json(add)
    _add_setup(add)

    add = command("render", "render:run", "draw the table to a PNG, or a lesson or a game to a GIF")
    add("source", metavar="LEVEL|SAVE|LESSON", help="a name from `unsettled list`, or a file")
    kinds = "a .png, a .gif, a .json of what is where, or a .pdf of a lesson's summary"
    add("-o", "--output", type=_picture, required=True, metavar="FILE", help=kinds)
    add("--size", type=_size, metavar="WxH", help="default: 1920x1080, or 960x540 for a GIF")
    about = "the size of the interface, in per cent: 100 (default) to 200"
    add("--scale", type=_scale, default=100, metavar="N", help=about)
    add("--turns", type=_turns, metavar="A-B", help="for a GIF of a game: only these turns")
    about = "take it, or film it for a GIF; repeatable, and the last can be refused"
    add("--do", action="append", default=[], metavar="ACTION", help=about)
    add("--overlay", default="", metavar="NAME", help="show it, as O does in the window")
    add(
        "--crop",
        action="store_true",
        help="keep only the planet, a caption, and what a GIF changes",
    )
    add("--title", default="", metavar="WORDS", help="for a GIF: write this above it")
    _add_setup(add)

    add = command("simulate", "simulate:run", "have a bot play many games")
    add("source", metavar="LEVEL", help=level)
    add("--games", type=_count, default=100, metavar="N", help="default: 100")
    add("--bot", choices=("random", "planner"), default="random", help="default: random")
    _add_json(add)
    _add_deal(add, "the first game's seed; the rest count on from it")

    add = command("review", "review:run", "give a game's chances by turn, and its worst mistakes")
    add("save", metavar="SAVE", type=Path, help="a saved game, finished or not")
    _add_json(add)

    add = command("solve", "puzzles:solve", "find a puzzle's solution, or prove that it has none")
    about = "a puzzle from `unsettled list`, or a level file with turns"
    add("source", metavar="LEVEL", help=about)
    _add_json(add)

    add = command("puzzle", "puzzles:make", "write a new puzzle, which it has solved")
    planets = library.planets()
    add("planet", metavar="PLANET", type=fold, choices=planets, help=" or ".join(planets))
    add("--seed", type=int, metavar="S", help="the same one gives the same puzzle (default: fresh)")
    add("--grade", type=int, choices=GRADES, default=2, metavar="1-5", help="default: 2")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="a level file, in TOML")

    add = command("task", "task:run", "write a new task, which the planner has won")
    planets = parts.planets()
    add("planet", metavar="PLANET", type=fold, choices=planets, help=" or ".join(planets))
    add("--seed", type=int, metavar="S", help="the same one gives the same task (default: fresh)")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="a level file, in TOML")

    add = command("bench", "bench:run", "measure the window's speed")
    add("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default: 1920x1080")
    _add_json(add)

    _add_pack(commands.add_parser("pack", help="install, start, show or zip a pack"))
    return parser


def _add_command(commands: Any, name: str, run: str, summary: str) -> Add:
    added: ArgumentParser = commands.add_parser(name, help=summary, description=sentence(summary))
    added.set_defaults(run=run)
    return added.add_argument


def _add_pack(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    command, pack = partial(_add_command, commands), "the name of one of yours, or a path"
    add = command("install", "pack:install", "check one and install it, and print where")
    add("file", metavar="FILE", type=Path, help="its zip or its folder")
    add("--replace", action="store_true", help="replace one of the same name")
    add = command("new", "pack:new", "start one from a template, and print its folder")
    add("name", metavar="NAME")
    *_, last = planets = list(manifests())
    add("--planet", type=fold, choices=planets, default=last, help=f"default: {last}")
    add = command("show", "pack:gallery", "show its cards, and again whenever a file is saved")
    add("pack", metavar="PACK", help=pack)
    add = command("zip", "pack:zip_up", "check it and zip it, and print where")
    add("pack", metavar="PACK", help=pack)
    add("-o", "--output", type=Path, metavar="FILE")


def _add_setup(add: Add) -> None:
    _add_deal(add, "fixes every roll and draw")
    add("--own-dice", action="store_true", help="ask what came up at each roll, draw or reveal")


def _add_deal(add: Add, seed_help: str) -> None:
    add("--players", type=int, choices=CREW_SIZES, default=2, metavar="N", help="2 (default) to 4")
    add("--seed", type=int, metavar="S", help=f"{seed_help} (default: a fresh one)")
    difficulties = "basic (default), discomforting, harrowing or excruciating"
    add("--difficulty", default=BASIC, metavar="D", help=difficulties)
    about = "take on a challenge from `unsettled list`; repeatable"
    add("--challenge", action="append", default=[], metavar="NAME", help=about)
    add("--fair", action="store_true", help="undo stops at the last roll, draw or reveal")


def _add_json(add: Add) -> None:
    add("--json", action="store_true", help="print JSON")


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".gif", ".json", ".pdf"):
        raise ArgumentTypeError(f'"{text}" must end in .png, .gif, .json or .pdf')
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    try:
        return read_size(text, _SHORTEST_SIDE, _LONGEST_SIDE)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _scale(text: str) -> int:
    number = text.strip().removesuffix("%")
    if not re.fullmatch(r"\d{3}", number) or not 100 <= int(number) <= 200:
        raise ArgumentTypeError(f'"{text}" is not a scale; write one from 100 to 200')
    return int(number)


def _turns(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise ArgumentTypeError(f'"{text}" is not a run of turns; write one like 3-5, or 4')
    return int(match[1]), int(match[2] or match[1])


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f'"{text}" is not a whole number of 1 or more')
    return int(text)


def opened(arguments: Namespace) -> Controller:
    """Opens the game that `source` and the setup options name. Raises BadCall or BadFile."""
    setup = arguments.players, arguments.seed, arguments.difficulty, arguments.challenge
    try:
        return open_game(arguments.source, *setup, arguments.fair, arguments.own_dice)
    except ValueError as error:
        raise BadCall(error) from None


def take(game: Controller, actions: list[str], last_may_fail: bool = False) -> Refusal | None:
    """Takes the actions of `--do`. Raises Failure at a refusal, or returns the last action's."""
    for number, action in enumerate(actions, 1):
        try:
            game.do(action)
        except Refused as refused:
            why = f'"{action}" is refused: {refused.reason} See rule {refused.rule}.'
            if number < len(actions) or not last_may_fail:
                raise Failure(why) from None
            complain(f"{why} The picture shows that.")
            return refused.refusal
    return None
