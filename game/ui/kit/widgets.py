"""A small widget set: each function makes items for a screen to lay out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, chain
from typing import Literal, TypeVar

from pygame import FRect

from game.ui.kit import text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Align, Canvas, look
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.palette import BAR, CARD, GOLD, INK, LINE, MUTED, NIGHT, PANEL, RAISED, Colour, mix
from game.ui.kit.text import BODY, BOLD, SMALL_BOLD, Style

T = TypeVar("T")
_LONGEST = 1000
_BUTTON_GAP = 4
Tone = Literal["plain", "main", "chosen", "off"]
_TONES: dict[Tone, tuple[Colour, Colour, Colour]] = {
    "plain": (CARD, LINE, INK),
    "main": (GOLD, GOLD, NIGHT),
    "chosen": (RAISED, GOLD, GOLD),
    "off": (BAR, mix(LINE, BAR, 0.4), MUTED),
}


def do_nothing() -> None:
    """The callback of an item that can be pressed but has no effect of its own."""


def paint_button(c: Canvas, words: str, tone: Tone, icon: str = "") -> None:
    fill, border, colour = _TONES[tone]
    c.box(c.all, fill, border, 8 if words else c.h / 2, 2 if tone == "chosen" else 1)
    area = c.all.inflate(-12, -2)
    if icon:
        middle, alpha = (18 if words else c.w / 2, c.h / 2), 110 if tone == "off" else 255
        c.icon(icon, middle, min(18, c.h * 0.66), alpha)
        area = FRect(30, 1, c.w - 36, c.h - 2)
    if words:
        c.name(words, area, text.display(17) if c.h >= 44 else BOLD, colour, "centre")


def button(
    item_id: str,
    words: str,
    box: FRect,
    press: Callable[[], None] | None,
    tone: Tone = "plain",
    icon: str = "",
    tip: Detail | None = None,
    layer: Layer = Layer.CARD,
) -> Item:
    """Returns a button. One without a callback is shown switched off."""
    shown = look(paint_button, words, tone if press else "off", icon)
    radius = 8 if words else box.h / 2
    return Item(item_id, shown, box, layer, "button", words, press=press, detail=tip, radius=radius)


def button_width(words: str, scale: float) -> float:
    return text.measure(words, BOLD, scale) + 28


def button_cells(labels: Sequence[str], row: FRect, scale: float, zoom: float = 1) -> list[FRect]:
    """Shares a row among buttons by the width of their words, once magnified by `zoom`."""
    widths = [button_width(words, scale * zoom) * zoom for words in labels]
    spare = (row.w + _BUTTON_GAP - sum(widths)) / len(widths)
    lefts = accumulate((width + spare for width in widths), initial=row.x)
    return [
        row.move_to(x=x, w=width + spare - _BUTTON_GAP)
        for x, width in zip(lefts, widths, strict=False)
    ]


def _paint_label(
    c: Canvas, words: str, style: Style, colour: Colour, align: Align, mid: bool
) -> None:
    c.text(words, c.all, style, colour, align, mid)


def label(
    words: str,
    box: FRect,
    style: Style = BODY,
    colour: Colour = INK,
    align: Align = "left",
    middle: bool = False,
) -> Item:
    shown = look(_paint_label, words, style, colour, align, middle)
    return Item(f"label:{box.x:.0f},{box.y:.0f}", shown, box.inflate(1, 1), label=words)


def _paint_line(c: Canvas, words: str, style: Style, colour: Colour, align: Align) -> None:
    c.name(words, c.all, style, colour, align)


def line(
    words: str, box: FRect, style: Style = BODY, colour: Colour = INK, align: Align = "left"
) -> Item:
    """Returns one line of a user's words, cut short if they do not fit."""
    shown = look(_paint_line, words, style, colour, align)
    return Item(f"label:{box.x:.0f},{box.y:.0f}", shown, box, label=words)


def _paint_excerpt(c: Canvas, words: str, style: Style, colour: Colour) -> None:
    starts = (f"{words[:n].rstrip()}…" for n in range(min(len(words), _LONGEST) - 10, 0, -10))
    c.first_fit(((start, style) for start in chain([words], starts)), c.all, colour)


def excerpt(words: str, box: FRect, style: Style = BODY, colour: Colour = INK) -> Item:
    """Returns as much of a user's words as there is room for."""
    shown = look(_paint_excerpt, words[: 2 * _LONGEST], style, colour)
    return Item(f"excerpt:{box.x:.0f},{box.y:.0f}", shown, box, label=words[:_LONGEST])


def _paint_sheet(c: Canvas, rim: Colour) -> None:
    c.box(c.all, PANEL, rim, 14, 1.5)


def sheet(box: FRect, rim: Colour = LINE) -> Item:
    return Item(f"sheet:{box.x:.0f},{box.y:.0f}", look(_paint_sheet, rim), box, Layer.PANEL)


def choices(
    item_id: str,
    area: FRect,
    options: Sequence[tuple[T, str]],
    chosen: T,
    choose: Callable[[T], None],
) -> list[Item]:
    """Returns a row of buttons, of which one is chosen."""
    items = []
    for (value, words), box in zip(options, grid(area, len(options)), strict=True):
        tone: Tone = "chosen" if value == chosen else "plain"
        item = button(f"{item_id}:{value}", words, box, partial(choose, value), tone)
        items.append(replace(item, is_chosen=value == chosen))
    return items


def caption(words: str, box: FRect) -> Item:
    return label(words.upper(), box, SMALL_BOLD, MUTED, middle=True)


def _paint_heading(c: Canvas, words: str, colour: Colour, align: Align) -> None:
    sizes = [(words, text.display(size)) for size in (int(c.h / 1.3), 20) if size * 1.25 <= c.h]
    if not c.first_fit(sizes, c.all, colour, align, True):
        c.name(words, c.all, BOLD, colour, align)


def heading(words: str, box: FRect, colour: Colour = INK, align: Align = "left") -> Item:
    """Returns a heading whose text is as large as the box allows."""
    shown = look(_paint_heading, words, colour, align)
    return Item(f"heading:{box.x:.0f},{box.y:.0f}", shown, box, label=words)
