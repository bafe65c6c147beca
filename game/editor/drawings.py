"""Keeps drawings on their pieces, which are numbered by their places in lists."""

from __future__ import annotations

from difflib import SequenceMatcher

from msgspec.structs import replace

from game.content.drawings import as_rows, places, renamed
from game.editor.planet_editor import editor_for, named_pieces
from game.editor.position import Position, TomlTable
from game.framework import pieces


def renumbered(before: Position, after: Position) -> Position:
    """Returns `after` with each drawing still on its piece, since a removal renumbers pieces."""
    if not after.drawings:
        return after
    ids: dict[str, str | None] = {pieces.token(token.id): None for token in before.state.tokens}
    ids |= {piece: piece for piece in (pieces.token(token.id) for token in after.state.tokens)}
    for was, now in zip(
        named_pieces(before.state).values(), named_pieces(after.state).values(), strict=True
    ):
        if len(now) < len(was):
            ids |= dict.fromkeys(each.piece for each in was)
            matcher = SequenceMatcher(None, [p.name for p in was], [p.name for p in now])
            for old, new, size in matcher.get_matching_blocks():
                ids |= {was[old + n].piece: now[new + n].piece for n in range(size)}
    return replace(after, drawings=renamed(after.drawings, ids))


def written(position: Position) -> list[TomlTable]:
    """Returns the drawings as rows, with the ids that pieces will have when the file is read."""
    state = position.state
    lying = sorted((t for t in state.tokens if t.node is not None), key=lambda t: t.node or 0)
    held = sorted((t for t in state.tokens if t.node is None), key=lambda t: t.holder or 0)
    ids = places(state.laid)
    tokens = [pieces.token(token.id) for token in lying + held]
    for row in (tokens, editor_for(state).ordered_pieces(state)):
        ids |= {piece: f"{pieces.kind(piece)}:{number}" for number, piece in enumerate(row)}
    return as_rows(renamed(position.drawings, ids))
