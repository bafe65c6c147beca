"""Puts sprites on the window, redrawing only where this frame differs from the last."""

from __future__ import annotations

import math
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import count, filterfalse, pairwise, product
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.ui.kit.palette import Colour
from game.ui.kit.shapes import tint

_NEARBY = 24
_TILE, _VEIL = 200, (32, 32)
_LARGE = 60_000
"""The pixels from which it is quicker to draw round an opaque sprite than under it."""
_OPAQUE = 255
_cores: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()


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
    w, h = max(1, round(surface.width * zoom)), max(1, round(surface.height * zoom))
    at = round(x - w / 2), round(y - h / 2)
    return Sprite(surface, at, (*at, w, h), stretched=True)


def veil(area: Rect, colour: Colour) -> Sprite:
    """Returns a sprite of one colour. It is stretched, to save the memory of a whole window."""
    return Sprite(tint(_VEIL, colour), area.topleft, (*area.topleft, *area.size), stretched=True)


class _Frame(NamedTuple):
    sprites: list[Sprite]
    places: dict[Sprite, int]
    """Each sprite's place from the bottom. One that is there twice has the higher."""


class Compositor:
    def __init__(self) -> None:
        self._scratch = Surface((1, 1), pygame.SRCALPHA)
        self._shown = _Frame([], {})

    def forget(self) -> None:
        self._shown = _Frame([], {})

    def draw(self, target: Surface, sprites: list[Sprite]) -> list[Rect]:
        """Redraws what differs from the last frame, and returns those areas."""
        before, self._shown = self._shown, _Frame(list(sprites), dict(zip(sprites, count())))
        dirty = _changes(before, self._shown, target.get_rect())
        for each in sprites if dirty else ():
            if touched := Rect(each.visible).collideobjectsall(dirty):
                parts = self._tiles(each, touched) if each.stretched else (each,)
                for surface, (x, y), visible, _ in parts:
                    for area in touched:
                        if part := area.clip(visible):
                            target.blit(surface, part, part.move(-x, -y))
        return dirty

    def _tiles(self, stretched: Sprite, dirty: list[Rect]) -> Iterator[Sprite]:
        """Scales the tiles that are needed, in turn, since a card can be far larger than those."""
        surface, (left, top, w, h) = stretched.surface, stretched.visible
        for (x, width, to_x, to_width), (y, height, to_y, to_height) in product(
            _spans(surface.width, w), _spans(surface.height, h)
        ):
            at, size = (left + to_x, top + to_y), (to_width, to_height)
            if Rect(at, size).collidelist(dirty) >= 0:
                # One surface is reused, since fresh memory costs more than the scaling.
                if max(size) > self._scratch.width:
                    self._scratch = Surface((max(size) * 3 // 2,) * 2, pygame.SRCALPHA)
                tile = self._scratch.subsurface((0, 0), size)
                pygame.transform.scale(surface.subsurface(x, y, width, height), size, tile)
                yield Sprite(tile, at, at + size)


@lru_cache(maxsize=64)
def _spans(length: int, scaled: int) -> list[tuple[int, int, int, int]]:
    """Cuts a side into tiles. Returns the start and length of each, before and after scaling."""
    tiles = min(length, math.ceil(scaled / _TILE))
    cuts = [(at := length * n // tiles, round(at * scaled / length)) for n in range(tiles + 1)]
    return [(at, end - at, to, to_end - to) for (at, to), (end, to_end) in pairwise(cuts)]


def _changed(before: _Frame, now: _Frame) -> list[Sprite]:
    """Returns the sprites that have come, gone, or passed over or under another."""
    changed = before.places.keys() ^ now.places.keys()
    old, new = (list(filterfalse(changed.__contains__, each.sprites)) for each in (before, now))
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes() if old != new else ()
    for kind, start, end, new_start, new_end in edits:
        if kind != "equal":
            changed.update(old[start:end], new[new_start:new_end])
    return list(changed)


def _changes(before: _Frame, now: _Frame, window: Rect) -> list[Rect]:
    """Returns the areas, none overlapping, in which two frames can differ."""
    changed = _changed(before, now)
    boxes = [window.clip(each.visible) for each in changed]
    dirty = _merge(boxes)
    if all(area.w * area.h < _LARGE for area in dirty):
        return dirty
    # The planet slides under the boards, where it is not seen. The lowest sprite hides nothing.
    for cover in [each for each in now.places if each.visible[2] * each.visible[3] >= _LARGE]:
        if cover.stretched or cover not in before.places or not now.places[cover]:
            continue
        core = _opaque_core(cover.surface).move(cover.at).clip(cover.visible)
        touching = (changed[index] for index in core.collidelistall(boxes))
        pairs = product(touching, (before.places, now.places))
        if all(places.get(each, -1) < places[cover] for each, places in pairs):
            dirty = [part for area in dirty for part in _around(core, area)]
    return dirty


def _opaque_core(surface: Surface) -> Rect:
    """Returns a rectangle through which nothing shows: most of a card, or else an empty one."""
    if (core := _cores.get(surface)) is None:
        core = surface.get_bounding_rect(_OPAQUE)
        while core and any(surface.get_at(corner).a < _OPAQUE for corner in _corners(core)):
            core = core.inflate(-2, -2).clip(core)
        solid = pygame.mask.from_surface(surface.subsurface(core), _OPAQUE - 1).count()
        core = _cores[surface] = core if solid == core.w * core.h else Rect()
    return core


def _corners(box: Rect) -> Iterator[tuple[int, int]]:
    return product((box.left, box.right - 1), (box.top, box.bottom - 1))


def _around(hole: Rect, area: Rect) -> list[Rect]:
    """Returns the parts of an area outside the hole, or all of it if that would save little."""
    hole = hole.clip(area)
    if hole.w * hole.h < _LARGE / 2:
        return [area]
    parts = (
        Rect(area.x, area.y, area.w, hole.top - area.top),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        Rect(area.x, hole.y, hole.left - area.left, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
    )
    return list(filter(None, parts))


def _merge(rects: list[Rect]) -> list[Rect]:
    """Joins nearby rectangles, so that no pixel is drawn twice."""
    merged: list[Rect] = []
    for rect in filter(None, rects):
        if merged and merged[-1].contains(rect):
            continue
        while (index := rect.inflate(_NEARBY, _NEARBY).collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
