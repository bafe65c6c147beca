"""Painters for notes: the plaques that say what is too long for a node."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.engine.templates import lines_of
from game.framework.cards import paragraph
from game.framework.words import At
from game.ui.kit.canvas import Canvas, Look, look, text_height
from game.ui.kit.item import centred, grid
from game.ui.kit.palette import BAR, INK, Colour, mix
from game.ui.kit.text import CARD_TEXT, SMALL_BOLD, Style, measure, wrap

_EDGE, _ICON, GAP = 6, 17, 4
"""A note's sizes are in layout units."""


class _Listed(Style):
    """A style whose lines are close enough for the reading place to hold six."""

    @property
    def leading(self) -> float:
        return self.size + 2


_LISTED = _Listed(*CARD_TEXT)


class Note(NamedTuple):
    id: str
    title: str
    words: str
    icon: Look | None
    colour: Colour
    near: At
    is_spare: bool = False
    """Whether it is left out if the felt has no room for it."""

    def head(self, width: float, scale: float) -> float:
        """Returns the height of the title, on a note of this width."""
        room = width - 2 * _EDGE - _ICON - GAP
        return max(_ICON, text_height(self.title, room - 1, SMALL_BOLD, scale)) + 6

    def height(self, width: float, scale: float) -> float:
        body = text_height(self.words, width - 2 * _EDGE - 1, CARD_TEXT, scale)
        return self.head(width, scale) + body + 3 * bool(body)

    def is_whole(self, width: float, scale: float) -> bool:
        """Returns whether a note of this width splits no word."""
        room = width - 2 * _EDGE - 1
        title = wrap(self.title, SMALL_BOLD, scale, int((room - _ICON - GAP) * scale))
        return title.whole and wrap(self.words, CARD_TEXT, scale, int(room * scale)).whole

    @property
    def said(self) -> str:
        return paragraph(f"{self.title}.", *lines_of(self.words))

    def snug(self, scale: float) -> float:
        """Returns the width at which the title takes one line."""
        return measure(self.title, SMALL_BOLD, scale) + _ICON + GAP + 2 * _EDGE + 4


def side_by_side(c: Canvas, row: tuple[Note, ...]) -> None:
    for note, cell in zip(row, grid(c.all, len(row), gap=GAP), strict=True):
        c.draw(look(plaque, note), cell)


def list_rows(notes: Iterable[Note], width: float, scale: float) -> list[FRect]:
    """Returns where each note's words go, in a list that holds more than a row of notes does."""
    row, found = FRect(_EDGE + _ICON, 2, width - _ICON - 2 * _EDGE, 0), []
    for note in notes:
        row = row.move_to(y=row.bottom, h=text_height(note.said, row.w - 1, _LISTED, scale))
        found.append(row)
    return found


def listed(c: Canvas, notes: tuple[Note, ...]) -> None:
    c.box(c.all, BAR, notes[0].colour, 7, 1.4)
    rows = list_rows(notes, c.w, c.scale)
    spare = c.h - rows[-1].bottom - 2
    for note, row in zip(notes, rows, strict=True):
        row.y += spare / 2
        if note.icon:
            c.draw(note.icon, centred(_EDGE + 6, row.y + _LISTED.leading / 2, 14))
        c.first_fit([(note.said, _LISTED)], row, INK)


def plaque(c: Canvas, note: Note) -> None:
    head = FRect(0, 0, c.w, min(c.h, note.head(c.w, c.scale)))
    c.box(c.all, mix(BAR, note.colour, 0.07), note.colour, 7, 1.4)
    if note.icon:
        c.draw(note.icon, centred(_EDGE + _ICON / 2, head.centery, _ICON))
    left = _EDGE + _ICON + GAP
    title = head.move_to(x=left, w=c.w - left - _EDGE)
    c.first_fit([(note.title, SMALL_BOLD)], title, note.colour, middle=True)
    body = FRect(_EDGE, head.bottom - 2, c.w - 2 * _EDGE, c.h - head.h + 2)
    c.first_fit([(note.words, CARD_TEXT)], body, INK)
