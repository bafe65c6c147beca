"""One piece in the space: a body, its outline, and the springs that tie it to its home."""

from __future__ import annotations

import math
from enum import IntFlag, auto
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from game.ui.table.view.physics.pose import Pose


class Group(IntFlag):
    """What a body collides as. Each layer has its own, so that cards can overlap."""

    NONE = 0
    NODE = auto()
    OVERLAP = auto()
    CARD = auto()
    TOKEN = auto()
    DIE = auto()
    BOARD = auto()
    WALL = auto()
    THROWN = auto()


_JOSTLING = Group.NODE | Group.OVERLAP | Group.TOKEN
"""The groups that push their own kind. Cards overlap in a hand, so only a throw moves them."""
_ROUND = Group.TOKEN | Group.DIE
AIR = 14.0
"""The drag on every body, per second."""
SNAP, SLIDE, CARGO = 22.0, 13.0, 40.0
"""Spring rates in radians a second: for a piece let go, moved by the rules, or carried."""
_DAMPING_RATIO = 0.8


class Placement(NamedTuple):
    home: Pose
    group: Group
    carrier: str = ""
    """The name of the piece that this one rides on."""


class Piece:
    def __init__(self, space: pymunk.Space, placement: Placement) -> None:
        self._space, self.placement = space, placement
        home = placement.home
        mass = home.w * home.h / 1000
        self.body = body = pymunk.Body(mass, pymunk.moment_for_box(mass, (home.w, home.h)))
        body.position, body.angle = (home.x, home.y), math.radians(home.angle)
        self._shape = self._outline()
        self._spring = pymunk.DampedSpring(body, space.static_body, (0, 0), body.position, 0, 0, 0)
        self._turning = pymunk.DampedRotarySpring(body, space.static_body, body.angle, 0, 0)
        self._tension = 0.0
        self.tie(SNAP)
        self.collide(True)
        space.add(body, self._shape, self._spring, self._turning)

    def _outline(self) -> pymunk.Shape:
        home, group, _ = self.placement
        shape: pymunk.Shape
        if group & _ROUND:
            # Tokens in a pile overlap a little, and must not push each other while at rest.
            shape = pymunk.Circle(self.body, home.w * (0.45 if group is Group.DIE else 0.28))
        else:
            shape = pymunk.Poly.create_box(self.body, (home.w, home.h))
        shape.elasticity, shape.friction = 0.7, 0.2
        return shape

    def remove(self) -> None:
        self._space.remove(self._spring, self._turning, self._shape, self.body)

    def place(self, placement: Placement) -> None:
        """Gives the piece a new home, and moves it so that its offset from home stays the same."""
        was, self.placement, home = self.placement, placement, placement.home
        if (was.home.w, was.home.h, was.group) != (home.w, home.h, placement.group):
            self._space.remove(self._shape)
            self._shape = self._outline()
            self._space.add(self._shape)
            self.collide(True)
        self.body.position += (home.x - was.home.x, home.y - was.home.y)
        self.body.angle += math.radians(home.angle - was.home.angle)
        self._turning.rest_angle += math.radians(home.angle - was.home.angle)
        self.pull_to(Vec2d(home.x, home.y))

    def move(self, to: Vec2d, degrees: float) -> None:
        self.body.position, self.body.angle = to, math.radians(degrees)

    def stop(self) -> None:
        self.body.velocity, self.body.angular_velocity = (0, 0), 0

    def tie(self, rate: float) -> None:
        """Sets the spring's rate. At 0 the piece slides freely, but still keeps its heading."""
        if rate == self._tension and rate:
            return
        body, self._tension, turning = self.body, rate, min(rate or SNAP, SNAP)
        self._spring.stiffness = body.mass * rate**2
        self._spring.damping = body.mass * max(0, min(20, 2 * _DAMPING_RATIO * rate - AIR))
        self._turning.stiffness = body.moment * turning**2
        self._turning.damping = body.moment * (2 * _DAMPING_RATIO * turning - AIR)

    def pull_to(self, point: Vec2d) -> None:
        self._spring.anchor_b = point

    def turn_to(self, degrees: float) -> None:
        """Turns the piece by its spring, to this many degrees from its angle at rest."""
        self._turning.rest_angle = math.radians(self.placement.home.angle + degrees)

    def collide(self, on: bool) -> None:
        group = self.placement.group if on else Group.NONE
        self._shape.filter = pymunk.ShapeFilter(0, group, group & _JOSTLING | Group.THROWN)

    def fly(self, hitting: Group) -> None:
        """Frees the piece from both springs, to collide with the walls and with `hitting`."""
        self.tie(0)
        self._turning.stiffness = self._turning.damping = 0
        self._shape.filter = pymunk.ShapeFilter(0, Group.THROWN, hitting | Group.WALL)

    @property
    def shift(self) -> Vec2d:
        """The piece's offset from its home."""
        return self.body.position - self.placement.home[:2]

    @property
    def tilt(self) -> float:
        return math.degrees(self.body.angle) - self.placement.home.angle

    @property
    def slack(self) -> float:
        """The piece's distance from the point that its spring pulls it to."""
        return self.body.position.get_distance(self._spring.anchor_b)
