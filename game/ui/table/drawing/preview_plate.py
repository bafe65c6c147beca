"""A preview's words, whole: what is certain in bold, and the rest in a dashed frame below."""

from __future__ import annotations

from pygame import FRect

from game.engine.templates import join
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item
from game.ui.kit.marks import dashes
from game.ui.kit.palette import GOLD
from game.ui.kit.text import BODY, SMALL, bold
from game.ui.kit.viewport import Viewport
from game.ui.layout.captions import caption_box
from game.ui.layout.regions import Regions
from game.ui.table.drawing.preview import Preview

PREVIEW = (22, 70, 120)
_LARGEST = 16
_CAPTION = 28
_SIDE, _TOP = 12, 4
_FRAME = 4
"""The space between the dashed frame and its words, above and below."""


def _heights(certain: str, uncertain: str, size: int, width: float, scale: float) -> list[float]:
    inner = width - 2 * _SIDE
    framed = text_height(uncertain, inner, BODY._replace(size=size), scale)
    return [text_height(certain, inner, bold(size), scale), framed and framed + 2 * _FRAME + 2]


def _paint(c: Canvas, certain: str, uncertain: str, size: int) -> None:
    c.box(c.all, PREVIEW, radius=12)
    above, below = _heights(certain, uncertain, size, c.w, c.scale)
    area = FRect(_SIDE, (c.h - above - below) / 2, c.w - 2 * _SIDE, above)
    if certain:
        c.text(certain, area, bold(size))
    if uncertain:
        frame = FRect(_SIDE / 3, area.bottom + 2, c.w - 2 * _SIDE / 3, below - 2)
        c.draw(look(dashes, 7, GOLD, 1), frame)
        words = area.move_to(y=frame.y + _FRAME, h=frame.h - 2 * _FRAME)
        c.text(uncertain, words, BODY._replace(size=size), GOLD)


def item(preview: Preview, regions: Regions, row: FRect, view: Viewport) -> Item:
    """Lays the words out in the reading place or, with none, up from a `row` of the foot.

    They take the largest type that fits. If even the smallest does not, the plate grows.
    """
    words = join(preview.certain), join(preview.uncertain)
    room, largest = regions.reading, round(_LARGEST * view.text_zoom)
    if regions.is_captioned:
        room, largest = caption_box(regions), _CAPTION
    elif not room.h:
        room = row.union(regions.status) if row.top >= regions.status.bottom else row
    for size in range(largest, SMALL.size - 1, -1):
        height = sum(_heights(*words, size, room.w, view.scale)) + 2 * _TOP
        if height <= room.h:
            break
    box = room.move_to(h=max(room.h, height))
    if room is not regions.reading:
        box.bottom = room.bottom
    return Item("prompt", look(_paint, *words, size), box, label=join(words), radius=12)
