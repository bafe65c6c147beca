"""Which part of the felt is in view. The felt is measured in spaces."""

from __future__ import annotations

import math
from copy import copy

from pygame import FRect, Vector2

from game.ui.kit.canvas import Point
from game.ui.layout.regions import FARTHEST, NEAREST, fitted

_GLIDE = 9.0


class Camera:
    def __init__(self) -> None:
        self.window = FRect(0, 0, 1, 1)
        self.bounds = FRect()
        """The area that the nodes cover."""
        self.whole = FRect()
        """The area that the player can pan over, if that is more than `bounds`."""
        self.least_rows = 1.0
        self.centre = Vector2()
        self.zoom = 1.0
        self.following = True
        """Whether the view keeps all the nodes in sight, as it does until a pan or a zoom."""
        self._goal: tuple[Vector2, float] | None = None

    def to_screen(self, x: float, y: float) -> Point:
        (cx, cy), zoom = self.window.center, self.zoom
        return cx + (x - self.centre.x) * zoom, cy + (y - self.centre.y) * zoom

    def to_felt(self, point: Point) -> Vector2:
        return self.centre + (Vector2(point) - self.window.center) / self.zoom

    @property
    def view(self) -> tuple[float, ...]:
        """A value that changes whenever the felt moves on screen."""
        return (*self.centre, self.zoom, *self.window.center)

    @property
    def gliding(self) -> bool:
        return self._goal is not None

    def set_window(self, window: FRect) -> None:
        """Changes the window without moving anything on screen, so that a later fit can glide."""
        self.centre = self.to_felt(window.center)
        self.window = window

    def fit(self, at_once: bool) -> None:
        goal = fitted(self.window, self.bounds, self.least_rows)
        self.following = True
        self._goal = None if goal == (self.centre, self.zoom) else goal
        if at_once:
            self.arrive()

    @property
    def bounds_on_screen(self) -> FRect:
        return FRect(self.to_screen(*self.bounds.topleft), Vector2(self.bounds.size) * self.zoom)

    @property
    def shows_all(self) -> bool:
        """Whether all of the bounds are in the window."""
        return self.window.inflate(2, 2).contains(self.bounds_on_screen)

    def look_as(self, other: Camera) -> None:
        """Puts the felt where another camera has it on screen, if all is then in view."""
        self.centre, self.zoom, self._goal = other.to_felt(self.window.center), other.zoom, None
        if not self.shows_all:
            self.fit(at_once=True)

    def arrive(self) -> None:
        if self._goal:
            self.centre, self.zoom = self._goal
        self._goal = None

    def arrived(self) -> Camera:
        """Returns the camera as it will be at the end of its glide."""
        if self._goal is None:
            return self
        (later := copy(self)).arrive()
        return later

    def pan(self, dx: float, dy: float) -> None:
        self.centre -= Vector2(dx, dy) / self.zoom
        self._stop_following()

    def zoom_at(self, point: Point, factor: float) -> None:
        held = self.to_felt(point)
        self.zoom = max(FARTHEST, min(NEAREST, self.zoom * factor))
        self.centre += held - self.to_felt(point)
        self._stop_following()

    def _stop_following(self) -> None:
        self.following, self._goal = False, None
        bounds = self.bounds.union(self.whole) if self.whole else self.bounds
        # Part of the bounds always stays in view, so that the player cannot lose the nodes.
        slack = Vector2(self.window.size) / self.zoom / 2 - (0.3, 0.3)
        self.centre.x = max(bounds.left - slack.x, min(bounds.right + slack.x, self.centre.x))
        self.centre.y = max(bounds.top - slack.y, min(bounds.bottom + slack.y, self.centre.y))

    def tick(self, seconds: float) -> bool:
        if self._goal is None:
            return False
        centre, zoom = self._goal
        share = 1 - math.exp(-_GLIDE * seconds)
        self.centre = self.centre.lerp(centre, share)
        self.zoom += (zoom - self.zoom) * share
        if self.centre.distance_to(centre) * zoom < 0.5 and abs(zoom - self.zoom) < 0.3:
            self.arrive()
        return True
