"""Which puzzles have been solved, kept in the user's folder."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from game.storage.user_file import UserFile

Help = Literal["unaided", "hinted"]


class Solved(Struct, kw_only=True):
    format: Literal[1] = 1
    puzzles: dict[str, Help] = {}


SOLVED = UserFile(
    "puzzles.json", Solved, "The list of solved puzzles could not be read, so it starts afresh"
)


def record_solved(name: str, how: Help) -> None:
    """Raises OSError."""

    def mark(solved: Solved) -> None:
        if solved.puzzles.get(name) != "unaided":
            solved.puzzles[name] = how

    SOLVED.update(mark)
