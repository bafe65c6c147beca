"""The scenery behind a screen. Only the last is kept, since each is as large as the window."""

from __future__ import annotations

import math
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface

from game.ui.kit import svg
from game.ui.kit.palette import Colour
from game.ui.kit.svg import Size

_ROUGH, _SHARP, _SHARPEST = (480, 270), (1920, 1080), (2880, 1620)
_worker = ThreadPoolExecutor(1, "scenery")


def _draw(name: str, size: Size) -> Surface:
    return svg.load(f"backdrops/{name}", size).convert(Surface((1, 1), depth=32))


@lru_cache(maxsize=1)
def _scenery(name: str, size: Size) -> Future[Surface]:
    return _worker.submit(_draw, name, size)


def _sharp(size: Size) -> Size:
    return _SHARP if size[1] <= 1200 else _SHARPEST


def is_drawn(name: str, size: Size) -> bool:
    """Starts drawing the scenery on a thread, and returns whether `backdrop` would not wait."""
    return _scenery(name, _sharp(size)).done()


@lru_cache(maxsize=1)
def backdrop(name: str, size: Size, rough: bool, edges: Colour | None) -> Surface:
    """Returns scenery that fills the size, cropped on the left to keep a title's subject."""
    scenery = _scenery(name, _ROUGH if rough else _sharp(size)).result()
    if scenery.size == size and not edges:
        return scenery
    crop = pygame.Rect((0, 0), size).fit(scenery.get_rect())
    crop.right = scenery.width
    image = pygame.transform.smoothscale(scenery.subsurface(crop), size)
    if edges:
        image.blit(pygame.transform.smoothscale(_vignette(edges), size))
    return image


def _vignette(colour: Colour) -> Surface:
    """Returns a small, clear picture whose edges shade into the colour."""
    small = Surface((32, 18), pygame.SRCALPHA)
    for x, y in product(range(32), range(18)):
        out = math.hypot((x - 15.5) / 16, (y - 8.5) / 9) / math.sqrt(2)
        small.set_at((x, y), (*colour[:3], round(colour[3] * out**1.6)))
    return small
