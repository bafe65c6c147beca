"""Which lessons have been finished and which puzzles solved, kept in the user's folder."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from game.storage.migrations import upgrade_solved
from game.storage.user_file import UserFile

LessonMode = Literal["watch", "try"]
How = Literal["unaided", "hinted"]


MODES: list[tuple[LessonMode, str]] = [("watch", "Watch"), ("try", "Try")]


class Progress(Struct, kw_only=True):
    format: Literal[1] = 1
    lessons: dict[str, LessonMode] = {}
    """The furthest mode in which each lesson was finished. Trying is further than watching."""


PROGRESS = UserFile(
    "progress.json", Progress, "Your lesson progress could not be read, so it starts afresh"
)


def record(name: str, mode: LessonMode) -> None:
    """Notes that a lesson was finished in a mode. Raises OSError."""
    with PROGRESS.changing() as progress:
        if progress.lessons.get(name) != "try":
            progress.lessons[name] = mode


class Solved(Struct, kw_only=True):
    format: Literal[2] = 2
    puzzles: dict[str, How] = {}
    """How each puzzle was solved, by its `puzzle_key`."""
    hinted: list[str] = []
    """The puzzles whose hints or solution have been seen since they were last solved."""


SOLVED = UserFile(
    "puzzles.json",
    Solved,
    "The list of solved puzzles could not be read, so it starts afresh",
    2,
    upgrade_solved,
)


def record_hint(key: str) -> None:
    """Notes a hint, so that leaving the puzzle does not make it unaided again. Raises OSError."""
    with SOLVED.changing() as solved:
        solved.hinted = sorted({*solved.hinted, key})


def record_solved(key: str, how: How) -> None:
    """Notes how a puzzle was solved. Raises OSError."""
    with SOLVED.changing() as solved:
        if solved.puzzles.get(key) != "unaided":
            solved.puzzles[key] = "hinted" if key in solved.hinted else how
        solved.hinted = [other for other in solved.hinted if other != key]
