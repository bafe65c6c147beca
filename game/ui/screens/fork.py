"""The choice at a task's fork, with each way's card laid out to be read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework.cards import Objective
from game.ui.art import cards
from game.ui.art.posters import PosterFace, poster, strip
from game.ui.kit.app import App
from game.ui.kit.canvas import look, text_height
from game.ui.kit.dialog import PAD, Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import INK, MUTED
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import excerpt
from game.ui.layout.components import details

_WAY = 400
_LONG_RULES = 200
_FLAVOUR = 84
_HEIGHT = 520
_BUTTON = 44
_GAP = 24
_LOW_WAY, _STRIP, _LOW_BUTTON = 352, 56, 32
"""A way's sizes in large text, where the sheet must be small so that it can be magnified."""


class ForkSheet(Sheet):
    def __init__(self, app: App, ways: Sequence[Objective], take: Callable[[int], None]) -> None:
        super().__init__(app)
        self._ways, self._take = ways, take
        self._rules = [details.objective_rules(way, with_actions=True) for way in ways]

    def build(self) -> list[Item]:
        view, count = self.app.view, len(self._ways)
        is_large = view.text_zoom > 1
        width = min(view.area.w - 24, (_LOW_WAY if is_large else _WAY) * count + 80)
        inner = (width - 2 * PAD - _GAP * (count - 1)) / count
        words = max(sum(self._heights(index, inner)) for index in range(count))
        height = min(_HEIGHT, _STRIP + words + _LOW_BUTTON + 8) if is_large else _HEIGHT
        later = self.closing(Button("Look at the table first"))
        items, body = self.frame("Which way?", width, height, [later])
        for index, column in enumerate(grid(body, count, gap=_GAP)):
            items += self._low_column(index, column) if is_large else self._column(index, column)
        return items

    def _heights(self, index: int, width: float) -> list[float]:
        """Returns the heights of a way's rules and its flavour, in large text."""
        parts = (self._rules[index], self._ways[index].flavour)
        return [text_height(each, width - 2, SMALL, self.app.view.scale) + 3 for each in parts]

    def _face(self, index: int) -> PosterFace:
        way = self._ways[index]
        return PosterFace(cards.picture_of("objective", way), way.name, way.text())

    def _take_button(self, index: int, box: FRect) -> Item:
        way = self._ways[index]
        take = self.closing(Button("Go this way", partial(self._take, index), main=True))
        go = take.item(box, f"take:{index}")
        return replace(go, label=f"Go on to {way.name}", text=details.way(way).body)

    def _low_column(self, index: int, area: FRect) -> list[Item]:
        way, top = self._ways[index], area.move_to(h=_STRIP)
        foot = area.move_to(y=area.bottom - _LOW_BUTTON, h=_LOW_BUTTON)
        room = area.move_to(y=top.bottom + 4, h=foot.y - top.bottom - 6)
        rules = room.move_to(h=min(room.h, self._heights(index, area.w)[0]))
        flavour = room.move_to(y=rules.bottom, h=max(1, room.h - rules.h))
        return [
            Item(f"way:{index}", look(strip, self._face(index)), top, detail=details.way(way)),
            excerpt(self._rules[index], rules, SMALL, INK),
            excerpt(way.flavour, flavour, SMALL, MUTED),
            self._take_button(index, foot),
        ]

    def _column(self, index: int, area: FRect) -> list[Item]:
        way = self._ways[index]
        most = max(map(len, self._rules))
        top = area.move_to(h=area.h * (0.5 if most < _LONG_RULES else 0.34))
        flavour = area.move_to(y=top.bottom + 8, h=_FLAVOUR)
        foot = area.move_to(y=area.bottom - _BUTTON, h=_BUTTON)
        rules = area.move_to(y=flavour.bottom, h=foot.y - flavour.bottom - 4)
        return [
            Item(
                f"way:{index}", look(poster, self._face(index), True), top, detail=details.way(way)
            ),
            excerpt(way.flavour, flavour),
            excerpt(self._rules[index], rules, SMALL, MUTED),
            self._take_button(index, foot),
        ]
