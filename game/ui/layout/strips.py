"""Fits wells and cards into a column as strips. Where room is short, some leave out their rule.

Which strips share a row depends only on their rules and the width, so a player can aim from memory.
"""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import accumulate, pairwise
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
_ROW_COST = 2
"""The height that a strip must save by going abreast."""


class Strip(NamedTuple):
    name: str
    words: str
    is_needed: bool = True
    """Whether its rule bears on the decision at hand, and so is among the last to be left out."""
    ticks: tuple[Tick, ...] = ()
    remarks: tuple[Tick, ...] = ()
    """Ticks that come and go. A rule that is not needed makes way for them."""
    room_for: tuple[Tick, ...] = ()
    """The remarks that it often has, and always keeps room for."""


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
    across: tuple[int, ...] = ()
    """How many strips each row has. If that is not given, it is worked out."""

    def heights(self, is_squeezed: bool = True) -> tuple[float, ...]:
        """Returns the heights with names only, the needed rules, all rules, titles, and ease.

        To squeeze the needed rules into less height, the strips may have to share rows anew.
        """
        return _heights(self, is_squeezed)

    def cells(self, area: FRect) -> list[Cell]:
        """Lays out the most generous form that fits the area."""
        forms = _forms(self) + _squeezed(self)
        form = next((each for each in forms if each.height() <= area.h + 0.5), forms[-1])
        y, found = area.y, list[Cell]()
        spare = min(2 * _EASE, (area.h - form.height()) / max(1, len(form.across)))
        for row in form.rows():
            tall = _row_height(form._replace(strips=row, across=())) + spare
            boxes = grid(FRect(area.x, round(y), area.w, int(tall)), len(row), gap=_GUTTER)
            found += map(form.cell, row, boxes)
            y += tall + form.gap
        return found

    def cell(self, strip: Strip, box: FRect) -> Cell:
        ticks = strip.ticks + strip.remarks
        if strip.remarks and self.height_of(strip, ticks, box.w) > box.h + 1:
            if strip.is_needed:
                ticks = strip.ticks
            else:
                strip = strip._replace(words="")
        return Cell(box, strip.words, Form(ticks, self.is_titled))

    def rows(self) -> list[tuple[Strip, ...]]:
        return [self.strips[a:b] for a, b in pairwise(accumulate(self.across, initial=0))]

    def height(self) -> float:
        talls = [_row_height(self._replace(strips=row, across=())) for row in self.rows()]
        return sum(talls) + self.gap * max(0, len(talls) - 1)

    def room_in(self, width: float) -> float:
        """Returns the width that the words have, in a cell of this width."""
        return width - self.leads[self.is_titled] - run_in.MARGIN

    def height_of(self, strip: Strip, ticks: tuple[Tick, ...], width: float) -> float:
        room, form = self.room_in(width), Form(ticks, self.is_titled)
        tall = run_in.height(strip.name, strip.words, room, self.scale, self.is_titled, form)
        return tall + self.padding

    def is_wide_enough(self, strip: Strip, width: float) -> bool:
        room = self.room_in(width)
        if not strip.words:
            return text.wrap(strip.name, text.SMALL_BOLD, self.scale, int(room * self.scale)).whole
        style = run_in.TITLE if self.is_titled else run_in.NAME
        return len(self.strips) == 2 and text.measure(strip.name, style, self.scale) <= room - 1


@lru_cache(maxsize=64)
def _heights(strips: Strips, is_squeezed: bool) -> tuple[float, ...]:
    forms = _forms(strips)
    titled, whole, *folded = (form.height() for form in forms)
    squeezed = [form.height() for form in _squeezed(strips)]
    needed = min(whole, *folded, *squeezed[: len(folded) * is_squeezed])
    tall = whole if titled == math.inf else max(whole, titled)
    return min(needed, squeezed[-1]), needed, whole, tall, tall + _EASE * len(forms[0].across)


@lru_cache(maxsize=4096)
def _row_height(row: Strips) -> float:
    """Returns the height of these strips abreast, which is infinite if they are too narrow."""
    width = (row.width + _GUTTER) / len(row.strips) - _GUTTER
    if row.strips[1:] and not all(row.is_wide_enough(each, width) for each in row.strips):
        return math.inf
    needs = [row.height_of(each, each.ticks + each.room_for, width) for each in row.strips]
    needs += [
        row.height_of(each._replace(words=""), each.ticks + each.remarks, width)
        for each in row.strips
        if each.remarks
    ]
    return max(_LOW[row.is_titled], *needs)


def _paired(strips: Strips) -> Strips:
    """Breaks the strips into rows in the lowest way, whatever their remarks."""
    plain = tuple(each._replace(is_needed=True, remarks=()) for each in strips.strips)
    best: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for end in range(1, len(plain) + 1):
        ways = []
        for across in range(1, min(end, strips.most_across) + 1):
            cost, rows = best[end - across]
            tall = _row_height(strips._replace(strips=plain[end - across : end]))
            ways.append((cost + tall + _ROW_COST * (across - 1), (*rows, across)))
        best.append(min(ways))
    return strips._replace(across=best[-1][1])


def _folded(strips: Strips, count: int) -> Strips:
    """Leaves out the `count` rules that matter least, and the room kept for a refusal."""
    worth = [(strip.is_needed, -len(strip.words)) for strip in strips.strips]
    folded = sorted(range(len(worth)), key=worth.__getitem__)[:count]
    found = (
        each._replace(words="", room_for=())
        if n in folded
        else each._replace(room_for=tuple(t for t in each.room_for if t.kind != "unmet"))
        for n, each in enumerate(strips.strips)
    )
    return strips._replace(strips=tuple(found))


@lru_cache(maxsize=256)
def _forms(strips: Strips) -> list[Strips]:
    """Returns the titled form, the whole one, and those that leave out the spare rules."""
    whole = strips if strips.across and strips.height() < math.inf else _paired(strips)
    spare = sum(not strip.is_needed for strip in strips.strips)
    titled = whole._replace(is_titled=True, gap=_GUTTER, padding=5)
    return [titled, whole, *(_folded(whole, count) for count in range(spare + 1))]


@lru_cache(maxsize=256)
def _squeezed(strips: Strips) -> list[Strips]:
    """Returns the last resorts, each with rows of its own: ever fewer rules, then bare names."""
    folded = (_folded(strips, count).strips for count in range(len(strips.strips) + 1))
    forms = [[Strip(s.name, s.words, ticks=s.ticks + s.remarks) for s in each] for each in folded]
    forms.append([Strip(each.name, "") for each in strips.strips])
    return [_paired(strips._replace(strips=tuple(each))) for each in forms]
