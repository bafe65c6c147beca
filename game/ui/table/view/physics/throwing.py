"""What makes a release a throw, how far a throw goes, and what it is aimed at."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping

from pygame import Vector2

from game.ui.kit.canvas import Point
from game.ui.table.view.physics.pose import Pose

FLING_SPEED = 650.0
"""The speed, in layout units a second, from which a release is a throw."""
_TOP_SPEED = 3200.0
_RECENT = 0.08
_CONE = 0.2
_CLEAR_MARGIN = 0.1
"""How much better than the next the best target must be, in its own widths."""
_SLIDE_TIME = 0.38
"""The seconds for which a throw slides if it is aimed at nothing."""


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
    """Returns how far a throw slides if it is aimed at nothing."""
    return velocity.length() * _SLIDE_TIME / 2


def aimed_at(start: Point, velocity: Vector2, targets: Mapping[str, Pose]) -> str | None:
    """Returns the one target that a throw clearly goes at, judging by its release alone."""
    # The table was lighting and previewing the target under the pointer, so that one wins.
    if under := [name for name, pose in targets.items() if pose.contains(start)]:
        return min(under, key=lambda name: targets[name].w)
    way, range_ = velocity.normalize(), reach(velocity)
    misses: list[tuple[float, str]] = []
    for name, pose in targets.items():
        offset = pose.centre - start
        along, aside, size = offset.dot(way), abs(offset.cross(way)), min(pose.w, pose.h)
        in_line = aside <= size / 2 + _CONE * max(0, along)
        if in_line and 0 <= along <= 2 * range_ + size:
            # People aim a direction far better than a distance.
            misses.append(((aside + 0.35 * abs(along - range_)) / size, name))
    misses.sort()
    if not misses or (misses[1:] and misses[1][0] - misses[0][0] < _CLEAR_MARGIN):
        return None
    return misses[0][1]
