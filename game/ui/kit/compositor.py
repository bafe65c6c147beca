"""Puts sprites on the window, redrawing only where this frame differs from the last."""

from __future__ import annotations

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

_NEARBY = 24


class Sprite(NamedTuple):
    """A surface at a place. It is never changed once shown, so equal sprites mean equal pixels."""

    surface: Surface
    at: tuple[int, int]
    visible: tuple[int, int, int, int]
    stretched: bool = False
    """Whether the surface is scaled, roughly, to fill what is `visible`."""


def sprite(surface: Surface, x: float, y: float, clip: Rect | None = None) -> Sprite:
    """Centres the surface on (x, y), in pixels."""
    w, h = surface.size
    left, top = round(x - w / 2), round(y - h / 2)
    if clip is not None:
        seen = clip.clip(left, top, w, h)
        return Sprite(surface, (left, top), (seen.x, seen.y, seen.w, seen.h))
    return Sprite(surface, (left, top), (left, top, w, h))


def zoomed(surface: Surface, x: float, y: float, zoom: float) -> Sprite:
    w, h = (max(1, round(side * zoom)) for side in surface.size)
    at = round(x - w / 2), round(y - h / 2)
    return Sprite(surface, at, (*at, w, h), stretched=True)


class Compositor:
    def __init__(self) -> None:
        self._scratch = Surface((1, 1), pygame.SRCALPHA)
        self._shown: set[Sprite] = set()

    def forget(self) -> None:
        self._shown = set()

    def draw(self, target: Surface, sprites: list[Sprite]) -> bool:
        """Redraws what differs from the last frame, and returns whether anything did."""
        now = set(sprites)
        dirty = _merge([Rect(changed.visible) for changed in now ^ self._shown])
        self._shown = now
        rects = [each.visible for each in sprites]
        for region in dirty:
            for index in region.collidelistall(rects):
                surface, (x, y), visible, stretched = sprites[index]
                part = region.clip(visible)
                source = self._stretch(surface, visible[2:]) if stretched else surface
                target.blit(source, part, part.move(-x, -y))
        return bool(dirty)

    def _stretch(self, surface: Surface, size: tuple[int, int]) -> Surface:
        """Scales into one reused surface, since fresh memory costs more than the scaling."""
        if not self._scratch.get_rect().contains((0, 0), size):
            self._scratch = Surface((max(size) * 3 // 2,) * 2, pygame.SRCALPHA)
        return pygame.transform.scale(surface, size, self._scratch.subsurface((0, 0), size))


def _merge(rects: list[Rect]) -> list[Rect]:
    """Joins nearby rectangles, so that no pixel is drawn twice."""
    merged: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.inflate(_NEARBY, _NEARBY).collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
