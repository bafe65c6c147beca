"""A line of the planner's, with its buttons. It takes a strip from the top of the felt."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.ui.art.canvas import Canvas, look
from game.ui.art.palette import BAR, GOLD
from game.ui.art.text import BODY, SMALL
from game.ui.item import Item, Layer
from game.ui.screens.dialog import Choice
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene
from game.ui.widgets import Tone, button, button_width

_HEIGHT = 54


def make_room(regions: Regions) -> Regions:
    felt = regions.felt
    return regions._replace(felt=FRect(felt.x, felt.y + _HEIGHT, felt.w, felt.h - _HEIGHT))


def _paint(c: Canvas, icon: str, words: str, taken: float) -> None:
    c.box(c.all, BAR, GOLD, 10)
    c.icon(icon, (20, c.h / 2), 22)
    area = (38, 1, c.w - 44 - taken, c.h - 2)
    if not c.fold([(words, BODY), (words, SMALL)], area, middle=True):
        c.name(words, area, SMALL)


def items(scene: Scene, icon: str, words: str, choices: Sequence[Choice]) -> list[Item]:
    felt = scene.regions.felt
    box = FRect(felt.x + 6, felt.y - _HEIGHT + 5, felt.w - 12, _HEIGHT - 6)
    found, right = [], box.right - 2
    for choice in reversed(choices):
        width = button_width(choice.words, scene.scale)
        right -= width + 6
        place = FRect(right, box.centery - 15, width, 30)
        tone: Tone = "main" if choice.main else "plain"
        found.append(button(f"advice:{choice.words}", choice.words, place, choice.press, tone))
    return [Item("advice", look(_paint, icon, words, box.right - right), box, Layer.PANEL), *found]
