"""A puzzle's card in the list: its table in small, its title, and whether it is solved."""

from __future__ import annotations

from pygame import FRect

from game.content.level import Level
from game.controller.controller import begin
from game.ui.art import cards, standees
from game.ui.art.colours import DONE
from game.ui.kit.canvas import Canvas, Look
from game.ui.kit.palette import FAINT_PRINT, GOLD, NIGHT, PANEL, PAPER, mix
from game.ui.kit.text import SMALL
from game.ui.layout import map_preview

_EDGE, _FOOT = 4, 40
_ENLARGED = 3
"""The table is laid out this many times larger, so that its cards look as they do in play."""
_WORDS = ("map:note:", "map:thread:note:", "map:key")
"""The notes and the key are left out, since nobody could read them at this size."""

Pieces = tuple[tuple[Look, tuple[float, ...]], ...]


def pieces_of(level: Level, size: tuple[float, float]) -> Pieces:
    """Returns the pieces of a puzzle's table, laid out for a thumbnail card of this size."""
    game = begin(level)
    area = FRect(0, 0, (size[0] - 2 * _EDGE) * _ENLARGED, (size[1] - _EDGE - _FOOT) * _ENLARGED)
    laid = map_preview.items(game.state, standees.suits(game.setup.names), area)
    shown = (item for item in laid if item.role != "space" and not item.id.startswith(_WORDS))
    return tuple((item.look, tuple(item.box)) for item in shown if item.look)


def _table(c: Canvas, pieces: Pieces) -> None:
    for shown, box in pieces:
        c.draw(shown, box)


def paint(c: Canvas, pieces: Pieces, title: str, note: str, solved: bool, is_next: bool) -> None:
    cards.blank(c, GOLD if is_next else PAPER if solved else mix(PAPER, NIGHT, 0.08))
    window = FRect(_EDGE, _EDGE, c.w - 2 * _EDGE, c.h - _EDGE - _FOOT)
    c.box(window, PANEL, radius=cards.RADIUS - 3)
    c.draw(Look(_table, (pieces,)), window, 1 / _ENLARGED)
    if solved:
        c.disc((window.right - 16, window.y + 16), 12, DONE)
        c.icon("check", (window.right - 16, window.y + 16), 16)
    head = FRect(window.x, window.bottom + 1, window.w, 21)
    cards.title(c, title, head, 16)
    c.name(note, head.move_to(y=head.bottom - 1, h=17), SMALL, FAINT_PRINT, "centre")
