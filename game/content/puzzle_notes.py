"""What a puzzle's file says about it, under [puzzle]."""

from __future__ import annotations

from typing import NamedTuple

from game.content.rulebook import rules
from game.content.section import Section, a_text, one_of

GRADES = range(1, 6)


class PuzzleNotes(NamedTuple):
    grade: int = 0
    rules: tuple[str, ...] = ()
    """The rules that the puzzle turns on, the main one first."""
    idea: str = ""
    """The idea behind the puzzle, which is told once it is solved."""


def read_notes(top: Section) -> PuzzleNotes:
    section = top.table("puzzle")
    return PuzzleNotes(
        section.number("grade", GRADES[0], GRADES[-1], default=0),
        section.each("rules", lambda rule: one_of(rules())(rule)),
        section.get("idea", a_text, ""),
    )
