"""Which lessons the learner has finished, kept in the user's folder."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from game.storage.user_file import UserFile

LessonMode = Literal["watch", "try"]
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
