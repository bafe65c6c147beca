"""A long list, shown a page at a time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.kit.item import Item
from game.ui.kit.palette import MUTED
from game.ui.kit.screen import Screen
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import button, label

T = TypeVar("T")
KEYS = {"page up": -1, "page down": 1}
WIDTH = 140


class Pages:
    """The pages of a list. They wrap around, so a focused paging button is never switched off."""

    def __init__(self, name: str, size: int) -> None:
        self._name = name
        self._size = size
        self._page = 0
        self._count = 1
        self._rolled = 0.0

    def of(self, entries: Sequence[T]) -> Sequence[T]:
        self._count = max(1, -(-len(entries) // self._size))
        self._page = min(self._page, self._count - 1)
        return entries[self._page * self._size :][: self._size]

    def show(self, index: int) -> None:
        self._page = index // self._size

    def resize(self, size: int) -> None:
        """Changes how many entries fit on a page, and keeps the first of those shown in view."""
        first, self._size = self._page * self._size, max(1, size)
        self.show(first)

    def turn(self, way: int) -> None:
        self._page = (self._page + way) % self._count

    def roll(self, steps: float) -> None:
        """Follows the wheel. Fractions of a step add up, because a touchpad sends those."""
        self._rolled, whole = math.modf(self._rolled - steps)
        self._page = max(0, min(self._count - 1, self._page + int(whole)))

    def items(self, box: FRect) -> list[Item]:
        if self._count == 1:
            return []
        back, on = box.move_to(w=36), box.move_to(x=box.right - 36, w=36)
        words = f"{self._page + 1} of {self._count}"
        before = button(f"{self._name}:previous", "", back, partial(self.turn, -1), icon="left")
        after = button(f"{self._name}:next", "", on, partial(self.turn, 1), icon="right")
        before.label, after.label = "Previous page", "Next page"
        return [before, label(words, box.inflate(-72, 0), SMALL, MUTED, "centre", True), after]


class PagedScreen(Screen):
    """A screen with one list, whose pages the wheel and the page keys turn."""

    _pages: Pages

    def wheel(self, steps: float) -> None:
        self._pages.roll(steps)
        self.refresh()

    def key(self, name: str) -> None:
        if name in KEYS:
            self._pages.turn(KEYS[name])
            self.refresh()
        else:
            super().key(name)
