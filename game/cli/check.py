"""`check`: whether levels, lessons and saves can be played."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import SOURCE_HELP, Commands, add_command
from game.cli.failures import FAILED, complain
from game.content.cards import CREW_SIZES
from game.content.errors import BadFile, plain
from game.lessons.library import is_lesson_file, load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage.opening import is_save, open_game


def register(commands: Commands) -> None:
    parser = add_command(commands, "check", "validate levels, lessons and saves", _check)
    parser.add_argument("files", metavar="FILE", nargs="+", help=SOURCE_HELP)


def _check(arguments: Namespace) -> int:
    verdicts = [_passes(file) for file in arguments.files]
    return 0 if all(verdicts) else FAILED


def _passes(file: str) -> bool:
    try:
        notices = _try_out(file)
    except BadFile as error:
        complain(error)
        return False
    for notice in notices:
        complain(f"{plain(file)}: {notice}")
    print(f"{plain(file)}: ok")
    return True


def _try_out(file: str) -> list[str]:
    """Setting a game up finds the problems that only show when its effects run. Raises BadFile."""
    if is_save(file):
        return open_game(file).notices
    if is_lesson_file(Path(file)):
        Walkthrough(load_lesson(file))
    else:
        for players in CREW_SIZES:
            open_game(file, players, seed=0)
    return []
