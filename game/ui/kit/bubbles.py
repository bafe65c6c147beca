"""A card shown enlarged, or a note about a button."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.templates import lines_of
from game.framework.picture import Picture
from game.ui.kit.canvas import Canvas, text_height
from game.ui.kit.palette import FAINT_PRINT, GOLD, PAPER, PRINT, Colour
from game.ui.kit.text import BODY_ICONS, SMALL, SMALL_BOLD, Style, display, measure

WIDTH = 290
_PAD = 14
_PICTURE, _FACE = 170, 330
_STRIPE = 7


class Detail(NamedTuple):
    """All that a card says, for showing it enlarged."""

    title: str
    body: str = ""
    kicker: str = ""
    flavour: str = ""
    rule: str = ""
    origin: str = ""
    picture: Picture | None = None
    accent: Colour = GOLD
    key: str = ""
    """The usual key for what it describes."""

    def paragraphs(self) -> list[tuple[str, Style, Colour]]:
        origin = {"printed": "Printed card", "house": "House card"}.get(self.origin, "")
        link = "Right click opens its rule" if self.rule else ""
        found = [
            (self.kicker, SMALL_BOLD, FAINT_PRINT),
            (self.title, display(18), PRINT),
            *((line, BODY_ICONS, PRINT) for line in lines_of(self.body)),
            (self.flavour, SMALL, FAINT_PRINT),
            (" · ".join(filter(None, (origin, link))), SMALL_BOLD, FAINT_PRINT),
        ]
        return [paragraph for paragraph in found if paragraph[0]]

    def least_width(self, scale: float) -> float:
        """Returns the width that the card needs if no line is broken."""
        widths = [measure(words, style, scale) for words, style, _ in self.paragraphs()]
        return max(widths, default=0) + 2 * _PAD + 2

    def height(self, scale: float, width: float = WIDTH) -> float:
        inner = width - 2 * _PAD
        heights = [text_height(text, inner, style, scale) for text, style, _ in self.paragraphs()]
        gaps = 4 * (len(heights) - 1)
        return sum(heights) + gaps + 2 * _PAD + self.picture_height

    @property
    def picture_height(self) -> int:
        return 0 if not self.picture else _FACE if self.picture.is_face else _PICTURE


def detail(c: Canvas, card: Detail) -> None:
    y = float(_PAD)
    c.fill(c.all, PAPER)
    c.fill((0, 0, c.w, _STRIPE), card.accent)
    if card.picture:
        area = (7, _STRIPE + 5, c.w - 14, card.picture_height - 6)
        if not c.face(card.picture, area, 7):
            c.picture(card.picture, area, 7, top=card.picture.drawing.startswith("nodes/"))
        y += card.picture_height
    for words, style, colour in card.paragraphs():
        y += c.text(words, (_PAD, y + 2, c.w - 2 * _PAD + 1, c.h - y), style, colour) + 4
    c.round_off(12)
