"""Where a piece is seen, and the spring that takes it to where it belongs."""

from __future__ import annotations

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.canvas import Point
from game.ui.kit.item import centred

SNAP = 28.0
SLIDE = 15.0
"""Spring rates, in radians a second: for a piece let go, and for one that the rules move."""


class Pose(NamedTuple):
    """In layout units, and degrees clockwise."""

    x: float
    y: float
    w: float
    h: float
    angle: float = 0.0

    @property
    def centre(self) -> Vector2:
        return Vector2(self.x, self.y)

    @property
    def box(self) -> FRect:
        return centred(self.x, self.y, self.w, self.h)

    def local(self, point: Point) -> Vector2:
        return (point - self.centre).rotate(-self.angle)

    def contains(self, point: Point, radius: float = 0) -> bool:
        """Follows the turned, rounded outline."""
        x, y = self.local(point)
        radius = min(radius, self.w / 2, self.h / 2)
        beyond = max(0, abs(x) - self.w / 2 + radius), max(0, abs(y) - self.h / 2 + radius)
        return math.hypot(*beyond) <= radius


def shortest(angle: float) -> float:
    return (angle + 180) % 360 - 180


class Spring:
    """A critically damped offset from a pose. It has a closed form, so no step is too long."""

    def __init__(self, seen: Pose, home: Pose, rate: float, arc: float = 0) -> None:
        self._start = [a - b for a, b in zip(seen, home, strict=True)]
        self._rate = rate
        self._arc = arc
        """How far it bows out to the left of its path, as a share of the path."""
        self._age = 0.0
        self._left = 1.0

    def tick(self, seconds: float) -> bool:
        """Returns whether it is still under way."""
        self._age += seconds
        phase = self._rate * self._age
        self._left = (1 + phase) * math.exp(-phase)
        return self._left * max(map(abs, self._start)) > 0.4

    def pose(self, home: Pose) -> Pose:
        left = self._left
        dx, dy, dw, dh, turn = self._start
        bow = self._arc * 4 * left * (1 - left)
        x, y = home.x + dx * left - dy * bow, home.y + dy * left + dx * bow
        return Pose(x, y, home.w + dw * left, home.h + dh * left, turn * left)
