"""Arrows, rings and notes on a level's pieces. No rule reads them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from game.content import problems
from game.content.documents import Document
from game.content.errors import fold
from game.content.section import Section, a_caption, a_line, a_place
from game.framework import pieces
from game.framework.state import Node

MOST_DRAWINGS = 60
MOST_NOTE = 60
MOST_OFFSET = 20_000


class Drawing(NamedTuple):
    kind: Literal["ring", "arrow", "note"]
    on: str
    to: str = ""
    text: str = ""
    offset: tuple[int, int] | None = None
    """How far a note's middle is from its piece's, in hundredths of the piece's width.

    With None, the note is put wherever there is room.
    """

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.on, self.to) if self.to else (self.on,)


def renamed(drawings: Iterable[Drawing], ids: Mapping[str, str | None]) -> tuple[Drawing, ...]:
    """Returns the drawings with new ids. Those on a piece whose new id is None are left out."""
    return tuple(
        each._replace(on=on, to=to)
        for each in drawings
        if (on := ids.get(each.on, each.on)) and (to := ids.get(each.to, each.to)) is not None
    )


def places(nodes: Iterable[Node]) -> dict[str, str]:
    """Returns the id of each node's space, since a file names a node by its space."""
    return {node.piece: pieces.space(node.at) for node in nodes}


def as_rows(drawings: Iterable[Drawing]) -> list[Document]:
    rests = {"arrow": "to", "note": "text"}
    return [
        {each.kind: each.on}
        | ({key: getattr(each, key)} if (key := rests.get(each.kind)) else {})
        | ({"offset": list(each.offset)} if each.offset else {})
        for each in drawings
    ]


def read_drawings(top: Section, nodes: Iterable[Node]) -> tuple[Drawing, ...]:
    sections = top.tables("drawing")
    if len(sections) > MOST_DRAWINGS:
        too_many = problems.TOO_MANY(count=len(sections), things="drawings", most=MOST_DRAWINGS)
        top.report("drawing", too_many)
    ids = {space: piece for piece, space in places(nodes).items()}
    return renamed(filter(None, map(_drawing, sections)), ids)


def _drawing(section: Section) -> Drawing | None:
    ring, arrow, note = (section.get(kind, _an_id, "") for kind in ("ring", "arrow", "note"))
    if sum(kind in section for kind in ("ring", "arrow", "note")) != 1:
        section.allow(("to", "text", "offset"))
        section.report("", problems.NOT_A_DRAWING())
    elif arrow and (to := section.need("to", _an_id, '"space:1,0"')):
        return Drawing("arrow", arrow, to)
    elif note:
        offset = section.get("offset", _an_offset, None)
        if text := section.need("text", a_caption(MOST_NOTE), '"The note."'):
            return Drawing("note", note, text=text, offset=offset)
    return Drawing("ring", ring) if ring else None


def _an_offset(value: object) -> tuple[int, int]:
    return a_place(value, MOST_OFFSET)


def _an_id(value: object) -> str:
    return fold(a_line(value)).replace(", ", ",").replace(": ", ":")
