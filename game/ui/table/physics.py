"""Swinging, sliding, nudging and bouncing, under pymunk. It moves pictures and decides nothing."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Mapping

import pymunk
from pygame import FRect, Vector2

from game.ui.kit.canvas import Point
from game.ui.table.motion import Pose

STEP = 1 / 120
FLING_SPEED = 650.0
"""Layout units a second, from which a release is a throw."""
_TOP_SPEED = 3200.0
_RECENT = 0.08
_SLIDE_TIME = 0.38
"""How long a throw that is aimed at nothing slides."""
_LONGEST_FLIGHT = 0.8
_WALL = 400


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


class Handling:
    """One piece in the hand and then, if it is thrown, in flight."""

    def __init__(self, pose: Pose, grip: Point) -> None:
        self._size = (pose.w, pose.h)
        self._space = pymunk.Space()
        self._body = pymunk.Body(1, pymunk.moment_for_box(1, self._size))
        self._body.position, self._body.angle = (pose.x, pose.y), math.radians(pose.angle)
        self._grip = self._body.world_to_local(grip)
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._hand.position = self.pointer = grip
        pivot = pymunk.PivotJoint(self._hand, self._body, (0, 0), self._grip)
        pivot.max_force, pivot.error_bias = 60_000, 0.7**120
        stiffness, damping = self._body.moment * 420, self._body.moment * 34
        self._wrist = pymunk.DampedRotarySpring(self._body, self._hand, 0, stiffness, damping)
        self._joints = (pivot, self._wrist)
        self._space.add(self._body, self._hand, *self._joints)
        self._others: dict[str, tuple[pymunk.Body, Pose]] = {}
        self._owed = 0.0
        self._flown: float | None = None

    def twist(self, degrees: float) -> None:
        """Makes the piece swing round to this angle."""
        self._wrist.rest_angle = math.radians(degrees)

    def throw(
        self, velocity: Vector2, distance: float, view: FRect, loose: Mapping[str, Pose]
    ) -> None:
        """Releases the piece, with just enough friction to stop it after `distance`."""
        space, body, pose = self._space, self._body, self.pose
        space.remove(*self._joints)
        inside = pose.box.clamp(view)
        body.position, body.velocity = inside.center, (velocity.x, velocity.y)
        lever = self._grip.rotated(body.angle)
        body.angular_velocity += max(-9, min(9, lever.cross(body.velocity) / body.moment * 0.15))
        shape = pymunk.Poly.create_box(body, self._size)
        shape.elasticity, shape.friction = 0.6, 0.4
        space.add(shape)
        self._drag_on_felt(body, velocity.length_squared() / (2 * max(distance, 20)))
        self._wall_in(view)
        for name, other in loose.items():
            # One that it already overlaps would be shot away, not nudged.
            if not other.box.colliderect(inside):
                self._others[name] = (self._add_loose(other), other)
        self._flown = 0.0

    def _drag_on_felt(self, body: pymunk.Body, deceleration: float) -> None:
        slide = pymunk.PivotJoint(self._space.static_body, body, (0, 0), (0, 0))
        spin = pymunk.GearJoint(self._space.static_body, body, 0, 1)
        slide.max_bias = spin.max_bias = 0
        slide.max_force, spin.max_force = body.mass * deceleration, body.moment * 14
        self._space.add(slide, spin)

    def _add_loose(self, pose: Pose) -> pymunk.Body:
        body = pymunk.Body(0.12, pymunk.moment_for_circle(0.12, 0, pose.w / 2))
        body.position = (pose.x, pose.y)
        shape = pymunk.Circle(body, pose.w / 2)
        shape.elasticity, shape.friction = 0.2, 0.4
        self._space.add(body, shape)
        self._drag_on_felt(body, 14_000)
        return body

    def _wall_in(self, view: FRect) -> None:
        # The walls are thick boxes, since a fast piece passes through a segment.
        outer = view.inflate(2 * _WALL, 2 * _WALL)
        for bounds in (
            pymunk.BB(outer.left, outer.top, view.left, outer.bottom),
            pymunk.BB(view.right, outer.top, outer.right, outer.bottom),
            pymunk.BB(outer.left, outer.top, outer.right, view.top),
            pymunk.BB(outer.left, view.bottom, outer.right, outer.bottom),
        ):
            wall = pymunk.Poly.create_box_bb(self._space.static_body, bounds)
            wall.elasticity = 0.9
            self._space.add(wall)

    def tick(self, seconds: float) -> None:
        self._owed += seconds
        steps = int(self._owed / STEP)
        self._owed -= steps * STEP
        if steps:
            self._hand.velocity = (self.pointer - self._hand.position) / (steps * STEP)
        for _ in range(steps):
            self._space.step(STEP)
        if self._flown is not None:
            self._flown += seconds

    @property
    def landed(self) -> bool:
        if self._flown is None:
            return False
        return self._flown > _LONGEST_FLIGHT or self._body.velocity.length < 90

    @property
    def pose(self) -> Pose:
        body = self._body
        # The joint lags a little; the eye expects the held point exactly under the pointer.
        held = self._flown is None
        x, y = self.pointer - self._grip.rotated(body.angle) if held else body.position
        return Pose(x, y, *self._size, math.degrees(body.angle))

    def nudged(self) -> dict[str, Pose]:
        return {
            name: Pose(*body.position, was.w, was.h, math.degrees(body.angle))
            for name, (body, was) in self._others.items()
            if body.position != (was.x, was.y)
        }
