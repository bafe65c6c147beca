"""Fits wells and cards into a column as strips. Where room is short, some leave out their rule."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.art import run_in
from game.ui.art.boards import LEADS
from game.ui.art.run_in import Form, Tick
from game.ui.kit import text
from game.ui.kit.item import grid

_LOW = (27, 42)
"""The least height of a strip, without a title and with one."""
_GUTTER, _EASE = 4, 10
_ROW_COST = (2, 18)
"""The height that a strip must save by going abreast, without a title and with one."""
Rows = tuple[tuple[int, float], ...]
"""How many strips each row has, and its height."""


class Strip(NamedTuple):
    name: str
    words: str
    is_needed: bool = True
    """Whether its rule bears on the decision at hand, and so is among the last to be left out."""
    ticks: tuple[Tick, ...] = ()


class Cell(NamedTuple):
    """A strip's place, and as much of it as shows there."""

    box: FRect
    words: str
    form: Form


class Strips(NamedTuple):
    strips: tuple[Strip, ...]
    width: float
    scale: float
    gap: float = 1
    padding: float = 1
    """The height that a strip needs besides that of its words."""
    leads: tuple[float, float] = LEADS
    """The width before the words, without a title and with one."""
    most_across: int = 3
    is_titled: bool = False

    def heights(self) -> tuple[float, ...]:
        """Returns the heights with names only, the needed rules, all rules, titles, and ease."""
        spare = sum(not strip.is_needed for strip in self.strips)
        forms = (self._folding(n) for n in (len(self.strips) + 1, spare, 0))
        bare, needed, whole = (form.height() for form in forms)
        titled = self._titled()
        tall = max(whole, titled.height())
        return min(bare, whole), min(needed, whole), whole, tall, tall + _EASE * len(_rows(titled))

    def cells(self, area: FRect) -> list[Cell]:
        """Lays out the most generous form that fits the area."""
        forms = [self._titled(), *map(self._folding, range(len(self.strips) + 2))]
        form = next((each for each in forms if each.height() <= area.h + 0.5), forms[-1])
        rows, y = _rows(form), area.y
        spare = min(2 * _EASE, (area.h - form.height()) / max(1, len(rows)))
        boxes: list[FRect] = []
        for across, tall in rows:
            boxes += grid(FRect(area.x, round(y), area.w, int(tall + spare)), across, gap=_GUTTER)
            y += tall + spare + form.gap
        placed = zip(boxes, form.strips, strict=True)
        return [Cell(box, each.words, Form(each.ticks, form.is_titled)) for box, each in placed]

    def _titled(self) -> Strips:
        return self._replace(is_titled=True, gap=_GUTTER, padding=5)

    def _folding(self, count: int) -> Strips:
        """Leaves out the `count` rules that matter least and, after all the rules, the ticks."""
        worth = [(strip.is_needed, -len(strip.words)) for strip in self.strips]
        folded = sorted(range(len(worth)), key=worth.__getitem__)[:count]
        strips = (
            Strip(each.name, "", ticks=each.ticks * (count <= len(worth))) if n in folded else each
            for n, each in enumerate(self.strips)
        )
        return self._replace(strips=tuple(strips))

    def height(self) -> float:
        rows = _rows(self)
        return sum(tall for _, tall in rows) + self.gap * max(0, len(rows) - 1)

    def row_height(self, row: tuple[Strip, ...]) -> float:
        """Returns the height of these strips abreast, which is infinite if they are too narrow."""
        is_titled = self.is_titled
        room = (self.width + _GUTTER) / len(row) - _GUTTER - self.leads[is_titled] - 2
        if row[1:] and not all(self._has_room(each, room, len(row)) for each in row):
            return math.inf
        needs = (
            run_in.height(name, words, room, self.scale, is_titled, Form(ticks, is_titled))
            for name, words, _, ticks in row
        )
        return max(_LOW[is_titled], max(needs) + self.padding)

    def _has_room(self, strip: Strip, room: float, across: int) -> bool:
        if not strip.words and not strip.ticks:
            return text.wrap(strip.name, text.SMALL_BOLD, self.scale, int(room * self.scale)).whole
        style = run_in.TITLE if self.is_titled else run_in.NAME
        return across == 2 and text.measure(strip.name, style, self.scale) <= room - 1


@lru_cache(maxsize=512)
def _rows(strips: Strips) -> Rows:
    """Returns the lowest way to break the strips, in their order, into rows."""
    best: list[tuple[float, Rows]] = [(0, ())]
    for end in range(1, len(strips.strips) + 1):
        ways = []
        for across in range(1, min(end, strips.most_across) + 1):
            cost, rows = best[end - across]
            tall = strips.row_height(strips.strips[end - across : end])
            ways.append(
                (cost + tall + _ROW_COST[strips.is_titled] * (across - 1), (*rows, (across, tall)))
            )
        best.append(min(ways))
    return best[-1][1]
