"""The pymunk space that holds every loose piece for as long as the table lasts.

An action moves the homes, and the bodies follow. Nothing is ever read back into the game.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pymunk
from pygame import FRect, Vector2
from pymunk import Vec2d

from game.ui.kit.canvas import Point
from game.ui.kit.item import centred
from game.ui.table.view.physics.bodies import AIR, CARGO, SLIDE, SNAP, Group, Piece, Placement
from game.ui.table.view.physics.pose import Pose, shortest

STEP = 1 / 120
_STEPS_A_CHECK = 2
"""Every so many steps, each moving piece is checked for having landed or come to rest."""
_WALL = 400
"""Walls are thick boxes, since a fast piece passes through a segment."""
_LANDING_SPEED = 130.0
_LONGEST_FLIGHT = 0.8
_LONGEST_JOSTLE = 0.7
"""After this many seconds a piece passes through others, so that none stays wedged."""


class Offset(NamedTuple):
    """A piece's offset from its home, in layout units and degrees."""

    x: float
    y: float
    angle: float


class Space:
    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._space.damping = math.exp(-AIR)
        self._space.idle_speed_threshold, self._space.sleep_time_threshold = 4, 0.2
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._space.add(self._hand)
        self._walls: list[pymunk.Shape] = []
        self._area = FRect()
        self.pieces: dict[str, Piece] = {}
        self.away: dict[str, Offset] = {}
        """The pieces that are not at rest at home."""
        self.travelling: set[str] = set()
        """The pieces that are going home above the others, and collide with none on the way."""
        self.held = self.thrown = ""
        self._untied: set[str] = set()
        self._ages: dict[str, float] = {}
        self._grip: pymunk.PivotJoint | None = None
        self._pointer = Vec2d.zero()
        self._unstepped = 0.0
        """The seconds that have passed since the last step."""
        self._steps = 0
        """The steps that have been taken since the last check."""

    # Homes

    def place(self, placements: Mapping[str, Placement]) -> None:
        """Adds and removes bodies to match. A body whose home has moved goes along with it."""
        for name in self.pieces.keys() - placements.keys():
            self.snap(name)
            self.pieces.pop(name).remove()
        for name, placement in placements.items():
            if name not in self.pieces:
                self.pieces[name] = Piece(self._space, placement)
            elif self.pieces[name].placement != placement:
                self.pieces[name].place(placement)

    def wall_in(self, area: FRect) -> None:
        if area == self._area:
            return
        self._space.remove(*self._walls)
        self._area, outer = area, area.inflate(2 * _WALL, 2 * _WALL)
        sides = (
            pymunk.BB(outer.left, outer.top, area.left, outer.bottom),
            pymunk.BB(area.right, outer.top, outer.right, outer.bottom),
            pymunk.BB(outer.left, outer.top, outer.right, area.top),
            pymunk.BB(outer.left, area.bottom, outer.right, outer.bottom),
        )
        self._walls = [pymunk.Poly.create_box_bb(self._space.static_body, side) for side in sides]
        for wall in self._walls:
            wall.elasticity, wall.filter = 0.9, pymunk.ShapeFilter(0, Group.WALL, Group.THROWN)
        self._space.add(*self._walls)

    def send_home(self, name: str, start: Pose, arc: float = 0) -> None:
        """Starts a piece from where it was seen. With an `arc` it bows out to its left."""
        piece = self.pieces[name]
        piece.move(Vec2d(start.x, start.y), start.angle)
        piece.body.velocity += piece.shift.perpendicular() * arc * 2 * SLIDE
        self._travel(name, SLIDE)

    def put_down(self, name: str) -> None:
        """Ties a piece to its home again. It keeps its speed, and a thrown one lands first."""
        if name == self.held:
            self.let_go(Vector2())
        if name in self._untied or name in self.away:
            self._untied.discard(name)
            if name != self.thrown:
                self._unwind(name)
                self._travel(name, SNAP)

    def _unwind(self, name: str) -> None:
        piece = self.pieces[name]
        piece.move(piece.body.position, piece.placement.home.angle + shortest(piece.tilt))

    def _travel(self, name: str, rate: float) -> None:
        piece = self.pieces[name]
        self._free(name)
        piece.tie(rate)
        piece.turn_to(0)
        piece.collide(False)
        self.travelling.add(name)
        self._record_offset(name)

    def _free(self, name: str) -> None:
        if name == self.held:
            self.let_go(Vector2())
        if name == self.thrown:
            self.thrown, self.pieces[name].body.velocity_func = "", pymunk.Body.update_velocity
        self._untied.discard(name)
        self._ages.pop(name, None)

    def snap(self, name: str) -> None:
        """Puts a piece at rest at home, with no motion."""
        piece = self.pieces[name]
        home = piece.placement.home
        self._travel(name, SNAP)
        piece.move(Vec2d(home.x, home.y), home.angle)
        piece.stop()
        self._rest(name)

    def settle(self) -> None:
        """Ends every motion but that of a piece in hand, and of what rides on it."""
        for name in sorted(self.away.keys() - self._untied):
            if not self._untied.intersection(self._carriers(name)):
                self.snap(name)

    # Handling

    def lift(self, name: str, degrees: float) -> None:
        """Raises a piece above the others, and turns it so far from its angle at rest."""
        self.pieces[name].turn_to(degrees)
        self.pieces[name].collide(False)
        self._untied.add(name)
        self._record_offset(name)

    def grab(self, name: str, point: Point) -> None:
        self._free(name)
        self.lift(name, 0)
        self.pieces[name].tie(0)
        self._hand.position = self._pointer = Vec2d(*point)
        self.held, self._grip = name, pymunk.PivotJoint(self._hand, self.pieces[name].body, point)
        self._space.add(self._grip)

    def drag_to(self, point: Point) -> None:
        self._pointer = Vec2d(*point)
        self._record_offset(self.held)

    def let_go(self, velocity: Vector2) -> None:
        """Releases the held piece, which slides on at this velocity until it is put down."""
        assert self._grip is not None
        body = self.pieces[self.held].body
        body.position, body.velocity = self._held_at(), (velocity.x, velocity.y)
        self._space.remove(self._grip)
        self._hand.velocity = (0, 0)
        self.held, self._grip = "", None

    def throw(self, velocity: Vector2, distance: float) -> None:
        """Lets go of the held piece, with just enough drag to stop it after `distance`."""
        assert self._grip is not None
        name, piece = self.held, self.pieces[self.held]
        body, lever = piece.body, self._grip.anchor_b.rotated(piece.body.angle)
        self.let_go(velocity)
        home, group, _ = piece.placement
        box = centred(*body.position, home.w, home.h).clamp(self._area)
        body.position = box.center
        spin = lever.cross(body.velocity) * body.mass / body.moment * 0.15
        body.angular_velocity += 22 if group is Group.DIE else max(-7, min(7, spin))
        drag = velocity.length() / max(distance, 20)

        def slide(body: pymunk.Body, gravity: tuple[float, float], _: float, step: float) -> None:
            pymunk.Body.update_velocity(body, gravity, math.exp(-drag * step), step)

        body.velocity_func = slide
        piece.fly(self._obstacles(group, box))
        self.thrown, self._ages[name] = name, 0

    def _obstacles(self, group: Group, start: FRect) -> Group:
        if group is not Group.DIE:
            return group
        # A die that is let go over a board would be shot off it.
        boards = (p.placement for p in self.pieces.values() if p.placement.group is Group.BOARD)
        over_one = any(board.home.box.colliderect(start) for board in boards)
        return Group.TOKEN if over_one else Group.TOKEN | Group.BOARD

    def _held_at(self) -> Vec2d:
        # The joint lags a little, and the eye expects the held point exactly under the pointer.
        assert self._grip is not None
        return self._pointer - self._grip.anchor_b.rotated(self.pieces[self.held].body.angle)

    # Time

    def tick(self, seconds: float) -> bool:
        """Steps the physics, and returns whether anything moved. A table at rest is not stepped."""
        if not self.away:
            return False
        before = dict(self.away)
        steps, self._unstepped = divmod(self._unstepped + seconds, STEP)
        if self.held and steps:
            self._hand.velocity = (self._pointer - self._hand.position) / (steps * STEP)
        for _ in range(int(steps)):
            if self.away:
                self._step()
        for name in self.away:
            self._record_offset(name, self._unstepped)
        return self.away != before

    def _step(self) -> None:
        """Takes one fixed step, so that a motion is the same however frames divide it."""
        if not self._steps:
            self._pull_cargo()
        self._space.step(STEP)
        self._steps = (self._steps + 1) % _STEPS_A_CHECK
        if not self._steps:
            self._pull_cargo()
            for name, piece in self.pieces.items():
                if name in self.away or not piece.body.is_sleeping:
                    self._update(name, _STEPS_A_CHECK * STEP)

    def _carriers(self, name: str) -> Iterator[str]:
        while name := self.pieces[name].placement.carrier:
            yield name

    def _pull_cargo(self) -> None:
        """Pulls each carried piece to its place on its carrier, without pulling the carrier."""
        for name, piece in self.pieces.items():
            home, _, carrier = piece.placement
            if carrier and not self.away.keys().isdisjoint(self._carriers(name)):
                piece.pull_to(self.pieces[carrier].shift + home[:2])

    def _update(self, name: str, seconds: float) -> None:
        piece = self.pieces[name]
        body, (home, _, carrier) = piece.body, piece.placement
        age, speed = self._ages.get(name, 0) + seconds, body.velocity.length
        if name == self.thrown:
            self._ages[name] = age
            if speed < _LANDING_SPEED or age > _LONGEST_FLIGHT:
                self._land(name)
        elif name not in self._untied:
            carried = carrier in self.away
            if not carried and speed < 20 and piece.shift.length < 0.6 and abs(piece.tilt) < 0.4:
                if name in self.away:
                    self._rest(name)
                return
            self._ages[name] = 0 if carried else age
            if name in self.travelling and piece.slack < min(home.w * 0.5, 14):
                self.travelling.discard(name)
                piece.collide(True)
            elif age > _LONGEST_JOSTLE:
                piece.collide(False)
            if carried and name not in self.travelling:
                piece.tie(CARGO)
        body.activate()
        if name not in self.away:
            self._record_offset(name)

    def _land(self, name: str) -> None:
        """Ends a throw. The piece goes home, unless it is waiting for the rules or the player."""
        waiting = name in self._untied
        self._unwind(name)
        self._travel(name, SNAP)
        if waiting:
            self.pieces[name].tie(0)
            self._untied.add(name)

    def _rest(self, name: str) -> None:
        piece = self.pieces[name]
        piece.pull_to(Vec2d(*piece.placement.home[:2]))
        piece.tie(SNAP)
        piece.collide(self._ages.pop(name, 0) <= _LONGEST_JOSTLE)
        self.travelling.discard(name)
        del self.away[name]
        if not self.away:
            self._steps, self._unstepped = 0, 0.0

    def _record_offset(self, name: str, ahead: float = 0) -> None:
        """Records where a piece is seen, `ahead` seconds into the next step."""
        piece = self.pieces[name]
        if name == self.held:
            x, y = self._held_at() - piece.placement.home[:2]
            self.away[name] = Offset(x, y, piece.tilt)
        else:
            x, y = piece.shift + piece.body.velocity * ahead
            turn = math.degrees(piece.body.angular_velocity * ahead)
            self.away[name] = Offset(x, y, piece.tilt + turn)
