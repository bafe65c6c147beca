"""A month of days, each marked with whether its task was won and its puzzle solved."""

from __future__ import annotations

import calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import BAR, CARD, GOLD, GREEN, INK, LINE, MUTED, NIGHT, RAISED, Colour
from game.ui.kit.text import SMALL, SMALL_BOLD, display
from game.ui.kit.widgets import label

_NAMES, _KEY, _MARK, _TALL = 24, 26, 12, 56
_TASK, _PUZZLE = "Task won", "Puzzle solved"


class Results(NamedTuple):
    has_won_task: bool
    has_solved_puzzle: bool


def in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def months_on(day: date, months: int) -> date:
    """Returns the same day of another month, or the last day of a shorter one."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def items(
    area: FRect,
    chosen: date,
    today: date,
    results: Callable[[date], Results],
    choose: Callable[[date], None],
) -> list[Item]:
    """Lays out the month of the chosen day. A day after `today` cannot be pressed."""
    names = zip(calendar.day_abbr, grid(area.move_to(h=_NAMES), 7), strict=True)
    found = [label(name, box, SMALL_BOLD, MUTED, "centre") for name, box in names]
    first, count = calendar.monthrange(chosen.year, chosen.month)
    weeks = -(-(first + count) // 7)
    cells = grid(area.move_to(y=area.y + _NAMES, h=area.h - _NAMES - _KEY - 12), 7, weeks)
    for number, box in zip(range(1, count + 1), cells[first:], strict=False):
        day = chosen.replace(day=number)
        if day > today:
            found.append(Item(f"day:{day}", look(_paint_future, number), box))
            continue
        done = results(day)
        said = [in_words(day), *[_TASK] * done.has_won_task, *[_PUZZLE] * done.has_solved_puzzle]
        shown = look(_paint_day, number, done, day == chosen, day == today)
        item = Item(f"day:{day}", shown, box, role="button", label=". ".join(said), radius=8)
        item.press, item.is_chosen = partial(choose, day), day == chosen
        found.append(item)
    key = area.move_to(y=area.bottom - _KEY, h=_KEY)
    return [*found, Item("key", look(_paint_key), key)]


def _number(c: Canvas, number: int, ink: Colour, fill: Colour | None = None) -> FRect:
    """Paints a day's number, smaller in a low cell, and returns the row that it takes."""
    row, size = (FRect(0, 6, c.w, 26), 18) if c.h >= _TALL else (FRect(0, 1, c.w, 19), 14)
    if fill:
        c.box(row.inflate(2 * size - c.w, -2), fill, radius=row.h / 2)
    c.name(str(number), row, display(size), ink, "centre")
    return row


def _paint_future(c: Canvas, number: int) -> None:
    c.box(c.all, BAR, radius=8)
    _number(c, number, MUTED)


def _paint_day(c: Canvas, number: int, done: Results, is_chosen: bool, is_today: bool) -> None:
    c.box(c.all, RAISED if is_chosen else CARD, GOLD if is_chosen else LINE, 8, 1 + is_chosen)
    head = _number(c, number, NIGHT if is_today else INK, GOLD if is_today else None)
    y, radius = (c.h + head.bottom - 2) / 2, min(_MARK, (c.h - head.bottom) / 2 + 1, c.w / 4 - 2)
    _mark(c, (c.w / 2 - radius - 1, y), "flag", GOLD if done.has_won_task else None, radius)
    _mark(c, (c.w / 2 + radius + 1, y), "check", GREEN if done.has_solved_puzzle else None, radius)


def _mark(
    c: Canvas, centre: Point, icon: str, colour: Colour | None, radius: float = _MARK
) -> None:
    """Paints a badge, or with no colour the empty place for one."""
    if colour is None:
        c.disc(centre, radius / 4, LINE)
        return
    c.disc(centre, radius, colour)
    c.disc(centre, radius * 5 / 6, NIGHT)
    c.icon(icon, centre, radius + 1)


def _paint_key(c: Canvas) -> None:
    for x, icon, colour, words in ((-130, "flag", GOLD, _TASK), (10, "check", GREEN, _PUZZLE)):
        _mark(c, (c.w / 2 + x + 12, c.h / 2), icon, colour)
        c.name(words, FRect(c.w / 2 + x + 30, 0, 100, c.h), SMALL, MUTED)
