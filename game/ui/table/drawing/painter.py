"""Turns the stage into sprites, doing as little as it can for whatever has not changed."""

from __future__ import annotations

import math
import time
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain

import pygame
from pygame import Surface

from game.ui.kit import marks, shapes
from game.ui.kit.canvas import Look, look
from game.ui.kit.compositor import Sprite, sprite, zoomed
from game.ui.kit.depth import raised
from game.ui.kit.item import Item, Layer
from game.ui.kit.marks import Mark
from game.ui.kit.svg import NotDrawnYet, Size
from game.ui.kit.tree import Tree
from game.ui.kit.viewport import Viewport
from game.ui.table.drawing.ghosts import Ghosts
from game.ui.table.view.physics.pose import Pose
from game.ui.table.view.stage import Stage

_SHARPEN_BUDGET = 0.003
"""Seconds of a frame that may go on repainting cards at a new zoom."""
_FLIP_STRIPS = 32
_SMALL = 130
"""A picture this many pixels wide is turned unsmoothed while it moves, which is far quicker."""
_DEGREES_A_FACE = 80
_STAND_OFF = (5, 5)
"""How much wider and taller than a counter its ring is."""
_ARRIVING, _LEAVING = 205, 80
"""How opaque a preview's ghosts are."""
_DOUBTFUL = 150
"""How opaque a ghost is if it hangs on a later choice or on chance."""


class Painter:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._faces: dict[str, tuple[Look, Size, Surface]] = {}
        """The last sharp picture of each item, to scale while the zoom is changing."""
        self._still: dict[str, list[Sprite]] = {}
        self._still_for: tuple[Tree, Viewport | None, object] = (Tree(), None, None)
        self._deadline = 0.0
        self._was_moving = False
        self.blurred = False
        """Whether the last frame used scaled pictures, so that a sharp one must follow."""

    def sprites(
        self,
        view: Viewport,
        lit: Mapping[str, Mark],
        ghosts: Ghosts,
        over: Mapping[Layer, list[Sprite]],
        zooming: bool,
        hidden: Collection[str] = (),
    ) -> list[Sprite]:
        """Returns the sprites. `lit` has marks by item id, and `over` goes above each layer."""
        stage = self._stage
        self._forget_changed(view)
        self._deadline = 0 if zooming else time.perf_counter() + _SHARPEN_BUDGET
        self.blurred = False
        layers: list[list[Sprite]] = [[] for _ in Layer]
        above: list[Sprite] = []
        aloft, moving = stage.aloft(), stage.moving()
        if self._was_moving and not moving:
            # These can be large, and the next motion seldom needs the same.
            _transformed.cache_clear()
            _translucent.cache_clear()
        self._was_moving = bool(moving)
        firsts: dict[tuple[str, int], int] = {}
        for name, item in stage.items.items():
            drawn = above if name in aloft else layers[item.layer]
            first = firsts.setdefault((item.parent, id(drawn)), len(drawn))
            if item.look is None or name in hidden:
                pass
            elif name in aloft or name in moving:
                drawn += self._moving(view, item, item.look)
            elif name in ghosts.changed or name in ghosts.leaving:
                drawn += self._ghost(view, item, ghosts)
            else:
                drawn += self._still.get(name) or self._resting(view, item, item.look)
            if name in lit and name not in hidden:
                ring = self._ring(view, item, stage.pose(item), lit[name])
                if item.ring_layer is not None and name not in aloft:
                    layers[item.ring_layer].append(ring)
                else:
                    # A counter is bare words, so its ring goes beneath them and their neighbours.
                    drawn.insert(first if _is_bare(item) else len(drawn), ring)
        for item in ghosts.arriving:
            if item.id in ghosts.doubtful:
                layers[item.layer] += self._doubtful(view, item)
            else:
                layers[item.layer] += self._faded(view, item, _ARRIVING)
        for layer, extra in over.items():
            layers[layer] += extra
        layers.insert(Layer.POPUP, above)
        return list(chain.from_iterable(layers))

    def _forget_changed(self, view: Viewport) -> None:
        """Forgets the cached sprites of whatever has changed since they were made."""
        items, camera = self._stage.items, self._stage.camera.view
        old, old_view, old_camera = self._still_for
        if view is not old_view:
            self._still, drafts = {}, view.images.drafts
            self._faces = {n: face for n, face in self._faces.items() if face[2] not in drafts}
        if items is not old:
            self._faces = {name: face for name, face in self._faces.items() if name in items}
            self._still = {
                name: kept
                for name, kept in self._still.items()
                if name in items and items[name].looks_like(old[name])
            }
        if camera != old_camera:
            self._still = {n: kept for n, kept in self._still.items() if not items[n].on_felt}
        self._still_for = (items, view, camera)

    def _face(
        self, view: Viewport, item: Item, flat: Look, home: Pose
    ) -> tuple[Surface, float | None]:
        """Returns an item's picture, and the factor to scale it by if it is from another zoom."""
        size = view.size_of(home.w, home.h)
        last = self._faces.get(item.id)
        shown = look(raised, flat, item.depth, item.angle) if item.depth or item.angle else flat
        if last and last[:2] == (shown, size):
            return last[2], None
        if not (last and last[0] == shown and item.on_felt):
            face = view.images.paint(shown, size, view.scale)
        elif sharp := self._sharpened(view, shown, size):
            face = sharp
        else:
            self.blurred = True
            return last[2], size[0] / last[1][0]
        self._faces[item.id] = (shown, size, face)
        return face, None

    def _sharpened(self, view: Viewport, shown: Look, size: Size) -> Surface | None:
        """Returns the picture at a new zoom, or None if painting it would hold up the frame."""
        if view.images.has(shown, size, view.scale) or time.perf_counter() < self._deadline:
            try:
                return view.images.paint(shown, size, view.scale, wait=False)
            except NotDrawnYet:
                # Painting beside the thread that draws it would slow both.
                self._deadline = 0
        return None

    def _resting(self, view: Viewport, item: Item, flat: Look) -> list[Sprite]:
        home = self._stage.home(item)
        (width, height), scale = view.pixels, view.scale
        x, y = home.x * scale, home.y * scale
        half_w, half_h = home.w * scale / 2, home.h * scale / 2
        if not (-half_w < x < width + half_w and -half_h < y < height + half_h):
            return []
        face, scaling = self._face(view, item, flat, home)
        if scaling:
            return [zoomed(face, x, y, scaling)]
        self._still[item.id] = [sprite(face, x, y)]
        return self._still[item.id]

    def _moving(self, view: Viewport, item: Item, flat: Look) -> list[Sprite]:
        stage = self._stage
        home, pose, flip = stage.home(item), stage.pose(item), stage.flips.get(item.id)
        turn, zoom = pose.angle - home.angle, pose.w / home.w
        if flip and flip.done < 0.5:
            flat = flip.was
        elif item.faces and (count := int(abs(turn) / _DEGREES_A_FACE)):
            flat = item.faces[count % len(item.faces)]
        face, scaling = self._face(view, item, flat, home)
        zoom *= scaling or 1
        if flip:
            face = _in_perspective(face, flip.done)
        smooth = face.width < _SMALL or item.id in stage.lifted
        sprites = [view.place(_turned(face, round(turn), round(zoom, 2), smooth), pose.x, pose.y)]
        if item.id in stage.lifted or item.id == stage.space.thrown:
            radius, spread = (round(n * view.scale) for n in (stage.radius(item), 14))
            shadow = shapes.halo(view.size_of(home.w, home.h), radius, spread, (0, 0, 0, 130))
            shadow = _turned(shadow, 3 * round(pose.angle / 3), 1, False)
            sprites.insert(0, view.place(shadow, pose.x + 6, pose.y + 13))
        return sprites

    def _ring(self, view: Viewport, item: Item, pose: Pose, mark: Mark) -> Sprite:
        if item.ring or _is_bare(item):
            item = replace(item, box=item.ring or item.box.inflate(*_STAND_OFF), ring=None)
            pose = self._stage.pose(item)
        home = self._stage.home(item)
        image = marks.ring_image(view, (home.w, home.h), self._stage.radius(item), mark)
        image = _turned(image, round(pose.angle), round(pose.w / home.w, 2), pose == home)
        return view.place(image, pose.x, pose.y)

    def _ghost(self, view: Viewport, item: Item, ghosts: Ghosts) -> list[Sprite]:
        home = self._stage.home(item)
        changed = ghosts.changed.get(item.id)
        if item.id in ghosts.doubtful:
            return self._doubtful(view, changed) if changed else self._faded(view, item, _DOUBTFUL)
        if changed:
            rings = [] if item.role == "link" else [self._ring(view, item, home, marks.CHANGED)]
            return self._faded(view, changed, 255) + rings
        return self._faded(view, item, _LEAVING)

    def _doubtful(self, view: Viewport, item: Item) -> list[Sprite]:
        home = self._stage.home(item)
        rings = [] if item.role == "link" else [self._ring(view, item, home, marks.MAY_CHANGE)]
        return self._faded(view, item, _DOUBTFUL) + rings

    def _faded(self, view: Viewport, item: Item, alpha: int) -> list[Sprite]:
        assert item.look is not None
        home = self._stage.home(item)
        face = view.paint(look(raised, item.look, item.depth, item.angle), home.w, home.h)
        return [view.place(_translucent(face, alpha) if alpha < 255 else face, home.x, home.y)]


