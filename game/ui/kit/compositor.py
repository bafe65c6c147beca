"""Puts sprites on the window, redrawing only where this frame differs from the last."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect, Surface

_NEARBY = 24


class Sprite(NamedTuple):
    """A surface is never changed once it is shown, so an equal sprite means equal pixels."""

    surface: Surface
    at: tuple[int, int]
    visible: tuple[int, int, int, int]


def sprite(surface: Surface, x: float, y: float, clip: Rect | None = None) -> Sprite:
    """Centres the surface on (x, y), in pixels."""
    w, h = surface.size
    left, top = round(x - w / 2), round(y - h / 2)
    if clip is not None:
        seen = clip.clip(left, top, w, h)
        return Sprite(surface, (left, top), (seen.x, seen.y, seen.w, seen.h))
    return Sprite(surface, (left, top), (left, top, w, h))


class Compositor:
    def __init__(self) -> None:
        self._shown: set[Sprite] = set()

    def forget(self) -> None:
        self._shown = set()

    def draw(self, target: Surface, sprites: list[Sprite]) -> bool:
        """Returns whether anything changed."""
        now = set(sprites)
        dirty = _merge([Rect(changed.visible) for changed in now ^ self._shown])
        self._shown = now
        rects = [each.visible for each in sprites]
        for region in dirty:
            parts = []
            for index in region.collidelistall(rects):
                surface, (x, y), visible = sprites[index]
                part = region.clip(visible)
                parts.append((surface, part, part.move(-x, -y)))
            target.blits(parts, doreturn=False)
        return bool(dirty)


def _merge(rects: list[Rect]) -> list[Rect]:
    """Joins nearby rectangles, so that no pixel is drawn twice."""
    merged: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.inflate(_NEARBY, _NEARBY).collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
