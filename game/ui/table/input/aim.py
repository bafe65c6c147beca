"""Finds the target of a throw from its release alone, so that the flight cannot matter."""

from __future__ import annotations

from collections.abc import Mapping

from pygame import Vector2

from game.ui.kit.canvas import Point
from game.ui.table.view.physics.pose import Pose
from game.ui.table.view.physics.throwing import reach

_CONE = 0.2
_CLEAR_MARGIN = 0.1
"""How much better than the next the best target must be, in its own widths."""


def aimed_at(start: Point, velocity: Vector2, targets: Mapping[str, Pose]) -> str | None:
    """The one target that the throw clearly goes at."""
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