def _is_bare(item: Item) -> bool:
    return item.role == "counter" and not item.on_felt


@lru_cache(maxsize=64)
def _translucent(face: Surface, alpha: int) -> Surface:
    return shapes.tinted(face, (255, 255, 255, alpha))


def _turned(face: Surface, degrees: int, zoom: float, smooth: bool) -> Surface:
    return face if (degrees % 360, zoom) == (0, 1) else _transformed(face, degrees, zoom, smooth)


@lru_cache(maxsize=32)
def _transformed(face: Surface, degrees: int, zoom: float, smooth: bool) -> Surface:
    if smooth:
        return pygame.transform.rotozoom(face, -degrees, zoom)
    scaled = face if zoom == 1 else pygame.transform.scale_by(face, zoom)
    return pygame.transform.rotate(scaled, -degrees) if degrees else scaled


def _in_perspective(face: Surface, done: float) -> Surface:
    """Returns a card part-way through a flip about its upright axis, with the near edge taller."""
    angle = math.pi * (done if done < 0.5 else done - 1)
    width = max(1, round(face.width * math.cos(angle)))
    lean = 0.16 * math.sin(angle)
    out = Surface((width, round(face.height * 1.17)), pygame.SRCALPHA)
    flat = pygame.transform.smoothscale(face, (width, face.height))
    strips = min(width, _FLIP_STRIPS)
    for strip in range(strips):
        left, right = width * strip // strips, width * (strip + 1) // strips
        height = round(face.height * (1 + lean * (1 - 2 * (strip + 0.5) / strips)))
        into = out.subsurface((left, (out.height - height) // 2, right - left, height))
        column = flat.subsurface((left, 0, right - left, flat.height))
        pygame.transform.scale(column, into.size, into)
    return out
