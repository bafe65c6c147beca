"""The pointer on the table: a press becomes a click, a drag, a throw, a twist or a pan."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Vector2

from game.ui.kit.canvas import Point
from game.ui.kit.item import Item
from game.ui.table.input.selection import Selection
from game.ui.table.view.physics.pose import shortest
from game.ui.table.view.physics.throwing import FLING_SPEED, PointerHistory, aimed_at, reach

WOBBLE = 5.0
"""A press that strays less than this many layout units is a click."""
_DETENT = 13.0
_BARELY_MOVED = 24.0


@dataclass
class Press:
    item: str
    at: Point


@dataclass
class Pan:
    at: Point


@dataclass
class Drag:
    item: str
    history: PointerHistory = field(default_factory=PointerHistory)


@dataclass
class Twist:
    item: str
    bearing: float
    angle: float = 0.0


class Gestures:
    def __init__(self, selection: Selection, sound: Callable[[str], None]) -> None:
        self._selection, self._stage, self._sound = selection, selection.stage, sound
        self.current: Press | Pan | Drag | Twist | None = None
        self.is_passing = False
        """Whether the ghost hand is still on its way, so that nothing under it is previewed."""

    def down(self, point: Point) -> None:
        self.cancel()
        under = self._stage.under(point)
        self.current = Press(under[0].id if under else "", point)

    def move(self, point: Point, now: float) -> None:
        self.check()
        current = self.current
        if isinstance(current, Press) and Vector2(point).distance_to(current.at) > WOBBLE:
            current = self.current = self._begin(current)
        if isinstance(current, Pan):
            self._stage.camera.pan(point[0] - current.at[0], point[1] - current.at[1])
            current.at = point
        elif isinstance(current, Drag):
            self._stage.space.drag_to(point)
            current.history.add(now, point)
        elif isinstance(current, Twist):
            self._twist(current, point)

    def _begin(self, press: Press) -> Press | Pan | Drag | Twist:
        selection, stage = self._selection, self._stage
        pressed = stage.items.get(press.item)
        item = self._lifted_by(pressed) if pressed else None
        if pressed is None or item is None:
            on_felt = pressed.on_felt if pressed else stage.felt.collidepoint(press.at)
            return Pan(press.at) if on_felt else press
        for intent in selection.intents.of(item.id):
            if intent.lifts:
                selection.director.send(intent)
        selection.select(item.id)
        self._sound("lift")
        own, pose = selection.intents.of(item.id), stage.pose(item)
        only_turns = any(intent.turn for intent in own) and not any(intent.onto for intent in own)
        by_corner = only_turns and pose.centre.distance_to(press.at) > pose.w * 0.2
        if by_corner or pressed.id.startswith("turn:"):
            return Twist(item.id, self._bearing(item, press.at))
        stage.grab(item.id, press.at)
        return Drag(item.id)

    def _lifted_by(self, pressed: Item) -> Item | None:
        """Returns what a drag lifts: the item, or its card if the question is about that."""
        intents = self._selection.intents
        loose = [each for each in (pressed, *self._stage.items.ancestors(pressed)) if each.loose]
        wanted = (each for each in loose if intents.kind != "turn" and intents.of(each.id))
        return next(wanted, loose[0]) if loose else None

    def _bearing(self, item: Item, point: Point) -> float:
        return (point - self._stage.home(item).centre).as_polar()[1]

    def _twist(self, twist: Twist, point: Point) -> None:
        bearing = self._bearing(self._stage.items[twist.item], point)
        twist.angle += shortest(bearing - twist.bearing)
        twist.bearing = bearing
        quarters = self._selection.quarters = round(twist.angle / 90)
        angle = 90 * quarters if abs(twist.angle - 90 * quarters) < _DETENT else twist.angle
        self._stage.turn(twist.item, angle)

    def up(self, point: Point, now: float) -> Item | None:
        """Ends the gesture. If it was a click, returns the item that was clicked."""
        self.move(point, now)
        current, self.current = self.current, None
        if isinstance(current, Press):
            item, under = self._stage.items.get(current.item), self._stage.under(point)
            if item is None:
                self._selection.select("")
            return self._selection.clicked(under[under.index(item) :]) if item in under else None
        if isinstance(current, Twist) and not self._selection.commit():
            self._selection.select("")
        elif isinstance(current, Drag):
            self._let_go(self._stage.items[current.item], point, current.history.velocity(now))
        return None

    def targets(self, item: Item, point: Point) -> list[Item]:
        """Returns the items under the pointer, and then those under the held piece's middle."""
        stage, in_hand = self._stage, self._stage.in_hand()
        under = stage.under(point) + stage.under(stage.pose(item).box.center)
        return [other for other in under if other.id not in in_hand]

    def _let_go(self, item: Item, point: Point, velocity: Vector2) -> None:
        selection, stage = self._selection, self._stage
        if velocity.length() >= FLING_SPEED:
            self._throw(item, point, velocity)
            return
        strayed = stage.pose(item).centre.distance_to(stage.home(item).centre)
        targets = self.targets(item, point)
        stage.space.let_go(velocity)
        if strayed < _BARELY_MOVED and selection.pending() is None:
            selection.select("")
        else:
            selection.drop(item, targets)
        self._sound("snap")

    def _throw(self, item: Item, point: Point, velocity: Vector2) -> None:
        selection, stage = self._selection, self._stage
        legal = (stage.named(name) for name in sorted(selection.intents.targets(item.id)))
        poses = {target.id: stage.home(target) for target in legal if target}
        aim = aimed_at(point, velocity, poses)
        distance = reach(velocity)
        if aim:
            offset = poses[aim].centre - stage.pose(item).centre
            distance = max(0, offset.dot(velocity.normalize()))
        stage.space.throw(velocity, distance * (2 if item.role == "die" else 1))
        self._sound("slide")
        # The action is sent at the release, so that nothing during the flight can change it.
        selection.drop(item, [stage.items[aim]] if aim else [])

    def turn_held(self, quarters: int) -> bool:
        current = self.current
        if not isinstance(current, Drag) or self._stage.items[current.item].turn is None:
            return False
        self._selection.quarters += quarters
        self._stage.turn(current.item, 90 * self._selection.quarters)
        return True

    def check(self) -> None:
        """Ends a gesture whose piece has left the table, or the hand."""
        current = self.current
        if isinstance(current, Drag | Twist) and current.item not in self._stage.lifted:
            self.cancel()

    def cancel(self) -> None:
        """Returns any held piece to its place, without an action."""
        if isinstance(self.current, Drag | Twist):
            self._selection.select("")
        self.current, self.is_passing = None, False
