"""Plays an action's events one at a time. Each carries the state to show for it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from game.framework.state import Event

_USUAL = 0.42
_SECONDS = {
    "action": 0.25,
    "program": 0.1,
    "regroup": 0.2,
    "turn": 0.2,
    "setup": 0.1,
    "pursuit": 0.1,
    "tile": 0.35,
    "roll": 0.65,
    "reveal": 0.55,
    "repair": 0.9,
    "trigger": 0.9,
    "tempest": 1.6,
    "distress": 0.7,
    "achieved": 1.1,
    "won": 1.2,
    "lost": 1.2,
}


class Playback:
    def __init__(self) -> None:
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
        self._left = _SECONDS.get(self.current.kind, _USUAL) if self.current else 0

    def clear(self) -> None:
        self.waiting.clear()
        self.current = None
