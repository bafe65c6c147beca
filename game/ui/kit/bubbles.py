"""Painters for what floats over the table: enlarged cards, previews and refusals."""

from __future__ import annotations

from typing import NamedTuple

from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas, text_height
from game.ui.kit.palette import BAR, GOLD, INK, MUTED, Colour
from game.ui.kit.text import BODY_ICONS, SMALL, SMALL_BOLD, Style, display

WIDTH = 290
_PAD = 12
_PICTURE = 150


class Detail(NamedTuple):
    """All that a card says, for showing it enlarged."""

    title: str
    body: str = ""
    kicker: str = ""
    flavour: str = ""
    rule: str = ""
    origin: str = ""
    picture: str = ""
    accent: Colour = GOLD

    def paragraphs(self) -> list[tuple[str, Style, Colour]]:
        origin = {"printed": "Printed card", "house": "House card"}.get(self.origin, "")
        link = f"Right click opens rule {self.rule}" if self.rule else ""
        found = [
            (self.kicker, SMALL_BOLD, self.accent),
            (self.title, display(17), INK if self.kicker else self.accent),
            *((line, BODY_ICONS, INK) for line in self.body.split("\n")),
            (self.flavour, SMALL, MUTED),
            (" · ".join(filter(None, (origin, link))), SMALL_BOLD, MUTED),
        ]
        return [paragraph for paragraph in found if paragraph[0]]

    def height(self, scale: float, width: float = WIDTH) -> float:
        inner = width - 2 * _PAD
        heights = [text_height(text, inner, style, scale) for text, style, _ in self.paragraphs()]
        gaps = 4 * (len(heights) - 1)
        return sum(heights) + gaps + 2 * _PAD + (_PICTURE if self.picture else 0)


def detail(c: Canvas, card: Detail) -> None:
    y = float(_PAD)
    c.fill(c.all, BAR)
    if card.picture:
        c.illustrate(card.picture)
        ends = round((_PICTURE + _PAD) / c.h, 3)
        c.surface.blit(shapes.fade(c.surface.size, BAR, ends * 0.7, ends))
        y += _PICTURE
    for words, style, colour in card.paragraphs():
        y += c.text(words, (_PAD, y, c.w - 2 * _PAD + 1, c.h - y), style, colour) + 4
    c.round_off(10)
    c.box(c.all, None, card.accent, 10, 1.5)
