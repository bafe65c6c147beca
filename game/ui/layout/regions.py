"""Where the components lie. The smallest window is the case that it is designed for."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect, Vector2

NEAREST, FARTHEST = 480.0, 24.0
"""The limits of the zoom, in layout units to a space."""
HANDLE, LEAST_HANDLE = 0.14, 24
"""The width of a card's handle on the felt, in spaces, and its least width in layout units."""
GAP = 6
_ROW_GAP, _WIDEST_GAP = 5, 8
COLUMN, _WIDEST_COLUMN = 358, 420
_TOOLS = 30
_READING = 88
_ANSWERS, _PROMPT = 46, 36
VIEW_BUTTONS = 64
"""The width that the view's buttons take at the end of the foot."""


def _rows(zoom: float) -> tuple[float, float, float]:
    """Returns the heights of the answers, the status and the prompt.

    Large text takes the room of the reading place, so that the planet keeps its size.
    """
    if zoom == 1:
        return _ANSWERS, 0, _PROMPT
    row = round(32 * zoom)
    return row, row, _ANSWERS + _PROMPT + _READING + GAP - 2 * row


class Column(NamedTuple):
    """Some boards, by name, that lie one above another and are magnified alike."""

    boards: tuple[str, ...]
    zoom: float

    @property
    def width(self) -> int:
        return round(COLUMN * self.zoom)


class Regions(NamedTuple):
    area: FRect
    left: FRect
    felt: FRect
    """Where the planet is fitted. It can be panned beyond this, under the boards."""
    right: FRect
    foot: FRect
    """The strip below the felt. It is always kept free, so that no words resize the planet."""
    tools: FRect
    reading: FRect
    """The strip above the felt, where whatever is pointed at shows. Large text leaves it empty."""
    least_rows: float = 3
    """The rows that a fitted view leaves room for, so that a small field is not blown up."""
    text_zoom: float = 1
    """The zoom of the foot's text. Above 1, the foot has one more row, for the game's state."""
    is_captioned: bool = False
    """Whether the prompt is a large caption, as a refusal or a preview must then be too."""
    is_folded: bool = False
    """Whether the boards lie on pages in one wide column, which is both `left` and `right`."""
    spotlight: tuple[Column, ...] | None = None
    """The only boards that are out, at the right and then at the left. With None, all are."""

    @classmethod
    def of(cls, area: FRect, text_zoom: float = 1) -> Regions:
        inside = area.inflate(-2 * GAP, -2 * GAP)
        # A low window limits the planet by its height, so the columns can have some of its width.
        more = max(0, area.w - 1280) / 4 + max(0, 720 - area.h) / 2 * (text_zoom == 1)
        left = inside.move_to(w=round(min(_WIDEST_COLUMN, COLUMN + more)))
        right = left.move_to(right=inside.right)
        middle = FRect(left.right + GAP, 0, right.x - left.right - 2 * GAP, area.h - 2)
        foot = middle.move_to(h=sum(_rows(text_zoom))).move_to(bottom=middle.bottom)
        reading = middle.move_to(y=GAP, h=_READING) if text_zoom == 1 else middle.move_to(h=0)
        return cls(
            area,
            left,
            middle.move_to(y=reading.bottom, h=foot.y - reading.bottom),
            right.move_to(y=right.y + _TOOLS + GAP, h=right.h - _TOOLS - GAP),
            foot,
            right.move_to(h=_TOOLS),
            reading,
            text_zoom=text_zoom,
        )

    def folded(self) -> Regions:
        """Returns the regions with the planet at the left, and the two columns joined beside it."""
        felt, foot, reading = (r.move_to(x=GAP) for r in (self.felt, self.foot, self.reading))
        column = self.right.move_to(x=felt.right + GAP, w=self.right.right - felt.right - GAP)
        return self._replace(
            left=column, felt=felt, right=column, foot=foot, reading=reading, is_folded=True
        )

    @property
    def prompt(self) -> FRect:
        row = self.foot.move_to(w=self.foot.w - VIEW_BUTTONS, h=_rows(self.text_zoom)[2])
        return row.move_to(bottom=self.foot.bottom)

    @property
    def answers(self) -> FRect:
        row = self.prompt if self.text_zoom == 1 else self.foot
        return row.move_to(y=self.foot.y, h=_rows(self.text_zoom)[0])

    @property
    def status(self) -> FRect:
        return self.foot.move_to(h=_rows(self.text_zoom)[1]).move_to(bottom=self.prompt.top)

    def view_button(self, place: int) -> FRect:
        """Returns one of the four places for a view button, at the end of the foot."""
        row, column = divmod(place, 2)
        return FRect(self.foot.right - 58 + 30 * column, self.foot.bottom - 66 + 30 * row, 28, 28)

    def with_foot(self, height: float) -> Regions:
        """Returns the regions with a taller foot, for a screen that always needs one."""
        foot = self.foot.move_to(h=max(height, self.foot.h)).move_to(bottom=self.foot.bottom)
        return self._replace(foot=foot, felt=self.felt.move_to(h=foot.y - self.felt.y))


