"""Where a piece is, how large, and how turned."""

from __future__ import annotations

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.canvas import Point
from game.ui.kit.item import centred


class Pose(NamedTuple):
    """A centre and a size in layout units, and an angle in degrees clockwise."""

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
        """Returns whether a point is inside the turned outline, with corners of this radius."""
        x, y = self.local(point)
        radius = min(radius, self.w / 2, self.h / 2)
        beyond = max(0, abs(x) - self.w / 2 + radius), max(0, abs(y) - self.h / 2 + radius)
        return math.hypot(*beyond) <= radius


def shortest(angle: float) -> float:
    return (angle + 180) % 360 - 180
