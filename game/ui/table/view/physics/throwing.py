"""What makes a release a throw, and how far a throw goes."""

from __future__ import annotations

from collections import deque

from pygame import Vector2

from game.ui.kit.canvas import Point

FLING_SPEED = 650.0
"""Layout units a second, from which a release is a throw."""
_TOP_SPEED = 3200.0
_RECENT = 0.08
_SLIDE_TIME = 0.38
"""How long a throw that is aimed at nothing slides."""


class PointerHistory:
    """The pointer's last moments, from which the speed of a release is fitted."""

    def __init__(self) -> None:
        self._samples: deque[tuple[float, Vector2]] = deque(maxlen=32)

    def add(self, now: float, point: Point) -> None:
        if self._samples and self._samples[-1][1] == Vector2(point):
            return
        if self._samples and self._samples[-1][0] == now:
            self._samples.pop()
        self._samples.append((now, Vector2(point)))

    def velocity(self, now: float) -> Vector2:
        recent = [(when, at) for when, at in self._samples if now - when <= _RECENT]
        if len(recent) < 3:
            return Vector2()
        mean = sum(when for when, _ in recent) / len(recent)
        spread = sum((when - mean) ** 2 for when, _ in recent)
        fitted = sum((at * (when - mean) for when, at in recent), Vector2()) / spread
        return fitted.clamp_magnitude(_TOP_SPEED) if fitted else fitted


def reach(velocity: Vector2) -> float:
    """How far a free throw slides."""
    return velocity.length() * _SLIDE_TIME / 2
