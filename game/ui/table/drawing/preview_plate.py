"""A preview's words, whole: what is certain in bold, and the rest in a dashed frame below."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.engine.templates import join
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item
from game.ui.kit.marks import dashes
from game.ui.kit.palette import GOLD
from game.ui.kit.text import BODY, SMALL, bold
from game.ui.kit.viewport import Viewport
from game.ui.layout.components.reading import Kept, clearest
from game.ui.layout.regions import Regions
from game.ui.table.drawing.preview import Preview

PREVIEW = (22, 70, 120)
_SIDE, _TOP = 12, 2
_FRAME = 3
"""The space between the dashed frame and its words, above and below."""


def _heights(certain: str, uncertain: str, size: int, width: float, scale: float) -> list[float]:
    inner = width - 2 * _SIDE
    framed = text_height(uncertain, inner, BODY._replace(size=size), scale)
    return [text_height(certain, inner, bold(size), scale), framed and framed + 2 * _FRAME + 2]


def _paint(c: Canvas, certain: str, uncertain: str, size: int) -> None:
    c.box(c.all, PREVIEW, radius=8)
    above, below = _heights(certain, uncertain, size, c.w, c.scale)
    area = FRect(_SIDE, (c.h - above - below) / 2, c.w - 2 * _SIDE, above)
    if certain:
        c.text(certain, area, bold(size))
    if uncertain:
        frame = FRect(_SIDE / 3, area.bottom + 2, c.w - 2 * _SIDE / 3, below - 2)
        c.draw(look(dashes, 7, GOLD, 1), frame)
        words = area.move_to(y=frame.y + _FRAME, h=frame.h - 2 * _FRAME)
        c.text(uncertain, words, BODY._replace(size=size), GOLD)


def _item(preview: Preview, box: FRect, size: int) -> Item:
    words = join(preview.certain), join(preview.uncertain)
    return Item("prompt", look(_paint, *words, size), box, label=join(words), radius=8)


def _height(preview: Preview, size: int, width: float, scale: float) -> float:
    words = join(preview.certain), join(preview.uncertain)
    return sum(_heights(*words, size, width, scale)) + 2 * _TOP


def within(preview: Preview, box: FRect, largest: int, least: int, scale: float) -> Item | None:
    """Fills a box with the words in the largest type that fits, or returns None if none does."""
    for size in range(largest, least - 1, -1):
        if _height(preview, size, box.w, scale) <= box.h:
            return _item(preview, box, size)
    return None


def over_column(
    preview: Preview, regions: Regions, view: Viewport, subject: FRect, kept: Kept
) -> Item:
    """Lays the words over the end of a column, on a plate as tall as they need."""

    def height(size: int, width: float) -> float:
        return _height(preview, size, width, view.scale) + _SIDE

    for size in range(round(BODY.size * view.text_zoom), SMALL.size - 1, -1):
        if height(size, regions.left.w) <= regions.left.h:
            break
    return _item(preview, clearest(regions, partial(height, size), subject, kept), size)
