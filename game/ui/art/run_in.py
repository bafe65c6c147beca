"""A card's name with its rule running on after it. The rule is painted whole, or left out."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import FRect

from game.engine.templates import part_of
from game.ui.art.colours import DONE
from game.ui.kit import text
from game.ui.kit.canvas import Canvas, text_height
from game.ui.kit.palette import PRINT, Colour
from game.ui.kit.text import CARD_TEXT, SMALL, SMALL_BOLD, Style, bold, display

NAME, TITLE = bold(13), display(14)
LINE = SMALL.leading
MARGIN = 5
"""The width to leave blank between the words and the right edge of their card."""
_SPACE, _DOT, _TITLE_LINE = 6, 14, 17
_INKS = {"met": PRINT, "unmet": (158, 18, 44), "idle": (122, 66, 0)}


class Tick(NamedTuple):
    """A few words on how an action stands now: a need, met or not, or that it would be idle."""

    words: str
    kind: Literal["met", "unmet", "idle"] = "unmet"


class Form(NamedTuple):
    ticks: tuple[Tick, ...] = ()
    is_titled: bool = False
    """Whether the name is a heading, with the rule on the lines below it."""


PLAIN = Form()


class _Setting(NamedTuple):
    name: FRect
    parts: tuple[tuple[Tick | str, FRect], ...]
    """The ticks and the pieces of the rule, in the order in which they are read."""
    height: float


def _start(words: str, indent: float, width: float, style: Style, scale: float) -> int:
    """Returns how many characters of the words, in whole words, fit on a line after the indent."""
    if not words or indent >= width:
        return 0
    room = int(width * scale)
    first = text.wrap(words, style, scale, room, room - int((width - indent) * scale)).lines[0]
    start = " ".join("".join(run.text for run in first).split())
    return len(start) if words.startswith(start) else 0


@lru_cache(maxsize=2048, typed=True)
def _set(name: str, words: str, form: Form, width: float, style: Style, scale: float) -> _Setting:
    wide = text.measure(name, TITLE if form.is_titled else NAME, scale)
    tall = _TITLE_LINE if form.is_titled else LINE
    head = FRect(0, 0, wide, tall)
    if wide > width:
        head.size = width, text_height(name, width, SMALL_BOLD, scale)
    last, parts = head, list[tuple[Tick | str, FRect]]()

    def add(each: Tick) -> FRect:
        wide = min(width, _DOT + text.measure(each.words, SMALL, scale) + 1)
        box = FRect(0, last.bottom, wide, text_height(each.words, wide - _DOT, SMALL, scale))
        if last.right + _SPACE + wide <= width:
            box.bottomleft = last.right + _SPACE, last.bottom
        parts.append((each, box))
        return box

    for tick in form.ticks:
        last = last if tick.kind == "idle" else add(tick)
    left = last.right + _SPACE
    if cut := 0 if form.is_titled else _start(words, left, width, style, scale):
        beside = part_of(words, 0, cut)
        last = FRect(left, last.bottom - LINE, text.measure(beside, style, scale), LINE)
        parts.append((beside, last.move_to(w=width - left + 1)))
    if below := part_of(words, cut + bool(cut)):
        block = text.wrap(below, style, scale, int(width * scale) + 1).lines
        parts.append((below, rest := FRect(0, last.bottom, width, len(block) * LINE)))
        last = rest.move_to(w=text.line_width(block[-1], style, scale) / scale)
    # What would come of the rule is said after it.
    for tick in form.ticks:
        last = add(tick) if tick.kind == "idle" else last
    return _Setting(head, tuple(parts), last.bottom)


def height(
    name: str, words: str, width: float, scale: float, icons: bool = False, form: Form = PLAIN
) -> float:
    """Returns the height that `paint` needs to show the rule, with its icons or without."""
    return _set(name, words, form, width - 1, CARD_TEXT if icons else SMALL, scale).height


def paint(
    c: Canvas,
    name: str,
    words: str,
    area: FRect,
    colour: Colour = PRINT,
    accent: Colour = (),
    form: Form = PLAIN,
) -> bool:
    """Paints the name in `accent`, and the rule if all of it fits. Returns whether it did."""
    heading = TITLE if form.is_titled else NAME
    for style in (CARD_TEXT, SMALL) if words or form.ticks else ():
        setting = _set(name, words, form, area.w - 0.3, style, c.scale)
        # An icon is as tall as its line, so it has no leading to lose.
        if setting.height <= area.h + (not style.icons):
            at = area.x, area.y + (area.h - setting.height) / 2
            head = setting.name.move(at).inflate(0, 2).move_to(w=area.w)
            _name(c, name, head, heading, accent or colour)
            for part, box in setting.parts:
                if isinstance(part, Tick):
                    _tick(c, part, box.move(at))
                else:
                    c.text(part, box.move(at), style, colour)
            return True
    _name(c, name, area, heading, accent or colour)
    return False


def _name(c: Canvas, name: str, area: FRect, style: Style, colour: Colour) -> None:
    if not c.first_fit([(name, style)], area, colour, middle=True):
        c.name(name, area, SMALL_BOLD, colour)


def _tick(c: Canvas, tick: Tick, box: FRect) -> None:
    x, y, ink = box.x + 5.5, box.y + LINE / 2, _INKS[tick.kind]
    if tick.kind == "idle":
        c.disc((x, y), 5.5, ink, 1.5)
        c.fill((x - 2.5, y - 0.75, 5, 1.5), ink)
    else:
        c.disc((x, y), 5.5, DONE if tick.kind == "met" else ink)
        c.icon("check" if tick.kind == "met" else "close", (x, y), 8)
    c.text(tick.words, box.move_to(x=box.x + _DOT, w=box.w - _DOT), SMALL, ink)
