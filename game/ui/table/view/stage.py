"""Where each item is seen. Its home is its place in the layout, and physics does the rest."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pygame import FRect

from game.ui.kit.canvas import Look, Point
from game.ui.kit.item import Item, Layer
from game.ui.kit.tree import Tree
from game.ui.table.view.camera import Camera
from game.ui.table.view.physics.bodies import Group, Placement
from game.ui.table.view.physics.pose import Pose, shortest
from game.ui.table.view.physics.space import Space

FLIP_TIME = 0.38
_RESIZE_RATE = 13.0
_MOST_GROWTH = 1.6
"""How many times larger than the zoom makes it a piece can be, to keep its `min_width`."""
_GROUPS = {
    "node": Group.NODE,
    "card": Group.CARD,
    "die": Group.DIE,
    "board": Group.BOARD,
    **dict.fromkeys(("token", "cube", "standee"), Group.TOKEN),
}


@dataclass
class Flip:
    was: Look
    done: float = 0.0
    """The share of the flip that is done, from 0 to 1."""


def _has_body(item: Item) -> bool:
    return item.loose or item.slides or item.role == "board"


class Stage:
    def __init__(self) -> None:
        self.camera = Camera()
        self.felt = FRect()
        self.items = Tree()
        self.space = Space()
        self.animated = True
        self.lifted: set[str] = set()
        """The ids of the pieces that a hand has taken from their places."""
        self.flips: dict[str, Flip] = {}
        self.parked = ""
        """A dropped piece, which waits where it fell until the rules have moved its home."""
        self._sizes: dict[str, float] = {}
        """The size of each piece that is growing or shrinking, as a multiple of its usual size."""
        self._placed_for: object = None

    # Where things are

    def home(self, item: Item, camera: Camera | None = None) -> Pose:
        box, camera = item.box, camera or self.camera
        if not item.on_felt:
            return Pose(box.centerx, box.centery, box.w, box.h, item.angle)
        (x, y), zoom = camera.to_screen(box.centerx, box.centery), camera.zoom
        if item.min_width:
            zoom = max(zoom, min(item.min_width / box.w, zoom * _MOST_GROWTH))
        return Pose(x, y, box.w * zoom, box.h * zoom, item.angle)

    def radius(self, item: Item) -> float:
        return item.radius * self.home(item).w / item.box.w

    def pose(self, item: Item) -> Pose:
        home = self.home(item)
        if not (self.space.away or self._sizes):
            return home
        if _has_body(item) or item.parent not in self.items:
            x, y, angle = self.space.away.get(item.id, (0, 0, 0))
            size = self._sizes.get(item.id, 1)
            return Pose(home.x + x, home.y + y, home.w * size, home.h * size, home.angle + angle)
        return self._carried(home, self.items[item.parent])

    def _carried(self, home: Pose, parent: Item) -> Pose:
        rest, now = self.home(parent), self.pose(parent)
        if now == rest:
            return home
        turn, size = now.angle - rest.angle, now.w / rest.w
        x, y = now.centre + (home.centre - rest.centre).rotate(turn) * size
        return Pose(x, y, home.w * size, home.h * size, home.angle + turn)

    def _with_cargo(self, names: Iterable[str]) -> set[str]:
        return {each.id for name in names for each in self.items.branch(self.items[name])}

    def moving(self) -> set[str]:
        """Returns the ids of the items that may be away from home, resizing or flipping."""
        return self._with_cargo({*self.space.away, *self._sizes, *self.flips})

    def aloft(self) -> set[str]:
        """Returns the ids of the items that are in hand, in flight, or riding on one that is."""
        return self._with_cargo({*self.lifted, *self.space.travelling, self.space.thrown} - {""})

    def in_hand(self) -> set[str]:
        return self._with_cargo(self.lifted)

    def resting_box(self, name: str) -> FRect | None:
        is_still = self.at_rest or name not in self.moving()
        return self.home(self.items[name]).box if name in self.items and is_still else None

    def named(self, piece: str) -> Item | None:
        return self.items.named(piece)

    def under(self, point: Point) -> list[Item]:
        """Returns the touchable items at a point, the topmost first."""
        found, moving, on_felt = [], self.moving(), tuple(self.camera.to_felt(point))
        for item in reversed(self.items.values()):
            box, (x, y) = item.box, on_felt if item.on_felt else point
            reach = (box.w + box.h) * _MOST_GROWTH / 2
            is_near = abs(box.centerx - x) <= reach and abs(box.centery - y) <= reach
            if (is_near or item.id in moving) and (item.touchable or item.role == "board"):
                pose = self.pose(item) if item.id in moving else self.home(item)
                if pose.contains(point, self.radius(item)):
                    found.append(item)
        if any(item.role == "board" for item in found):
            found = [item for item in found if item.layer > Layer.HAND or item.id in moving]
        aloft = self.aloft()
        return sorted((i for i in found if i.touchable), key=lambda item: item.id not in aloft)

    # A new layout

    def arrange(self, items: Tree, arc: float = 0) -> None:
        """Takes a new layout. A piece whose home has moved slides there from where it was seen."""
        before = self.items
        starts = self._starts(items) if self.animated and before else {}
        self.items, self._placed_for = items, None
        self.lifted &= items.keys()
        self.flips = {name: flip for name, flip in self.flips.items() if name in items}
        self._sizes = {name: size for name, size in self._sizes.items() if name in items}
        self._place_bodies()
        if self.parked and _has_moved(before.get(self.parked), items.get(self.parked)):
            self.put_down(self.parked)
            arc = 0
        for item in items.values():
            was = before.get(item.id)
            if (start := starts.get(item.id)) and item.id not in self.lifted:
                carried = was is not None and was.parent == item.parent and item.parent in starts
                bow = 0.12 if was is None else arc if item.on_felt and not carried else 0
                self.space.send_home(item.id, start, bow)
                if was and abs(size := start.w / self.home(item).w - 1) > 0.02:
                    self._sizes[item.id] = 1 + size
            turned_from = (was.look if was.side != item.side else None) if was else item.back
            if self.animated and turned_from and (was or item.id in starts):
                self.flips[item.id] = Flip(turned_from)
        for item in items.values():
            new = item.id not in before and item.id not in starts
            if new and _has_body(item) and not starts.keys().isdisjoint(self._carriers(item)):
                self.space.send_home(item.id, self._carried(self.home(item), items[item.parent]))

    def _starts(self, items: Tree) -> dict[str, Pose]:
        starts = {}
        for item in filter(_has_body, items.values()):
            if was := self.items.get(item.id):
                if _has_moved(was, item):
                    seen, turned = self.pose(was), 90 * ((item.turn or 0) - (was.turn or 0))
                    starts[item.id] = seen._replace(angle=shortest(seen.angle - turned))
            elif source := self.named(item.comes_from):
                starts[item.id] = self.pose(source)._replace(angle=item.angle)
        return starts

    def _carriers(self, item: Item) -> Iterator[str]:
        return (parent.id for parent in self.items.ancestors(item) if _has_body(parent))

    def _place_bodies(self) -> None:
        """Brings the bodies up to date with the camera. A pan alone skips this, to save time."""
        if self._placed_for != self.camera.view:
            self._placed_for = self.camera.view
            bodies = filter(_has_body, self.items.values())
            self.space.place({item.id: self._placement(item) for item in bodies})

    def _placement(self, item: Item) -> Placement:
        group = Group.OVERLAP if item.layer == Layer.OVERLAP else _GROUPS.get(item.role, Group.NONE)
        return Placement(self.home(item), group, next(self._carriers(item), ""))

    # Handling

    def grab(self, name: str, point: Point) -> None:
        self._place_bodies()
        self.lifted.add(name)
        self.space.grab(name, point)

    def turn(self, name: str, degrees: float) -> None:
        self._place_bodies()
        self.lifted.add(name)
        self.space.lift(name, degrees)

    def put_down(self, name: str) -> None:
        if name in self.lifted:
            self.lifted.remove(name)
            self.space.put_down(name)
            if not self.animated:
                self.space.settle()
        if name == self.parked:
            self.parked = ""

    def spin(self, name: str, degrees: float) -> None:
        if item := self.items.get(name):
            self.put_down(name)
            self._place_bodies()
            self.space.send_home(name, self.pose(item)._replace(angle=degrees))

    # Time

    def settle(self) -> None:
        """Ends every animation now."""
        self.space.settle()
        self.flips.clear()
        self._sizes.clear()

    @property
    def at_rest(self) -> bool:
        return not (self.space.away or self._sizes or self.flips or self.camera.gliding)

    def tick(self, seconds: float) -> bool:
        moved = self.camera.tick(seconds) or bool(self.flips or self._sizes)
        if self.space.away:
            self._place_bodies()
        for flip in self.flips.values():
            flip.done += seconds / FLIP_TIME
        self.flips = {name: flip for name, flip in self.flips.items() if flip.done < 1}
        left = math.exp(-_RESIZE_RATE * seconds)
        sizes = ((name, 1 + (size - 1) * left) for name, size in self._sizes.items())
        self._sizes = {name: size for name, size in sizes if abs(size - 1) > 0.01}
        return self.space.tick(seconds) or moved


def _has_moved(was: Item | None, now: Item | None) -> bool:
    return bool(was and now and (was.box, was.turn, was.angle) != (now.box, now.turn, now.angle))
