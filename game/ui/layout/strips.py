"""Fits wells and cards into a column as strips. Where room is short, some show only their name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.art import run_in
from game.ui.art.boards import LEAD
from game.ui.kit import text
from game.ui.kit.item import grid

LOW = 28
"""The height of a strip that has one line."""
_ROOMY = 12
Rows = tuple[tuple[int, float], ...]
"""How many strips each row has, and its height."""


class Strip(NamedTuple):
    name: str
    words: str
    is_needed: bool = True
    """Whether its rule bears on the decision at hand, and so is among the last to be left out."""


class Strips(NamedTuple):
    strips: tuple[Strip, ...]
    width: float
    scale: float
    gap: float = 1
    padding: float = 1
    """The height that a strip needs besides that of its words."""

    def heights(self) -> tuple[float, ...]:
        """Returns the heights with names only, with the needed rules, with all, and with ease."""
        spare = sum(not strip.is_needed for strip in self.strips)
        bare, needed, whole = (_rows(self, n) for n in (len(self.strips), spare, 0))
        lows = [min(self._total(rows), self._total(whole)) for rows in (bare, needed, whole)]
        return (*lows, lows[-1] + _ROOMY * len(whole))

    def cells(self, area: FRect) -> list[tuple[FRect, bool]]:
        """Returns each strip's box, and whether it shows its rule."""
        count = len(self.strips)
        fitting = (n for n in range(count) if self._total(_rows(self, n)) <= area.h + 0.5)
        folded = next(fitting, count)
        rows, y = _rows(self, folded), area.y
        spare = (area.h - self._total(rows)) / max(1, len(rows))
        boxes: list[FRect] = []
        for across, tall in rows:
            row = FRect(area.x, round(y), area.w, int(tall + min(spare, 2 * _ROOMY)))
            boxes += grid(row, across, gap=4)
            y += tall + min(spare, 2 * _ROOMY) + self.gap
        return [(box, bool(s.words)) for box, s in zip(boxes, self.folding(folded), strict=True)]

    def folding(self, count: int) -> list[Strip]:
        """Returns the strips, with the rules of the `count` that matter least left out."""
        worth = [(strip.is_needed, -len(strip.words)) for strip in self.strips]
        folded = set(sorted(range(len(worth)), key=worth.__getitem__)[:count])
        return [s._replace(words="") if n in folded else s for n, s in enumerate(self.strips)]

    def _total(self, rows: Rows) -> float:
        return sum(tall for _, tall in rows) + self.gap * max(0, len(rows) - 1)

    def first_rows(self, strips: list[Strip]) -> Iterator[tuple[int, float]]:
        """Yields the ways to fill a row from the start of the strips, the best first."""
        for across in (3, 2):
            group, width = strips[:across], (self.width + 4) / across - 4
            if len(group) == across and all(self._is_narrow(each, width) for each in group):
                tall = max(self._height(each, width) for each in group)
                if tall <= 2 * run_in.LINE + self.padding:
                    yield across, tall
        yield 1, self._height(strips[0], self.width)

    def _is_narrow(self, strip: Strip, width: float) -> bool:
        room = width - LEAD - 3
        if not strip.words:
            return text.wrap(strip.name, text.SMALL_BOLD, self.scale, int(room * self.scale)).whole
        return width > self.width / 3 and text.measure(strip.name, run_in.NAME, self.scale) < room

    def _height(self, strip: Strip, width: float) -> float:
        needed = run_in.height(strip.name, strip.words, width - LEAD - 2, self.scale)
        return max(LOW, needed + self.padding)


@lru_cache(maxsize=256)
def _rows(strips: Strips, folded: int) -> Rows:
    rest, rows = strips.folding(folded), []
    while rest:
        rows.append(next(strips.first_rows(rest)))
        rest = rest[rows[-1][0] :]
    return tuple(rows)
