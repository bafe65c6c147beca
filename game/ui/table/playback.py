"""Plays an action's events one at a time. Each carries the state to show for it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable

from game.framework.state import Event
from game.ui.layout.cues import Cue


class Playback:
    def __init__(self, cue: Callable[[Event], Cue]) -> None:
        self._cue = cue
        self.current: Event | None = None
        self.waiting: deque[Event] = deque()
        self._left = 0.0

    @property
    def busy(self) -> bool:
        return self.current is not None or bool(self.waiting)

    def add(self, events: Iterable[Event]) -> None:
        self.waiting.extend(events)

    def tick(self, seconds: float) -> bool:
        """Returns whether it has moved on, to the next event or to the end."""
        self._left -= seconds
        if not self.busy or (self.current and self._left > 0):
            return False
        self.step()
        return True

    def step(self) -> None:
        self.current = self.waiting.popleft() if self.waiting else None
        self._left = self._cue(self.current).seconds if self.current else 0

    def clear(self) -> None:
        self.waiting.clear()
        self.current = None
