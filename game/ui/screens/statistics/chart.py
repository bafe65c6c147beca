"""The latest games as bars. A bar's direction and fill tell its result, so colour is not needed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pygame import FRect

from game.engine.templates import say
from game.storage.records import Record, Win
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import BAR, GOLD, LINE, MUTED, RED
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import caption, label, sheet
from game.ui.screens.statistics import wording

Fill = Literal["solid", "hollow", "striped"]
_KEY: dict[Fill, str] = {"solid": "Won", "hollow": "Help or own dice", "striped": "Lost"}
_NARROWEST, _WIDEST = 22, 56
"""The limits on the width that a game takes."""
_AXIS = 84
"""The width of the labels at the left."""
_ABOVE = 0.64
"""The share of the plot that is above the line."""
_SHORTEST = 6


def items(games: Sequence[Record], area: FRect) -> list[Item]:
    inside = area.inflate(-32, -20)
    plot = FRect(inside.x + _AXIS, inside.y + 34, inside.w - _AXIS, inside.h - 40)
    shown = games[-int(plot.w // _NARROWEST) :]
    columns = grid(plot, max(len(shown), int(plot.w // _WIDEST)), gap=0)
    top = _round_up(max(map(_score, shown)), 500)
    longest = _round_up(max((g.turns for g in shown if not isinstance(g, Win)), default=0), 10)
    head = say("Your last {n:game|# games}", n=len(shown))
    found = [sheet(area), caption(head, inside.move_to(w=200, h=22))]
    found.append(Item("chart:key", look(_paint_key), FRect(inside.right - 300, inside.y, 300, 22)))
    found.append(Item("chart:lines", look(_paint_lines), plot))
    marks = {0: f"{top:,} points", _ABOVE / 2: f"{top // 2:,}", _ABOVE: "0", 1: f"{longest} turns"}
    for share, words in marks.items():
        box = FRect(inside.x - 6, plot.y + plot.h * share - 8, _AXIS - 2, 16)
        found.append(label(words, box, SMALL, MUTED, "right"))
    for index, (game, column) in enumerate(zip(shown, columns, strict=False)):
        if isinstance(game, Win):
            bar = look(_paint_column, "hollow" if game.is_marked else "solid", _score(game) / top)
        else:
            bar = look(_paint_column, "striped", game.turns / longest)
        about = Detail(wording.title(game), wording.in_full(game), wording.day(game.date))
        found.append(Item(f"bar:{index}", bar, column, detail=about))
    return found


def _score(game: Record) -> int:
    return (game.score or 0) if isinstance(game, Win) else 0


def _round_up(value: int, step: int) -> int:
    return max(1, -(-value // step)) * step


def paint_bar(c: Canvas, box: FRect, fill: Fill) -> None:
    if fill == "solid":
        c.box(box, GOLD, radius=2)
        return
    c.box(box, BAR, GOLD if fill == "hollow" else RED, 2, 2 if fill == "hollow" else 1)
    if fill == "striped":
        for x in range(3, int(box.w) - 2, 4):
            c.fill((box.x + x, box.y, 1, box.h), RED)


def _paint_column(c: Canvas, fill: Fill, share: float) -> None:
    line, is_down = c.h * _ABOVE, fill == "striped"
    height = max(_SHORTEST, share * ((c.h - line if is_down else line) - 2))
    top = line + 2 if is_down else line - 1 - height
    paint_bar(c, FRect(c.w * 0.15, top, c.w * 0.7, height), fill)


def _paint_lines(c: Canvas) -> None:
    for y in (0, c.h * _ABOVE / 2, c.h - 1):
        c.fill((0, y, c.w, 1), LINE)
    c.fill((0, c.h * _ABOVE, c.w, 1), MUTED)


def _paint_key(c: Canvas) -> None:
    for x, (fill, words) in zip((30, 100, 230), _KEY.items(), strict=True):
        paint_bar(c, FRect(x, 3, 12, 16), fill)
        c.text(words, (x + 18, 0, min(110, c.w - x - 18), c.h), SMALL, MUTED, middle=True)
