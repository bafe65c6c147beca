"""The painter of an opportunity card as it lies off the map: a well, with a picture at its end."""

from __future__ import annotations

from pygame import FRect

from game.framework.picture import Picture
from game.ui.art import boards, cards, run_in
from game.ui.art.boards import WellFace
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import centred
from game.ui.kit.palette import INK, NIGHT, PAPER, PINK, PRINT, mix
from game.ui.kit.text import bold

_EDGE = 3
_PICTURES = (44, 72)
"""The width of the picture, on a tight card and on one with a title."""


def marker(c: Canvas, letter: str) -> None:
    c.box(c.all, mix(PINK, NIGHT, 0.55), PINK, c.w / 2, 1.5)
    c.first_fit([(letter, bold(c.w * 0.62))], c.all.inflate(4, 4), INK, "centre", True)


def _words_on(card: FRect, is_titled: bool) -> FRect:
    area = boards.words_in(card.inflate(-2 * _EDGE, -2), is_titled=False)
    return area.move_to(w=area.w - _PICTURES[is_titled] + 2)


def socket_on(card: FRect) -> FRect:
    return boards.socket_in(card.move(_EDGE, 0), is_titled=False)


def height(well: WellFace, width: float, scale: float) -> float:
    is_titled = well.form.is_titled
    room = _words_on(FRect(0, 0, width, 0), is_titled).w
    words = run_in.height(well.name, well.words, room, scale, is_titled, well.form)
    return max(words + 4 + 4 * is_titled, _PICTURES[is_titled] * 0.75 + 2 * _EDGE)


def card(c: Canvas, picture: Picture, letter: str, well: WellFace) -> None:
    c.box(c.all, PAPER, PINK, cards.RADIUS, 1.5)
    area = _words_on(c.all, well.form.is_titled)
    boards.socket(c, well, socket_on(c.all))
    run_in.paint(c, well.name, well.words, area, PRINT, PRINT, well.form)
    wide = _PICTURES[well.form.is_titled]
    window = cards.window_in(FRect(c.w - wide - _EDGE, _EDGE, wide, c.h - 2 * _EDGE))
    c.picture(picture, window, cards.RADIUS - 3)
    c.draw(look(marker, letter), centred(c.w - 11, 11, 18))
