"""Turns a position's document into a puzzle's."""

from __future__ import annotations

from collections.abc import Sequence

from game.content.documents import Document
from game.content.puzzle_notes import PuzzleNotes
from game.framework.phrases import Condition
from game.puzzles.maker import LOSE, spelling


def with_goal(
    table: Document, title: str, goals: Sequence[Condition | str], bans: Sequence[str] = ()
) -> Document:
    """Each ban is an event that loses the game."""
    spelt = [goal if isinstance(goal, str) else spelling(goal) for goal in goals]
    objective: Document = {"name": title, "goals": spelt}
    if bans:
        objective["ongoing"] = [{"when": ban, "effects": [LOSE]} for ban in bans]
    head = {key: table[key] for key in ("format", "planet")}
    return {**head, "title": title, **table, "objective": [objective]} | {"title": title}


def with_notes(document: Document, notes: PuzzleNotes) -> Document:
    written = {"grade": notes.grade, "rules": list(notes.rules), "idea": notes.idea}
    return {**document, "puzzle": {key: value for key, value in written.items() if value}}
