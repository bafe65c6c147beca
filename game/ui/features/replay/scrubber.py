"""A replay's timeline: a band for each turn, in its explorer's colour, and a thumb."""

from __future__ import annotations

from itertools import pairwise

from pygame import FRect

from game.controller.controller import Controller
from game.ui.art.standees import Suit
from game.ui.features.history import Span
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import BAR, GOLD, INK, LINE, NIGHT
from game.ui.kit.text import SMALL_BOLD, bold

Turns = tuple[tuple[int, tuple[int, int]], ...]
"""For each turn: where in the history it starts, with its number and its seat."""

_END = 6


def turn_starts(controller: Controller) -> Turns:
    starts: dict[tuple[int, int], int] = {}
    for index, entry in enumerate(controller.past):
        if entry.state.turn.number:
            starts.setdefault((entry.state.turn.number, entry.state.turn.seat), index)
    return tuple((index, turn) for turn, index in starts.items())


def _x(width: float, index: int, last: int) -> float:
    return _END + (width - 2 * _END) * index / max(1, last)


def index_at(box: FRect, x: float, last: int) -> int:
    return max(0, min(last, round((x - box.x - _END) / (box.w - 2 * _END) * last)))


def paint_track(
    c: Canvas, turns: Turns, last: int, span: Span, suits: tuple[Suit, ...], zoom: float
) -> None:
    style = bold(SMALL_BOLD.size * zoom)
    c.box((_END, 4, c.w - 2 * _END, c.h - 8), LINE, radius=3)
    for (start, (number, seat)), (end, _) in pairwise((*turns, (last, (0, 0)))):
        left, right = _x(c.w, start, last), _x(c.w, end, last)
        band = FRect(left, 4, max(1, right - left - 1), c.h - 8)
        c.fill(band, suits[seat].colour)
        c.first_fit([(str(number), style)] * (band.w >= 20 * zoom), band, NIGHT, "centre", True)
    left, right = (_x(c.w, index, last) for index in span)
    for x, width in ((0, left), (right, c.w - right)):
        c.box((x, 0, width, c.h), (*BAR, 170), radius=0)
    c.box((left - 2, 1, right - left + 4, c.h - 2), None, GOLD, 4, 2)


def _thumb(c: Canvas) -> None:
    c.box(c.all, INK, NIGHT, 4, 2)


def thumb(box: FRect, at: int, last: int) -> Item:
    place = centred(box.x + _x(box.w, at, last), box.centery, 2 * _END, box.h + 6)
    return Item("replay:thumb", look(_thumb), place, Layer.PIECE)
