"""Painters for the illustrated cards. A card keeps its picture and its name at any size."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.framework.cards import Card
from game.framework.picture import Picture
from game.ui.art import run_in
from game.ui.art.colours import CARDBOARD
from game.ui.art.run_in import PLAIN, Form
from game.ui.kit import svg
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.palette import FAINT_PRINT, NIGHT, PAPER, PRINT, Colour, mix
from game.ui.kit.text import CARD_TEXT, SMALL, SMALL_BOLD, display

RADIUS = 8
_EDGE = 4
LEADS = (36, 66)
"""The width that a strip's picture takes before its words, without a title and with one."""


class CardFace(NamedTuple):
    picture: Picture
    name: str
    words: str = ""
    """The whole rule. A card that has no room for all of it shows none."""
    paper: Colour = PAPER
    icon: str = ""
    spent: bool = False


def picture_of(kind: str, card: Card) -> Picture:
    return card.picture.among(f"cards/{kind}")


def has_drawings(kind: str) -> bool:
    return svg.exists(plain(kind).drawing)


def plain(kind: str) -> Picture:
    return Picture(f"cards/{kind}/plain")


def _stock(c: Canvas, paper: Colour) -> None:
    c.box(c.all, paper, mix(paper, PRINT, 0.25), RADIUS)


def title(c: Canvas, name: str, area: FRect, largest: float, align: Align = "centre") -> None:
    sizes = [(name, display(size)) for size in range(round(largest), 11, -1)]
    # Letters come out a little wider on Windows, and a name must still be whole there.
    sizes += [(name, SMALL)]
    if not c.first_fit(sizes, area, PRINT, align, True):
        c.name(name, area, SMALL_BOLD, PRINT, align)


def rule(c: Canvas, words: str, area: FRect, align: Align = "left", largest: int = 14) -> float:
    """Paints a card's whole `text()` as large as fits, or none of it. Returns its height."""
    sizes = range(largest, SMALL.size - 1, -1)
    styles = [*(CARD_TEXT._replace(size=size) for size in sizes), SMALL]
    return c.first_fit([(words, style) for style in styles], area, PRINT, align)


def _finish(c: Canvas, face: CardFace, window: FRect) -> None:
    c.picture(face.picture, window, RADIUS - 3)
    _mark(c, face, window)


def _whole(c: Canvas, face: CardFace) -> bool:
    """Draws the picture as the whole card, if it is one."""
    if drawn := c.face(face.picture, c.all, RADIUS):
        _mark(c, face._replace(icon=""), c.all)
    return drawn


def _mark(c: Canvas, face: CardFace, window: FRect) -> None:
    if face.spent:
        c.box(window, (*CARDBOARD, 170), radius=RADIUS - 3)
    if face.icon:
        c.disc((window.x + 11, window.y + 11), 10, NIGHT)
        c.icon(face.icon, (window.x + 11, window.y + 11), 14)


def upright(c: Canvas, face: CardFace, foot: float, margin: float = 0) -> None:
    """Paints a card's name and picture, with `foot` units for its rule and `margin` left blank."""
    _stock(c, face.paper)
    if _whole(c, face):
        return
    inside = c.all.inflate(-2 * _EDGE, -2 * _EDGE)
    one_line = c.fits(face.name, inside.move_to(h=16), display(12))
    head = inside.move_to(y=2, h=max(19 if one_line else 31, c.w / 8))
    title(c, face.name, head.inflate(4, 0), max(13, c.w / 11))
    _finish(c, face, FRect(inside.x, head.bottom, inside.w, inside.bottom - head.bottom - foot))
    if foot:
        gap = foot / 12
        area = FRect(inside.x, inside.bottom - foot + gap, inside.w, foot - gap + 2 - margin)
        largest = 17 if c.w > 260 else 14
        rule(c, face.words, area.inflate(6 - 2 * gap, 0), "centre", largest)


def window_in(area: FRect) -> FRect:
    """Returns a picture's place in an area. It is no taller than wide, so little is cropped."""
    return area.inflate(0, min(0, area.w - area.h))


def strip(c: Canvas, face: CardFace, form: Form = PLAIN, leads: tuple[int, int] = LEADS) -> None:
    """Paints a card as a strip: its picture at the left, then its name and its rule.

    It is too small to read a picture of a whole card on, so that shows only when it is enlarged.
    """
    _stock(c, face.paper)

    def beside(lead: float) -> FRect:
        return FRect(lead, 1, c.w - lead - run_in.MARGIN, c.h - 2)

    # On a card with a title, the picture is whole wherever the words leave it the width.
    lead = max(leads[form.is_titled], min(c.w / 3, (c.h - 6) * 4 / 3 + 9) * form.is_titled)
    if run_in.height(face.name, face.words, beside(lead + 4).w, c.scale, True, form) > c.h - 2:
        lead = leads[form.is_titled]
    area = beside(lead)
    if c.fits(face.name, area, SMALL_BOLD):
        window = window_in(FRect(3, 3, lead - 8, c.h - 6))
        c.picture(face.picture, window, RADIUS - 3)
        if face.spent:
            c.box(window, (*CARDBOARD, 170), radius=RADIUS - 3)
    else:
        # The picture gives way to a name that would otherwise be cut.
        area = c.all.inflate(-8, -2)
    run_in.paint(c, face.name, face.words, area, FAINT_PRINT if face.spent else PRINT, (), form)


def back(c: Canvas, deck: str) -> None:
    c.picture(Picture(f"cards/back/{deck}"), c.all, RADIUS)


def blank(c: Canvas, paper: Colour) -> None:
    _stock(c, paper)


def empty_place(c: Canvas) -> None:
    c.box(c.all, (255, 255, 255, 14), (255, 255, 255, 50), min(RADIUS, c.w * 0.06) + 2)
