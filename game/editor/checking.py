"""Checks that a position is possible, which it is if a level file could hold it."""

from __future__ import annotations

from game.content.errors import BadFile
from game.content.layers import built_in_content, with_layer
from game.content.level import Level
from game.content.problems import Problem
from game.content.reading import read_level
from game.editor.controls import TABLE
from game.editor.document import document
from game.editor.planet_editor import named_pieces
from game.editor.position import Position, TomlTable
from game.engine import Reason, Refusal

_IMPOSSIBLE = Reason("{subject}: {problem}")


def read_position(position: Position, written: TomlTable) -> Level:
    """Reads `written`, the position's document or one made from it, as a level. Raises BadFile."""
    # A position holds its packs' cards itself, and needs the packs only for their pictures.
    whole = with_layer(built_in_content(position.state.box.planet.name), written)
    return read_level(whole, position.title, position.title, position.packs)


def as_level(position: Position) -> tuple[Level | None, list[Problem]]:
    try:
        return read_position(position, document(position)), []
    except BadFile as bad:
        return None, bad.found


def as_refusal(position: Position, problem: Problem) -> Refusal:
    """Turns a level's problem into a refusal that points at the piece concerned."""
    laid, piece = named_pieces(position.state), TABLE
    match problem.key:
        case (str(table), int(number), *_) if table in laid:
            subject, piece = laid[table][number - 1].name, laid[table][number - 1].piece
        case (str(table), *_):
            subject = f"{table}s" if table in laid else table
        case _:
            subject = "the table"
    said = problem.type.in_sandbox.format_map(problem.facts) or problem.text
    return _IMPOSSIBLE(piece, rule=problem.type.rule, subject=subject, problem=said)
