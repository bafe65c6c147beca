"""`check`: whether levels, lessons and saves can be played, and say what was meant."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from game.cli.failures import FAILED, complain
from game.content.cards import CREW_SIZES
from game.content.errors import BadFile, plain
from game.content.problems import Problem
from game.lessons.library import is_lesson_file, load_lesson
from game.lessons.walkthrough import Walkthrough
from game.review.levels import review_level
from game.storage.opening import is_save, open_game


def run(arguments: Namespace) -> int:
    code = 0
    for file in arguments.files:
        try:
            warnings = _try_out(file)
        except BadFile as error:
            complain(error)
            code = FAILED
            continue
        complain(*(plain(f"{file}: warning: {warning}") for warning in warnings))
        if warnings and arguments.strict:
            code = FAILED
        else:
            print(f"{plain(file)}: ok")
    return code


def _try_out(file: str) -> list[Problem]:
    """Returns the warnings, and raises BadFile. Some problems only show when a game is set up."""
    if is_save(file):
        complain(*(f"{plain(file)}: {notice}" for notice in open_game(file).notices))
        return []
    if is_lesson_file(Path(file)):
        # It lays out the table, and a level's check should not wait for pygame.
        from game.review.lessons import review_lesson

        return review_lesson(Walkthrough(load_lesson(file)))
    return review_level([open_game(file, players, seed=0) for players in CREW_SIZES])
