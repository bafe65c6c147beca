"""The choice at a task's fork, with each way's card laid out to be read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework.cards import Objective
from game.ui.art import cards
from game.ui.art.posters import PosterFace, poster
from game.ui.kit.app import App
from game.ui.kit.canvas import look
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import MUTED
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import excerpt
from game.ui.layout.components import details

_WAY = 400
_LONG_RULES = 200
_FLAVOUR = 84
_HEIGHT = 520
_BUTTON = 44


class ForkSheet(Sheet):
    def __init__(self, app: App, ways: Sequence[Objective], take: Callable[[int], None]) -> None:
        super().__init__(app)
        self._ways, self._take = ways, take
        self._rules = [details.objective_rules(way, with_actions=True) for way in ways]

    def build(self) -> list[Item]:
        width = min(self.app.view.area.w - 24, _WAY * len(self._ways) + 80)
        later = self.closing(Button("Look at the table first"))
        items, body = self.frame("Which way?", width, _HEIGHT, [later])
        for index, column in enumerate(grid(body, len(self._ways), gap=24)):
            items += self._column(index, column)
        return items

    def _column(self, index: int, area: FRect) -> list[Item]:
        way = self._ways[index]
        face = PosterFace(cards.picture_of("objective", way), way.name, way.text())
        most = max(map(len, self._rules))
        top = area.move_to(h=area.h * (0.5 if most < _LONG_RULES else 0.34))
        flavour = area.move_to(y=top.bottom + 8, h=_FLAVOUR)
        foot = area.move_to(y=area.bottom - _BUTTON, h=_BUTTON)
        rules = area.move_to(y=flavour.bottom, h=foot.y - flavour.bottom - 4)
        take = self.closing(Button("Go this way", partial(self._take, index), main=True))
        about, go = details.way(way), take.item(foot, f"take:{index}")
        return [
            Item(f"way:{index}", look(poster, face, True), top, detail=about),
            excerpt(way.flavour, flavour),
            excerpt(self._rules[index], rules, SMALL, MUTED),
            replace(go, label=f"Go on to {way.name}", text=about.body),
        ]
