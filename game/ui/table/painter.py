"""Turns the stage into sprites, doing as little as it can for whatever has not changed."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

from game.ui.kit import marks, shapes
from game.ui.kit.canvas import Look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer
from game.ui.kit.marks import Mark
from game.ui.kit.viewport import Viewport
from game.ui.table.motion import Pose
from game.ui.table.stage import Stage

_SHARPEN_BUDGET = 0.004
"""Seconds of a frame that may go on repainting cards at a new zoom."""
_FLIP_STRIPS = 48


class Painter:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._faces: dict[str, tuple[Look, Surface]] = {}
        """The last sharp picture of each item, to scale while the zoom is changing."""
        self._still: dict[str, list[Sprite]] = {}
        self._still_for: tuple[dict[str, Item], Viewport | None, object] = ({}, None, None)
        self._deadline = 0.0
        self.blurred = False
        """Whether the last frame used scaled pictures, so that a sharp one must follow."""

    def sprites(
        self,
        view: Viewport,
        lit: Mapping[str, Mark],
        over: Mapping[Layer, list[Sprite]],
        zooming: bool,
    ) -> list[Sprite]:
        """`lit` marks items by id, and `over` holds what is drawn just above each layer."""
        stage, camera = self._stage, self._stage.camera
        self._keep_still(view, (*camera.centre, camera.zoom, *camera.window, *stage.felt))
        self._deadline = 0 if zooming else time.perf_counter() + _SHARPEN_BUDGET
        self.blurred = False
        felt = view.rect_of(stage.felt)
        layers: list[list[Sprite]] = [[] for _ in Layer]
        aloft: list[Sprite] = []
        for name, item in stage.items.items():
            clip = felt if item.on_felt else None
            if stage.lifted and stage.aloft(item):
                aloft += self._moving(view, item, None, lifted=name in stage.lifted)
                continue
            if name in stage.springs or name in stage.flips:
                layers[item.layer] += self._moving(view, item, clip, lifted=False)
            else:
                still = self._still.get(name)
                layers[item.layer] += self._resting(view, item, clip) if still is None else still
            if name in lit and not (pose := stage.pose(item)).angle:
                ring = marks.ring(view, pose.box, stage.radius(item), lit[name], clip)
                layers[item.layer].append(ring)
        for layer, extra in over.items():
            layers[layer] += extra
        return [sprite for layer in layers for sprite in layer] + aloft

    def _keep_still(self, view: Viewport, camera: tuple[float, ...]) -> None:
        """Forget the sprites of whatever has changed since they were made."""
        items, (old, old_view, old_camera) = self._stage.items, self._still_for
        if view is not old_view:
            self._still = {}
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

    def _face(self, view: Viewport, item: Item, look: Look, home: Pose) -> tuple[Surface, bool]:
        """Returns the picture, and whether it is sharp."""
        size = view.size_of(home.w, home.h)
        last = self._faces.get(item.id) if item.on_felt else None
        if last and last[0] == look and not view.images.has(look, size, view.scale):
            if last[1].size == size:
                return last[1], True
            if time.perf_counter() > self._deadline:
                self.blurred = True
                return pygame.transform.scale(last[1], size), False
        face = view.images.paint(look, size, view.scale)
        self._faces[item.id] = (look, face)
        return face, True

    def _shadow(self, view: Viewport, item: Item, size: tuple[int, int], spread: float) -> Surface:
        radius = round(self._stage.radius(item) * view.scale)
        return shapes.halo(size, radius, round(spread * view.scale), (0, 0, 0, 150))

    def _resting(self, view: Viewport, item: Item, clip: Rect | None) -> list[Sprite]:
        home = self._stage.home(item)
        sprites: list[Sprite] = []
        sharp = True
        if item.look and (clip is None or self._stage.felt.colliderect(home.box.inflate(20, 20))):
            face, sharp = self._face(view, item, item.look, home)
            if item.loose and item.on_felt and sharp:
                shadow = self._shadow(view, item, face.size, 6)
                sprites.append(view.place(shadow, home.x, home.y + 2.5, clip))
            sprites.append(view.place(face, home.x, home.y, clip))
        if sharp:
            self._still[item.id] = sprites
        return sprites

    def _moving(self, view: Viewport, item: Item, clip: Rect | None, lifted: bool) -> list[Sprite]:
        if item.look is None:
            return []
        stage = self._stage
        home, pose, flip = stage.home(item), stage.pose(item), stage.flips.get(item.id)
        face, _ = self._face(view, item, flip.was if flip and flip.done < 0.5 else item.look, home)
        sprites = []
        zoom = pose.w / home.w
        if lifted:
            shadow = self._shadow(view, item, face.size, 14)
            turned = pygame.transform.rotate(shadow, -pose.angle) if abs(pose.angle) > 2 else shadow
            sprites.append(view.place(turned, pose.x + 5, pose.y + 10))
        if flip:
            face = _in_perspective(face, flip.done)
        if abs(pose.angle) > 0.2 or abs(zoom - 1) > 0.01:
            face = pygame.transform.rotozoom(face, -pose.angle, zoom)
        return [*sprites, view.place(face, pose.x, pose.y, clip)]


def _in_perspective(face: Surface, done: float) -> Surface:
    """A card part-way through a flip about its upright axis, the near edge taller."""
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
