"""Checks a position by reading it as a level, and points each problem at its piece."""

from __future__ import annotations

from game.content.errors import BadFile
from game.content.level import Level
from game.content.library import level_from_document
from game.content.problems import Problem
from game.editor.controls import TABLE
from game.editor.document import document
from game.editor.planet_editor import named
from game.editor.position import Position
from game.engine import Reason, Refusal

_IMPOSSIBLE = Reason("{subject}: {problem}")


def check(position: Position) -> tuple[Level | None, list[Refusal]]:
    """The level that it makes, or else why it makes none. Each refusal names one piece."""
    try:
        return level_from_document(document(position), position.title, position.title), []
    except BadFile as bad:
        return None, [_refusal(position, problem) for problem in bad.found]


def _refusal(position: Position, problem: Problem) -> Refusal:
    laid, piece = named(position.state), TABLE
    match problem.key:
        case (str(table), int(number), *_) if table in laid:
            subject, piece = laid[table][number - 1].name, laid[table][number - 1].piece
        case (str(table), *_):
            subject = f"{table}s" if table in laid else table
        case _:
            subject = "the table"
    said = problem.type.in_sandbox.format_map(problem.facts) or problem.text
    return _IMPOSSIBLE(piece, rule=problem.type.rule, subject=subject, problem=said)
