"""Keeps the second half of a double click from answering what the first half brought up."""

from __future__ import annotations

import math

from game.ui.kit.canvas import Point

_SECONDS = 0.4
_DISTANCE = 6


class DoubleClickGuard:
    def __init__(self) -> None:
        self._last: tuple[Point, float, object] = ((0, 0), -math.inf, None)
        self.ignoring = False
        """Whether the last press was ignored, so that its release must be too."""

    def allows(self, point: Point, now: float, question: object) -> bool:
        """Whether to act on a press. A double click's second is ignored if the question changed."""
        where, when, asked = self._last
        double = now - when < _SECONDS and math.dist(point, where) < _DISTANCE
        self.ignoring = double and question != asked
        if not self.ignoring:
            self._last = (point, now, question)
        return not self.ignoring
