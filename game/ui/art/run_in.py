"""A card's name with its rule running on after it. The rule is painted whole, or left out."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.templates import part_of
from game.ui.kit import text
from game.ui.kit.canvas import Canvas, text_height
from game.ui.kit.palette import PRINT, Colour
from game.ui.kit.text import CARD_TEXT, SMALL, SMALL_BOLD, Style, bold

NAME = bold(13)
LINE = SMALL.leading
_SPACE = 6


class _Setting(NamedTuple):
    indent: float
    """The width that the name takes on the first line."""
    beside: str
    """The words that fit on the first line, after the name."""
    top: float
    below: str
    height: float


@lru_cache(maxsize=1024, typed=True)
def _set(name: str, words: str, width: float, style: Style, scale: float) -> _Setting:
    indent = text.measure(name, NAME, scale) + _SPACE
    top = LINE if indent - _SPACE <= width else text_height(name, width, SMALL_BOLD, scale)
    cut = 0
    if words and indent < width:
        room = int(width * scale)
        first = text.wrap(words, style, scale, room, room - int((width - indent) * scale)).lines[0]
        start = " ".join("".join(run.text for run in first).split())
        cut = len(start) if words.startswith(start) else 0
    below = part_of(words, cut + bool(cut))
    whole = top + text_height(below, width, style, scale)
    return _Setting(indent, part_of(words, 0, cut), top, below, whole)


def height(name: str, words: str, width: float, scale: float, icons: bool = False) -> float:
    """Returns the height that `paint` needs to show the rule, with its icons or without."""
    return _set(name, words, width - 1, CARD_TEXT if icons else SMALL, scale).height


def paint(
    c: Canvas, name: str, words: str, area: FRect, colour: Colour = PRINT, accent: Colour = ()
) -> bool:
    """Paints the name in `accent`, and the rule if all of it fits. Returns whether it did."""
    for style in (CARD_TEXT, SMALL) if words else ():
        indent, beside, top, below, tall = _set(name, words, area.w - 0.3, style, c.scale)
        # An icon is as tall as its line, so it has no leading to lose.
        if tall <= area.h + (not style.icons):
            y = area.y + (area.h - tall) / 2
            _name(c, name, FRect(area.x, y - 1, area.w, top + 2), accent or colour)
            if beside:
                c.text(beside, (area.x + indent, y, area.w - indent + 1, LINE), style, colour)
            if below:
                c.text(below, (area.x, y + top, area.w - 0.3, tall - top), style, colour)
            return True
    _name(c, name, area, accent or colour)
    return False


def _name(c: Canvas, name: str, area: FRect, colour: Colour) -> None:
    if not c.first_fit([(name, NAME)], area, colour, middle=True):
        c.name(name, area, SMALL_BOLD, colour)
