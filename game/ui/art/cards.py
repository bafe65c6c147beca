"""Painters for the illustrated cards. A card keeps its picture and its name at any size."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.framework.cards import Card
from game.framework.picture import Picture
from game.ui.art import boards
from game.ui.art.boards import WellFace
from game.ui.art.colours import CARDBOARD
from game.ui.kit import svg, text
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.palette import NIGHT, PAPER, PRINT, Colour, mix
from game.ui.kit.text import BODY_ICONS, CARD_TEXT, PROSE, SMALL, SMALL_BOLD, Line, bold, display

RADIUS = 8
_EDGE = 4


class CardFace(NamedTuple):
    picture: Picture
    name: str
    formula: Line = ()
    words: str = ""
    """The text, which is shown in place of the formula if there is room or no formula."""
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
    sizes += [(name, SMALL), (name, SMALL._replace(size=11))]
    if not c.first_fit(sizes, area, PRINT, align, True):
        c.name(name, area, SMALL_BOLD, PRINT, align)


def rule(c: Canvas, words: str, area: FRect, align: Align = "left", largest: int = 14) -> float:
    """Paints a card's whole `text()` as large as fits, or none of it. Returns its height."""
    sizes = range(largest, SMALL.size - 1, -1)
    styles = [*(CARD_TEXT._replace(size=size) for size in sizes), SMALL]
    return c.first_fit([(words, style) for style in styles], area, PRINT, align)


def _says(c: Canvas, face: CardFace, area: FRect, align: Align) -> None:
    styles = (PROSE._replace(icons=True), BODY_ICONS, CARD_TEXT, SMALL)[
        (area.w < 240) + (area.w < 150) :
    ]
    if c.first_fit([(face.words, style) for style in styles], area, PRINT, align):
        return
    if face.formula:
        c.formula(face.formula, area, SMALL_BOLD, PRINT, align)
    else:
        c.excerpt(face.words, area, SMALL, PRINT, align)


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
        _says(
            c,
            face,
            FRect(
                inside.x + gap - 3,
                inside.bottom - foot + gap,
                inside.w - 2 * gap + 6,
                foot - gap + 2 - margin,
            ),
            "centre",
        )


def sideways(c: Canvas, face: CardFace) -> None:
    """Its picture at the left. A small one has its name across the top.

    It is too small to read a whole face on, so that shows only when the card is enlarged.
    """
    _stock(c, face.paper)
    small, gap = c.h < 70, 4 if c.w < 200 else 8
    window = FRect(3, 17 if small else 3, c.w * (0.22 if small else 0.36), 0)
    _finish(c, face, window.move_to(h=c.h - window.y - 3))
    area = FRect(window.right + gap, gap - 2, c.w - window.right - gap - 2, c.h - gap + 1)
    head = FRect(5, 1, c.w - 8, 16) if small else area.move_to(h=21)
    title(c, face.name, head, head.h / 1.25, "left")
    _says(c, face, area.move_to(y=head.bottom, h=area.bottom - head.bottom), "left")


def with_well(c: Canvas, face: CardFace, well: WellFace) -> None:
    """Paints an upright card whose foot holds a well, with the formula beside it."""
    hollow = socket_on(c.all)
    _stock(c, face.paper)
    if _whole(c, face):
        boards.socket(c, well, hollow)
        return
    upright(c, face._replace(formula=(), words=""), hollow.h + 3)
    boards.socket(c, well, hollow)
    area = FRect(hollow.right + 3, hollow.y, c.w - hollow.right - 5, hollow.h)
    style = bold(13 if c.w > 120 else 12)
    lines = text.flow(face.formula, style, c.scale, round(area.w * c.scale), 2)
    tall = min(len(lines), int(area.h // style.leading)) * style.leading
    c.formula(face.formula, area.move_to(h=tall).move(0, (area.h - tall) / 2), style, PRINT)


def socket_on(card: FRect) -> FRect:
    side = min(card.w * 0.32, card.h * 0.33)
    return FRect(card.x + card.w * 0.04, card.bottom - card.w * 0.04 - side, side, side)


def back(c: Canvas, deck: str) -> None:
    c.picture(Picture(f"cards/back/{deck}"), c.all, RADIUS)


def blank(c: Canvas, paper: Colour) -> None:
    _stock(c, paper)


def empty_place(c: Canvas) -> None:
    c.box(c.all, (255, 255, 255, 14), (255, 255, 255, 50), min(RADIUS, c.w * 0.06) + 2)
