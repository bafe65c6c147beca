"""Tracks where each item is seen. An item's home is its place in the layout."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from game.ui.kit.canvas import Look, Point
from game.ui.kit.item import Item
from game.ui.table.camera import Camera
from game.ui.table.motion import SLIDE, SNAP, Pose, Spring, shortest

FLIP_TIME = 0.38


@dataclass
class Flip:
    was: Look
    done: float = 0.0
    """From 0 to 1."""


class Stage:
    def __init__(self) -> None:
        self.camera = Camera()
        self.felt = FRect()
        self.items: dict[str, Item] = {}
        """From the bottom up."""
        self.lifted: dict[str, Pose] = {}
        """Those that a hand or a throw has taken from their place."""
        self.springs: dict[str, Spring] = {}
        self.flips: dict[str, Flip] = {}
        self.parked = ""
        """A dropped piece, which waits where it fell until the rules have moved its home."""

    def home(self, item: Item) -> Pose:
        box = item.box
        if not item.on_felt:
            return Pose(box.centerx, box.centery, box.w, box.h)
        zoom = max(self.camera.zoom, min(item.min_width / box.w, self.camera.zoom * 1.6))
        return Pose(*self.camera.to_screen(*box.center), box.w * zoom, box.h * zoom)

    def radius(self, item: Item) -> float:
        return item.radius * self.home(item).w / item.box.w

    def pose(self, item: Item) -> Pose:
        if lifted := self.lifted.get(item.id):
            return lifted
        home = self.home(item)
        if item.parent in self.lifted:
            carrier = self.lifted[item.parent]
            offset = home.centre - self.home(self.items[item.parent]).centre
            x, y = carrier.centre + offset.rotate(carrier.angle)
            return home._replace(x=x, y=y)
        spring = self.springs.get(item.id)
        return spring.pose(home) if spring else home

    def aloft(self, item: Item) -> bool:
        return item.id in self.lifted or item.parent in self.lifted

    def named(self, piece: str) -> Item | None:
        """The piece's own item, or else one that stands for it."""
        own = self.items.get(piece)
        return own or next((item for item in self.items.values() if piece in item.aliases), None)

    def under(self, point: Point) -> list[Item]:
        """What the pointer is on, the one drawn on top first."""
        on_felt = self.felt.collidepoint(point)
        found = []
        for item in reversed(self.items.values()):
            if item.solid and (on_felt or not item.on_felt):
                pose = self.pose(item)
                near = abs(pose.x - point[0]) + abs(pose.y - point[1]) <= pose.w + pose.h
                if near and pose.contains(point, self.radius(item)):
                    found.append(item)
        return sorted(found, key=lambda item: not self.aloft(item))

    def arrange(self, items: list[Item], animate: bool, arc: float = 0) -> None:
        """Take a new layout. A piece that has moved starts from where it was seen."""
        before, after = self.items, {item.id: item for item in items}
        moved = {
            name
            for name, was in before.items()
            if name in after and (was.box != after[name].box or was.turn != after[name].turn)
        }
        if self.parked in moved:
            moved.update(name for name, was in before.items() if was.parent == self.parked)
        seen = {name: self.pose(before[name]) for name in moved}
        self.items = after
        for table in (self.lifted, self.springs, self.flips):
            for name in table.keys() - after.keys():
                del table[name]
        for item in items:
            was = before.get(item.id)
            if was is None:
                if animate and before and item.comes_from:
                    self._fly_in(item)
                continue
            if item.id in moved and (item.loose or item.slides):
                turned = 90 * ((item.turn or 0) - (was.turn or 0))
                self._send_home(item, seen[item.id], turned, animate, arc if item.on_felt else 0)
            if animate and was.side != item.side and was.look:
                self.flips[item.id] = Flip(was.look)

    def _fly_in(self, item: Item) -> None:
        if source := self.named(item.comes_from):
            home, start = self.home(item), self.pose(source)
            self.springs[item.id] = Spring(home._replace(x=start.x, y=start.y), home, SLIDE, 0.15)

    def _send_home(self, item: Item, seen: Pose, turned: float, animate: bool, arc: float) -> None:
        if item.id == self.parked:
            self.parked, arc = "", 0
            self.lifted.pop(item.id, None)
        self.springs.pop(item.id, None)
        if animate:
            start = seen._replace(angle=shortest(seen.angle - turned))
            self.springs[item.id] = Spring(start, self.home(item), SLIDE, arc)

    def put_down(self, name: str) -> None:
        """Snap a lifted piece, with all that rides on it, to its home."""
        if name in self.lifted:
            for item in self.items.values():
                if name in (item.id, item.parent):
                    seen = self.pose(item)
                    start = seen._replace(angle=shortest(seen.angle))
                    self.springs[item.id] = Spring(start, self.home(item), SNAP)
            del self.lifted[name]
        if name == self.parked:
            self.parked = ""

    def spin(self, name: str, degrees: float) -> None:
        if item := self.items.get(name):
            start = self.pose(item)._replace(angle=degrees)
            self.lifted.pop(name, None)
            self.springs[name] = Spring(start, self.home(item), SLIDE)

    def settle(self) -> None:
        """End every animation now."""
        self.springs.clear()
        self.flips.clear()

    @property
    def at_rest(self) -> bool:
        return not (self.springs or self.flips or self.lifted or self.camera.gliding)

    def tick(self, seconds: float) -> bool:
        moving = bool(self.springs or self.flips)
        self.springs = {name: each for name, each in self.springs.items() if each.tick(seconds)}
        for flip in self.flips.values():
            flip.done += seconds / FLIP_TIME
        self.flips = {name: flip for name, flip in self.flips.items() if flip.done < 1}
        return self.camera.tick(seconds) or moving
