"""The parts that a form's rows are drawn with."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from game.engine.templates import join
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, PANEL, RAISED, RED, css, mix
from game.ui.kit.text import BODY, BODY_ICONS, BOLD, CARD_TEXT, SMALL, SMALL_BOLD, measure
from game.ui.kit.widgets import button, paint_button
from game.ui.screens.packs.remarks import Remark

HEIGHT, GAP, TOOL = 34, 5, 28
_PAD = 11
_ARROWS = {"up": "M30 59 50 39 70 59", "down": "M30 42 50 62 70 42"}
Press = Callable[[], None]


def _paint_entry(c: Canvas, name: str, words: str, is_marked: bool) -> None:
    c.box(c.all, RAISED if is_marked else CARD, GOLD if is_marked else LINE, width=1 + is_marked)
    area = c.all.inflate(-2 * _PAD, -4)
    if name:
        c.name(name, area.move_to(h=22) if words else area, BOLD)
        c.excerpt(words, area.move_to(y=area.y + 22, h=area.h - 22), SMALL, MUTED)
    elif not c.first_fit([(words, BODY_ICONS), (words, CARD_TEXT)], area, INK, middle=True):
        c.excerpt(words, area, SMALL)


def entry(
    item_id: str, name: str, words: str, box: FRect, press: Press, is_marked: bool = False
) -> Item:
    """Returns a wide button that shows a phrase, or a name with a line about it."""
    shown, label = look(_paint_entry, name, words, is_marked), join((name, words), ". ")
    return Item(item_id, shown, box, role="button", label=label, press=press)


def entry_height(name: str, words: str, width: float, scale: float) -> float:
    if name:
        return 46 if words else HEIGHT
    return max(HEIGHT, min(90, text_height(words, width - 2 * _PAD - 2, BODY_ICONS, scale) + 12))


def _paint_offer(c: Canvas, words: str, is_wide: bool) -> None:
    c.box(c.all, PANEL, mix(LINE, PANEL, 0.15), 8 if is_wide else c.h / 2)
    c.icon("plus", (16, c.h / 2), 11, 190)
    c.name(words, (27, 0, c.w - 32, c.h), BODY if is_wide else SMALL_BOLD, MUTED)


def offer(item_id: str, words: str, box: FRect, press: Press, is_wide: bool = False) -> Item:
    """Returns a quiet button that adds something."""
    shown, radius = look(_paint_offer, words, is_wide), 8 if is_wide else box.h / 2
    label = words if is_wide else f"Add: {words}"
    return Item(item_id, shown, box, role="button", label=label, press=press, radius=radius)


def offer_width(words: str, scale: float) -> float:
    return measure(words, SMALL_BOLD, scale) + 42


def _paint_arrow(c: Canvas, path: str, is_on: bool) -> None:
    paint_button(c, "", "plain" if is_on else "off")
    pen = f'stroke="{css(INK if is_on else LINE)}" stroke-width="8" stroke-linecap="round"'
    c.markup(f'<path d="{path}" fill="none" stroke-linejoin="round" {pen}/>')


def tool(
    item_id: str, icon: str, name: str, box: FRect, press: Press | None, key: str = ""
) -> Item:
    """Returns a round button with an icon, which is named when it is pointed at."""
    item = button(item_id, "", box, press, icon=icon, tip=Detail(name, key=key))
    item.label = name
    if icon in _ARROWS:
        item.look = look(_paint_arrow, _ARROWS[icon], bool(press))
    return item


def _paint_remark(c: Canvas, remark: Remark) -> None:
    c.box(c.all, PANEL, radius=4)
    c.icon("warning", (9, 10), 15)
    area, colour = FRect(24, 1, c.w - 24, c.h), GOLD if remark.is_warning else RED
    if not c.first_fit([(remark.words, BODY)], area, colour):
        c.excerpt(remark.words, area, SMALL, colour)


def note(item_id: str, remark: Remark, at: FRect, scale: float) -> Item:
    box = at.move_to(h=min(90, text_height(remark.words, at.w - 26, BODY, scale) + 3))
    return Item(item_id, look(_paint_remark, remark), box, Layer.PIECE, label=str(remark))


def history_tools(row: FRect, undo: Press | None, redo: Press | None) -> list[Item]:
    first, second = (
        row.move_to(w=row.h - 2, h=row.h - 2),
        FRect(row.right - row.h + 2, row.y, row.h - 2, row.h - 2),
    )
    return [
        tool("tool:undo", "undo", "Undo", first, undo, "ctrl+z"),
        tool("tool:redo", "redo", "Redo", second, redo, "ctrl+y"),
    ]
