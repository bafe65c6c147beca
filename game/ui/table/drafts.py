"""Layouts that are worked out and painted over several frames, before they are needed."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from game.controller.work import Work, finish
from game.ui.kit.item import Item
from game.ui.kit.svg import NotDrawnYet

T = TypeVar("T")
Paint = Callable[[Item], object]
"""Puts an item's picture in the image cache. It raises NotDrawnYet rather than wait."""


class Draft(Generic[T]):
    def __init__(self, work: Work[T], to_paint: Callable[[T], Iterable[Item]]) -> None:
        self._work, self._to_paint = work, to_paint
        self._result: T | None = None
        self._unpainted: deque[Item] | None = None

    @property
    def is_ready(self) -> bool:
        return self._unpainted is not None and not self._unpainted

    def advance(self, until: float, paint: Paint) -> None:
        """Takes one step, and then more `until` that time."""
        while not self.is_ready:
            try:
                self._step(paint)
            except NotDrawnYet:
                assert self._unpainted is not None
                self._unpainted.rotate(-1)
                # The others go first, while its illustration is drawn on another thread.
                return
            if time.perf_counter() >= until:
                return

    def _step(self, paint: Paint) -> None:
        if self._result is None:
            try:
                next(self._work)
            except StopIteration as done:
                self._result = done.value
        elif self._unpainted is None:
            self._unpainted = deque(self._to_paint(self._result))
        else:
            paint(self._unpainted[0])
            self._unpainted.popleft()

    def result(self) -> T:
        """Returns the layout, finishing it now if need be. What is not painted yet is left."""
        if self._result is None:
            self._result = finish(self._work)
        self._unpainted = deque()
        return self._result
