"""`check`: whether levels, lessons and saves can be played."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from game.cli.failures import FAILED, complain
from game.content.cards import CREW_SIZES
from game.content.errors import BadFile, plain
from game.lessons.library import is_lesson_file, load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage.opening import is_save, open_game


def run(arguments: Namespace) -> int:
    code = 0
    for file in arguments.files:
        try:
            complain(*(f"{plain(file)}: {notice}" for notice in _try_out(file)))
            print(f"{plain(file)}: ok")
        except BadFile as error:
            complain(error)
            code = FAILED
    return code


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
