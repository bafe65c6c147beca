"""The strip that captions are written on. The table makes room for it, so it covers nothing."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import FRect

from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer
from game.ui.kit.marks import AIMED, BLAMED, FOCUS, Mark
from game.ui.kit.palette import GOLD, GREEN, INK, LINE, PANEL, Colour
from game.ui.kit.text import BOLD, PROSE, Style
from game.ui.table.regions import Regions
from game.ui.table.stage import Stage

SUBJECT = Mark(GREEN, 3, 210)
"""The ring on the pieces that the caption is about."""
_URGENT = (FOCUS, BLAMED, AIMED)
PAD = 14
_GAP = 3


def make_room(regions: Regions, height: float) -> Regions:
    def lowered(box: FRect) -> FRect:
        return FRect(box.x, box.y + height, box.w, box.h - height)

    return regions._replace(left=lowered(regions.left), felt=lowered(regions.felt))


def place(regions: Regions, height: float) -> FRect:
    """The banner lies directly under the top bar, even if another strip has made room too."""
    return FRect(regions.left.x, regions.top.bottom, regions.felt.right - regions.left.x, height)


def _paint_background(c: Canvas, progress: float) -> None:
    c.surface.fill(PANEL)
    c.fill((0, c.h - 3, c.w, 3), LINE)
    if progress:
        c.fill((0, c.h - 3, c.w * progress, 3), GREEN)
    c.make_opaque()


def background(box: FRect, progress: float) -> Item:
    return Item("banner", look(_paint_background, progress), box, Layer.PANEL)


def _paint_words(c: Canvas, say: str, ask: str, largest: int, colour: Colour) -> None:
    def styles(size: int) -> tuple[Style, Style]:
        return PROSE._replace(size=size), Style(BOLD.family, size)

    def fits(size: int) -> bool:
        plain, bold = styles(size)
        return c.height(say, c.w, plain) + c.height(ask, c.w, bold) <= c.h - _GAP

    plain, bold = styles(next(filter(fits, range(largest, BOLD.size, -1)), BOLD.size))
    used = c.text(say, c.all, plain, INK) + _GAP
    if ask:
        c.text(ask, (0, used, c.w, c.h - used), bold, colour)


def words(say: str, ask: str, box: FRect, size: int, colour: Colour = GOLD) -> Item:
    """Shows an explanation, with an instruction in bold under it."""
    return Item("caption", look(_paint_words, say, ask, size, colour), box)


def spotlight(stage: Stage, names: Iterable[str], lit: dict[str, Mark]) -> dict[str, Mark]:
    """The table's marks, with a ring on each of these pieces that is on show."""
    rings = {item.id: SUBJECT for name in names if (item := stage.named(name))}
    return lit | {name: ring for name, ring in rings.items() if lit.get(name) not in _URGENT}
