"""Brings the small files of the user's folder up to date, by changing their JSON in place."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from game.content.errors import BadFile, fold
from game.content.library import load_level
from game.content.puzzle_keys import puzzle_key
from game.content.structs import value_of


def upgrade_records(records: dict[str, Any]) -> None:
    """Format 3 lists what helped a win. Format 2 had only `adjusted`, and format 1 nothing."""
    wins = value_of(records, "wins")
    for win in wins if isinstance(wins, list) else ():
        if isinstance(win, dict):
            marks = [win.pop(key) for key in list(win) if fold(key) == "adjusted"]
            win["helped"] = ["adjusting"] * any(marks)


def upgrade_solved(solved: dict[str, Any]) -> None:
    """Format 1 knew a user's puzzle by its file's name. The mark goes to what that now holds."""
    puzzles = value_of(solved, "puzzles")
    for name in list(puzzles) if isinstance(puzzles, dict) else ():
        with suppress(BadFile):
            puzzles[puzzle_key(load_level(name))] = puzzles[name]
