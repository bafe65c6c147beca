"""A strip across the top of the felt, for a sentence from the planner and a few buttons."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import BAR, GOLD
from game.ui.kit.text import BODY, SMALL
from game.ui.kit.widgets import button_width
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene

_HEIGHT = 54


def _paint(c: Canvas, icon: str, words: str, taken: float) -> None:
    c.box(c.all, BAR, GOLD, 10)
    c.icon(icon, (20, c.h / 2), 22)
    area = (38, 1, c.w - 44 - taken, c.h - 2)
    if not c.first_fit([(words, BODY), (words, SMALL)], area, middle=True):
        c.name(words, area, SMALL)


class Strip:
    def __init__(self, name: str, icon: str) -> None:
        self._name, self._icon = name, icon
        self._box = FRect()

    def make_room(self, regions: Regions) -> Regions:
        """It remembers the room that it made, so that several can stack."""
        felt = regions.felt
        self._box = FRect(felt.x + 6, felt.y + 5, felt.w - 12, _HEIGHT - 6)
        return regions._replace(felt=FRect(felt.x, felt.y + _HEIGHT, felt.w, felt.h - _HEIGHT))

    def items(self, scene: Scene, words: str, choices: Sequence[Button]) -> list[Item]:
        box = self._box
        found, right = [], box.right - 2
        for choice in reversed(choices):
            width = button_width(choice.words, scene.scale)
            right -= width + 6
            place = FRect(right, box.centery - 15, width, 30)
            found.append(choice.item(place, f"advice:{choice.words}"))
        shown = look(_paint, self._icon, words, box.right - right)
        return [Item(self._name, shown, box, Layer.PANEL), *found]
