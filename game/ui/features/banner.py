"""The strip that captions are written on, above the planet or, in large text, the boards."""

from __future__ import annotations

from pygame import FRect

from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import body_zoom
from game.ui.kit.palette import GOLD, GREEN, INK, LINE, PANEL, Colour
from game.ui.kit.text import BOLD, PROSE, SMALL, Style
from game.ui.layout.components import reading
from game.ui.layout.regions import GAP, Regions

PAD = 14
_GAP = 3


def zoom_of(regions: Regions) -> float:
    """Returns how much a caption and its buttons grow."""
    return body_zoom(regions.text_zoom) if regions.is_folded else 1


def in_column(regions: Regions, height: float) -> Regions:
    """Returns the regions with room for a caption above the boards, and not above the planet."""
    left = regions.left
    left = left.move_to(y=left.y + height, h=left.h - height)
    return regions._replace(left=left, right=left if regions.is_folded else regions.right)


def above_column(regions: Regions, height: float) -> FRect:
    """Returns the room that `in_column` has made."""
    return regions.left.move_to(y=regions.left.y - height, h=height - GAP)


def place(regions: Regions, height: float) -> FRect:
    if regions.is_folded:
        return above_column(regions, height)
    return FRect(regions.felt.x, regions.area.y + 6, regions.felt.w, height - 6)


def _paint_background(c: Canvas, progress: float) -> None:
    c.box(c.all, PANEL, LINE, 12)
    c.fill((12, c.h - 4, c.w - 24, 2), LINE if progress else PANEL)
    if progress:
        c.fill((12, c.h - 5, (c.w - 24) * progress, 3), GREEN)


def background(box: FRect, progress: float) -> Item:
    shown = look(_paint_background, progress)
    # It is flat, since an edge or a shadow would reach the felt and show in a cropped picture.
    return Item(reading.BANNER, shown, box, Layer.PANEL, "board", "Caption")


def _paint_words(c: Canvas, say: str, ask: str, largest: int, colour: Colour) -> None:
    def styles(size: int) -> tuple[Style, Style]:
        return PROSE._replace(size=size), Style(BOLD.family, size)

    def fits(size: int) -> bool:
        plain, bold = styles(size)
        return c.height(say, c.w, plain) + c.height(ask, c.w, bold) <= c.h - _GAP

    plain, bold = styles(next(filter(fits, range(largest, SMALL.size, -1)), SMALL.size))
    used = c.text(say, c.all, plain, INK) + _GAP
    if ask:
        c.text(ask, (0, used, c.w, c.h - used), bold, colour)


def words(say: str, ask: str, box: FRect, size: int, colour: Colour = GOLD) -> Item:
    """Returns a caption: an explanation, with an instruction in bold under it."""
    shown = look(_paint_words, say, ask, size, colour)
    return Item("caption", shown, box, label=f"{say} {ask}".strip())
