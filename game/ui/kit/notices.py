"""Short messages that show over any screen for a while, and block nothing."""

from __future__ import annotations

from pygame import FRect

from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.compositor import Sprite
from game.ui.kit.magnify import magnify
from game.ui.kit.palette import BAR, GOLD
from game.ui.kit.text import BODY
from game.ui.kit.viewport import Viewport

_WIDTH = 720
_FOOT = 32
"""The room that is left below the notices, for a gamepad's prompts."""
_MOST_SHOWN = 3
_MOST_LETTERS = 600


def _paint(c: Canvas, words: str) -> None:
    c.box(c.all, BAR, GOLD, 10, 1.5)
    c.text(words, c.all.inflate(-26, 0), BODY, align="centre", middle=True)


class Notices:
    def __init__(self) -> None:
        self.showing: dict[str, float] = {}
        """Maps each message to the time at which it expires."""

    def add(self, words: str, now: float) -> None:
        self.showing[words[:_MOST_LETTERS]] = now + 3 + min(len(words), 200) / 18
        self.showing = dict(list(self.showing.items())[-_MOST_SHOWN:])

    def expire(self, now: float) -> bool:
        due = [words for words, until in self.showing.items() if until <= now]
        for words in due:
            del self.showing[words]
        return bool(due)

    def sprites(self, view: Viewport, is_below: bool) -> list[Sprite]:
        sprites, y = [], 4.0
        for words in self.showing:
            zoom = view.text_zoom
            height = (text_height(words, _WIDTH - 28, BODY, view.scale * zoom) + 20) * zoom
            box = FRect(0, y, _WIDTH * zoom, height).move_to(centerx=view.area.centerx)
            if is_below:
                box.bottom = view.area.bottom - _FOOT * zoom - y
            sprites.append(view.show(look(magnify, look(_paint, words), zoom), box))
            y += height + 6
        return sprites
