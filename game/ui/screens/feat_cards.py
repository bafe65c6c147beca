"""A feat as a card, for the ending and the statistics."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from game.content.feats import Feat
from game.framework.picture import Picture
from game.ui.art import cards
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import CARD, FAINT_PRINT, INK, LINE, MUTED, NIGHT, PAPER, PRINT
from game.ui.kit.text import BODY, SMALL, SMALL_BOLD, display
from game.ui.kit.widgets import do_nothing

_EDGE = 4
_TALL = 80
"""The height from which a card always has room for its deed."""


def items(
    feat: Feat, box: FRect, note: str, is_earned: bool, press: Callable[[], None] = do_nothing
) -> list[Item]:
    """Returns the card and, apart from it so that the words need not wait, its picture."""
    face = look(_paint_card, feat.name, feat.deed, note, is_earned)
    picture = look(_paint_picture, Picture(feat.picture), is_earned)
    card = Item(f"feat:{feat.name}", face, box, role="card", label=feat.name, press=press)
    card.text = f"{feat.deed} {note}."
    if box.h < _TALL:
        card.detail = Detail(feat.name, feat.deed, note)
    return [card, Item(f"picture:{feat.name}", picture, _window(box), Layer.PIECE)]


def _window(box: FRect) -> FRect:
    side = box.h - 2 * _EDGE
    return FRect(box.x + _EDGE, box.y + _EDGE, min(side * 4 / 3, box.w * 0.28), side)


def _paint_card(c: Canvas, name: str, deed: str, note: str, is_earned: bool) -> None:
    ink, faint = (PRINT, FAINT_PRINT) if is_earned else (INK, MUTED)
    if is_earned:
        cards.blank(c, PAPER)
    else:
        c.box(c.all, CARD, LINE)
    left = _window(c.all).right + 10
    head = FRect(left, 5, c.w - left - 8, 22)
    if c.h >= _TALL:
        body, small = head.move_to(y=28, h=c.h - 50), head.move_to(y=c.h - 22, h=16)
    else:
        body = head.move_to(y=c.h - 22, h=18)
        # Without room for the deed, the other two lines are centred.
        small = head.move_to(y=4 if c.fits(deed, body, SMALL) else 12, h=16)
        head.y = small.bottom
    c.name(note, small, SMALL_BOLD, faint)
    size = next((n for n in (17, 16, 15) if c.fits(name, head, display(n))), 14)
    c.name(name, head, display(size), ink)
    c.first_fit([(deed, BODY), (deed, SMALL)], body, ink)


def _paint_picture(c: Canvas, picture: Picture, is_earned: bool) -> None:
    c.picture(picture, c.all, cards.RADIUS - 3)
    if is_earned:
        c.disc((15, 15), 11, NIGHT)
        c.icon("check", (15, 15), 14)
    else:
        c.box(c.all, (*NIGHT, 150), radius=cards.RADIUS - 3)
