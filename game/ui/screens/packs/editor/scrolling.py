"""A screen with a column of rows that is taller than its place, and follows the focus."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item
from game.ui.kit.keys import DIRECTIONS
from game.ui.kit.palette import LINE, MUTED
from game.ui.kit.screen import Screen

_BAR = "scrollbar"
_STEP, _FAR = 48, 10_000


def _paint_bar(c: Canvas, start: float, end: float) -> None:
    c.box(c.all, LINE, radius=c.w / 2)
    c.box((0, start * c.h, c.w, max(12, (end - start) * c.h)), MUTED, radius=c.w / 2)


class ScrollingScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scrolled = self._tall = 0.0
        self._is_dragging = False
        self._followed: tuple[str, float] | None = None
        self._places: dict[str, FRect] = {}
        """Where each item of the column would be if it were not scrolled."""

    def column(self, items: list[Item], area: FRect) -> list[Item]:
        """Scrolls the items. Those out of sight stay, unseen, for the keyboard to reach."""
        self._places = {item.id: item.box for item in items}
        self._tall = tall = (
            max((box.bottom for box in self._places.values()), default=area.y) - area.y
        )
        if (box := self._places.get(self.focus)) and self._followed != (self.focus, box.bottom):
            self._followed = (self.focus, box.bottom)
            lowest = box.bottom - area.bottom + min(_STEP, area.h - box.h)
            self.scrolled = min(max(self.scrolled, lowest), box.y - area.y)
        self.scrolled = max(0, min(self.scrolled, tall - area.h + 1))
        found, seen = [], area.inflate(_FAR, 4)
        for item in items:
            box = item.box.move(0, -self.scrolled)
            hidden = replace(item, look=None, box=box.move(_FAR, 0))
            found.append(replace(item, box=box) if seen.contains(box) else hidden)
        if tall > area.h:
            shown = look(_paint_bar, self.scrolled / tall, (self.scrolled + area.h) / tall)
            found.append(Item(_BAR, shown, FRect(area.right + 8, area.y, 4, area.h)))
        return found

    def pointer_down(self, point: Point) -> None:
        bar = self.item(_BAR)
        self._is_dragging = bool(bar and bar.box.inflate(16, 0).collidepoint(point))
        super().pointer_down(point)

    def pointer_move(self, point: Point) -> None:
        if self._is_dragging and (bar := self.item(_BAR)):
            self.scrolled = (
                point[1] - bar.box.y
            ) / bar.box.h * self._tall - bar.box.h / self.zoom / 2
            self.refresh()
        super().pointer_move(point)

    def pointer_up(self, point: Point) -> None:
        self._is_dragging = False
        super().pointer_up(point)

    def wheel(self, steps: float) -> None:
        self.scrolled -= steps * _STEP
        self.refresh()

    def steer(self, name: str) -> bool:
        """Moves the focus along a row, or to the next row. Returns whether there was a place."""
        (across, down), here = DIRECTIONS[name], self._places.get(self.focus)
        if here is None:
            return False

        def distance(item: Item) -> tuple[float, float] | None:
            box = self._places.get(item.id)
            if box is None or (abs(box.y - here.y) < 8) == bool(down):
                return None
            along = (box.y - here.y) * down + (box.x - here.x) * across
            return (along // 8 if down else along, abs(box.x - here.x)) if along > 0 else None

        stops = {item.id: far for item in self.arrow_stops() if (far := distance(item))}
        if stops:
            self._focus_on(min(stops, key=stops.__getitem__))
        return bool(stops) or name != "up"
