"""The pointer on the table: a press becomes a click, a drag, a throw, a twist or a pan."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.ui.kit.canvas import Point
from game.ui.kit.item import Item
from game.ui.table.aim import aimed_at
from game.ui.table.interaction import Interaction
from game.ui.table.motion import shortest
from game.ui.table.physics import FLING_SPEED, Handling, PointerHistory, reach

WOBBLE = 5.0
"""A press that strays less than this is a click."""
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
    handling: Handling
    history: PointerHistory = field(default_factory=PointerHistory)


@dataclass
class Twist:
    item: str
    bearing: float
    angle: float = 0.0


@dataclass
class Flight:
    item: str
    handling: Handling
    nudged: set[str] = field(default_factory=set)


class Gestures:
    def __init__(self, interaction: Interaction, cue: Callable[[str], None]) -> None:
        self._interaction, self._stage, self._cue = interaction, interaction.stage, cue
        self.doing: Press | Pan | Drag | Twist | None = None
        self.flight: Flight | None = None

    def down(self, point: Point) -> None:
        self.cancel()
        under = [item for item in self._stage.under(point) if item.solid]
        self.doing = Press(under[0].id if under else "", point)

    def move(self, point: Point, now: float) -> None:
        doing = self.doing
        if isinstance(doing, Press) and Vector2(point).distance_to(doing.at) > WOBBLE:
            doing = self.doing = self._begin(doing)
        if isinstance(doing, Pan):
            self._stage.camera.pan(point[0] - doing.at[0], point[1] - doing.at[1])
            doing.at = point
        elif isinstance(doing, Drag):
            doing.handling.pointer = point
            doing.history.add(now, point)
            self._stage.lifted[doing.item] = doing.handling.pose
        elif isinstance(doing, Twist):
            self._twist(doing, point)

    def _begin(self, press: Press) -> Press | Pan | Drag | Twist:
        interaction, stage = self._interaction, self._stage
        item = stage.items.get(press.item)
        if item is None:
            return Pan(press.at) if stage.felt.collidepoint(press.at) else press
        by_handle = item.id.startswith("turn:")
        # During a question, dragging a piece that has no move drags the card under it instead.
        intents = interaction.intents
        idle = intents.kind != "turn" and not intents.of(item.id)
        if by_handle or (item.parent and (not item.loose or (idle and intents.of(item.parent)))):
            item = stage.items[item.parent]
        if not item.loose:
            return Pan(press.at) if item.on_felt else press
        interaction.select(item.id)
        self._cue("lift")
        own, pose = intents.of(item.id), stage.pose(item)
        only_turns = any(intent.turn for intent in own) and not any(intent.onto for intent in own)
        if by_handle or (only_turns and pose.centre.distance_to(press.at) > pose.w * 0.2):
            return Twist(item.id, self._bearing(item, press.at))
        stage.springs.pop(item.id, None)
        return Drag(item.id, Handling(stage.home(item)._replace(x=pose.x, y=pose.y), press.at))

    def _bearing(self, item: Item, point: Point) -> float:
        return (point - self._stage.home(item).centre).as_polar()[1]

    def _twist(self, twist: Twist, point: Point) -> None:
        item = self._stage.items[twist.item]
        bearing = self._bearing(item, point)
        twist.angle += shortest(bearing - twist.bearing)
        twist.bearing = bearing
        quarters = self._interaction.quarters = round(twist.angle / 90)
        angle = 90 * quarters if abs(twist.angle - 90 * quarters) < _DETENT else twist.angle
        self._stage.lifted[item.id] = self._stage.home(item)._replace(angle=angle)

    def up(self, point: Point, now: float, view: FRect) -> Item | None:
        """Returns the item that was clicked, if that is what this was."""
        self.move(point, now)
        doing, self.doing = self.doing, None
        if isinstance(doing, Press):
            item = self._stage.items.get(doing.item)
            if item is None:
                self._interaction.select("")
            return item if item in self._stage.under(point) else None
        if isinstance(doing, Twist) and not self._interaction.commit():
            self._interaction.select("")
        elif isinstance(doing, Drag):
            self._let_go(doing, point, doing.history.velocity(now), view)
        return None

    def targets(self, item: Item, point: Point) -> list[Item]:
        """What a held piece is over: by the pointer first, then by its own middle."""
        stage = self._stage
        under = stage.under(point) + stage.under(stage.pose(item).box.center)
        return [other for other in under if not stage.aloft(other)]

    def _let_go(self, drag: Drag, point: Point, velocity: Vector2, view: FRect) -> None:
        interaction, stage = self._interaction, self._stage
        item = stage.items[drag.item]
        if velocity.length() >= FLING_SPEED:
            self._throw(item, drag.handling, point, velocity, view)
            return
        strayed = stage.pose(item).centre.distance_to(stage.home(item).centre)
        if strayed < _BARELY_MOVED and interaction.pending() is None:
            interaction.select("")
        else:
            interaction.drop(item, self.targets(item, point))
        self._cue("snap")

    def _throw(
        self, item: Item, handling: Handling, point: Point, velocity: Vector2, view: FRect
    ) -> None:
        interaction, stage = self._interaction, self._stage
        legal = (stage.named(name) for name in sorted(interaction.intents.targets(item.id)))
        poses = {target.id: stage.home(target) for target in legal if target}
        aim = aimed_at(point, velocity, poses)
        distance = reach(velocity)
        if aim:
            distance = max(0, (poses[aim].centre - handling.pose.centre).dot(velocity.normalize()))
        loose = {
            other.id: stage.pose(other)
            for other in stage.items.values()
            if other.loose and other.parent and other.on_felt and not stage.aloft(other)
        }
        handling.throw(velocity, distance, view, loose)
        self.flight = Flight(item.id, handling)
        self._cue("slide")
        # The action is sent at the release, so that nothing during the flight can change it.
        interaction.drop(item, [stage.items[aim]] if aim else [])
        stage.springs.pop(item.id, None)
        stage.lifted[item.id] = handling.pose

    def turn_held(self, quarters: int) -> bool:
        doing = self.doing
        if not isinstance(doing, Drag) or self._stage.items[doing.item].turn is None:
            return False
        self._interaction.quarters += quarters
        doing.handling.twist(90 * self._interaction.quarters)
        return True

    def tick(self, seconds: float) -> bool:
        stage, moving = self._stage, self.flight or self.doing
        if not isinstance(moving, Drag | Flight):
            return False
        if moving.item not in stage.items:
            self.cancel()
            return True
        moving.handling.tick(seconds)
        stage.lifted[moving.item] = moving.handling.pose
        if isinstance(moving, Flight):
            nudged = {n: pose for n, pose in moving.handling.nudged().items() if n in stage.items}
            stage.lifted.update(nudged)
            moving.nudged.update(nudged)
            if moving.handling.landed:
                self.land()
        return True

    def land(self) -> None:
        flight, self.flight = self.flight, None
        if flight:
            waits = {self._stage.parked, self._interaction.selected}
            for name in (flight.nudged | {flight.item}) - waits:
                self._stage.put_down(name)
            self._cue("snap")

    def cancel(self) -> None:
        """Returns any held piece to its place, without an action."""
        self.land()
        if isinstance(self.doing, Drag | Twist):
            self._interaction.select("")
        self.doing = None