def window_on(felt: FRect) -> FRect:
    """Returns the part of the felt that a fitted view fills."""
    return felt.inflate(-2, -4)


def fitted(window: FRect, bounds: FRect, rows: float) -> tuple[Vector2, float]:
    """Returns the centre and the zoom at which the window shows all of the bounds."""
    zoom = max(FARTHEST, min(window.w / bounds.w, window.h / max(rows, bounds.h)))
    return Vector2(bounds.center), zoom


def spare(area: FRect, wants: Iterable[Sequence[float]], level: int = 1) -> float:
    """Returns the height that `stack` has left once every row has its height of this level."""
    return area.h + _ROW_GAP - sum(max(want[: level + 1]) + _ROW_GAP for want in wants if any(want))


def _grown(heights: list[float], goals: list[float], room: float) -> list[float]:
    """Takes every row the same share of the way to its goal, as far as the room allows."""
    more = [max(0, goal - height) for goal, height in zip(goals, heights, strict=True)]
    share = min(1.0, (room - sum(heights)) / max(1.0, sum(more)))
    return [height + extra * share for height, extra in zip(heights, more, strict=True)]


def stack(area: FRect, wants: Sequence[Sequence[float]], at_top: int = 1) -> list[FRect]:
    """Stacks rows, each of which lists its heights from the least to the ideal.

    Every row gets its first height before any gets its second, and so on. A later height is a
    fuller form, so it is given whole where it fits, and what is then left is shared out. A row
    that wants no height takes no gap, and the first `at_top` rows keep to the top while the
    others keep to the bottom.
    """
    gaps = max(1, sum(map(any, wants)) - 1)
    heights, room = [0.0] * len(wants), area.h - _ROW_GAP * gaps
    for level in (1, 2):
        heights = _grown(heights, [max(want[:level]) for want in wants], room)
    room -= min((_WIDEST_GAP - _ROW_GAP) * gaps, max(0, room - sum(heights)) / 2)
    for level in range(3, max(map(len, wants)) + 1):
        goals = [float(math.ceil(max(want[:level]))) for want in wants]
        for row, goal in enumerate(goals):
            if goal - heights[row] <= room - sum(heights):
                heights[row] = goal
        if level == 3:
            # A board that cannot show all of its rules shows what it can, before any has pictures.
            heights = _grown(heights, goals, room)
    heights = _grown(heights, [max(want) for want in wants], room)
    whole = [math.ceil(height - 0.01) for height in heights]
    gap = min(_WIDEST_GAP, (area.h - sum(whole)) / gaps)
    steps = [height + gap * bool(height) for height in whole]
    steps[at_top - 1] += area.h + gap - sum(steps)
    tops = accumulate(steps, initial=area.y)
    return [FRect(area.x, round(y), area.w, h) for y, h in zip(tops, whole, strict=False)]
