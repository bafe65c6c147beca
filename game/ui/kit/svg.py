"""The drawings in assets/art, at whatever size is wanted."""

from __future__ import annotations

import io
import math
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.content.folders import shipped

Size = tuple[int, int]
_MASTER = 320
_ROUGH, _SHARP, _SHARPEST = (480, 270), (1920, 1080), (2880, 1620)


@cache
def exists(name: str) -> bool:
    return (shipped("assets") / "art" / f"{name}.svg").is_file()


def _load(name: str, size: Size) -> Surface:
    return _native(pygame.image.load_sized_svg(shipped("assets") / "art" / f"{name}.svg", size))


def _native(image: Surface) -> Surface:
    """In the byte order that blits fastest, with or without a display."""
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=512)
def drawing(name: str, side: int) -> Surface:
    """A square icon or piece."""
    return _load(name, (max(1, side), max(1, side)))


@lru_cache(maxsize=20)
def _master(name: str, scale: float) -> Surface:
    """A card's illustration is slow to draw, so it is drawn once, large, and scaled from there."""
    side = 128 * math.ceil(_MASTER * scale / 128)
    return _load(name, (side, side))


def picture(name: str, side: int, scale: float) -> Surface:
    return pygame.transform.smoothscale(_master(name, round(scale, 1)), (side, side))


@lru_cache(maxsize=1)
def _scenery(name: str, size: Size) -> Surface:
    return _load(f"backdrops/{name}", size).convert(Surface((1, 1), depth=32))


@lru_cache(maxsize=2)
def backdrop(name: str, size: Size, rough: bool = False) -> Surface:
    """Covers the window, cropped from the left so that a title's subject stays in view."""
    scenery = _scenery(name, _ROUGH if rough else _SHARP if size[1] <= 1200 else _SHARPEST)
    crop = pygame.Rect((0, 0), size).fit(scenery.get_rect())
    crop.right = scenery.width
    return pygame.transform.smoothscale(scenery.subsurface(crop), size)


def markup(body: str, view: tuple[float, float], size: Size) -> Surface:
    """Shapes made in code, with SVG's smooth edges."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {view[0]} {view[1]}">'
    return _native(pygame.image.load_sized_svg(io.BytesIO(f"{head}{body}</svg>".encode()), size))
