"""Painters for a card with all of its text. Its picture takes whatever room the text leaves."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.engine.templates import lines_of
from game.ui.art import cards
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, text_height
from game.ui.kit.palette import FAINT_PRINT, NIGHT, PAPER, PRINT, Colour, mix
from game.ui.kit.text import CARD_TEXT, SMALL, Style, bold, display

_PAD, _GAP = 8, 3
_LEAST_PICTURE = 56
_BESIDE = 58
"""The width of the picture of a card that lies sideways."""
Paragraph = tuple[str, Style, Colour]


class WholeCard(NamedTuple):
    about: Detail
    figure: Look | None = None
    """A square piece to show in place of a picture."""

    @property
    def is_pictured(self) -> bool:
        return bool(self.figure or self.about.picture)


def _paragraphs(about: Detail, size: int) -> list[Paragraph]:
    body = CARD_TEXT._replace(size=size)
    found = [(about.title, display(size + 2), PRINT), (about.kicker, bold(size - 3), FAINT_PRINT)]
    found += [(line, body, PRINT) for line in lines_of(about.body)]
    return [paragraph for paragraph in found if paragraph[0]]


def _height(paragraphs: list[Paragraph], width: float, scale: float) -> float:
    # A line can break differently once the card's width is rounded to pixels.
    return sum(text_height(words, width - 2, style, scale) + _GAP for words, style, _ in paragraphs)


def _write(c: Canvas, paragraphs: list[Paragraph], area: FRect) -> float:
    y = area.y
    for words, style, colour in paragraphs:
        y += c.text(words, (area.x, y, area.w, c.h - y), style, colour) + _GAP
    return y


def _stock(c: Canvas, about: Detail) -> None:
    cards.blank(c, mix(PAPER, about.accent, 0.14))


def _illustrate(c: Canvas, card: WholeCard, window: FRect) -> None:
    if card.figure:
        c.box(window, NIGHT, radius=5)
        c.draw(card.figure, FRect(0, 0, 1, 1).fit(window.inflate(-8, -8)))
    elif (picture := card.about.picture) and not c.face(picture, window, 5):
        c.picture(picture, window, 5)


def upright_height(card: WholeCard, width: float, size: int, scale: float) -> float:
    """Returns the least height of an upright card whose rules are in type of this size."""
    words = _height(_paragraphs(card.about, size), width - 2 * _PAD, scale)
    return words + 2 * _PAD + (_LEAST_PICTURE + _GAP) * card.is_pictured


def upright(c: Canvas, card: WholeCard, size: int) -> None:
    """Paints the name, the picture and the rules, with the flavour if there is room to spare."""
    _stock(c, card.about)
    inside, (name, *rules) = c.all.inflate(-2 * _PAD, -2 * _PAD), _paragraphs(card.about, size)
    spare = c.h - upright_height(card, c.w, size, c.scale)
    if spare < -1:
        # Only a pack's rules can outgrow a page. They are read by pointing at the card.
        rules, spare = [], inside.h / 2
    flavour: list[Paragraph] = [(card.about.flavour, SMALL, FAINT_PRINT)]
    if (tall := _height(flavour, inside.w, c.scale)) <= spare - 40 * card.is_pictured:
        rules, spare = rules + flavour, spare - tall
    y = _write(c, [name], inside.move(0, -2))
    if card.is_pictured:
        window = FRect(4, y, c.w - 8, min(_LEAST_PICTURE + spare, c.w * 0.8))
        _illustrate(c, card, window)
        y = window.bottom + _GAP + 2
    _write(c, rules, inside.move_to(y=y))


def _beside(card: WholeCard, box: FRect) -> FRect:
    left = _PAD + (_BESIDE + 2) * card.is_pictured
    return FRect(left, 5, box.w - left - 5, box.h)


def sideways_height(card: WholeCard, width: float, size: int, scale: float) -> float:
    words = _height(_paragraphs(card.about, size), _beside(card, FRect(0, 0, width, 0)).w, scale)
    return max(words + 9, _BESIDE * card.is_pictured)


def sideways(c: Canvas, card: WholeCard, size: int) -> None:
    _stock(c, card.about)
    if card.is_pictured:
        _illustrate(c, card, FRect(4, 4, _BESIDE, c.h - 8))
    _write(c, _paragraphs(card.about, size), _beside(card, c.all))
