"""The drawings in assets/, at whatever size is wanted."""

from __future__ import annotations

import io
import math
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.content.folders import art_folders

Size = tuple[int, int]
_NARROWEST, _WIDEST_USUAL = 160, 640
_worker = ThreadPoolExecutor(1, "illustrations")


class NotDrawnYet(Exception):
    """The illustration is being drawn at that size, on another thread."""


@cache
def _path(name: str) -> Path | None:
    return next(filter(Path.is_file, (folder / f"{name}.svg" for folder in art_folders())), None)


def exists(name: str) -> bool:
    return _path(name) is not None


def load(name: str, size: Size) -> Surface:
    return native(pygame.image.load_sized_svg(_path(name) or name, size))


def native(image: Surface) -> Surface:
    """Converts to the byte order that blits fastest. This works without a display."""
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=512)
def drawing(name: str, side: int) -> Surface:
    """Returns a square icon or piece, `side` pixels wide."""
    return load(name, (max(1, side), max(1, side)))


def _master(name: str, width: int) -> Future[Surface]:
    """Starts drawing an illustration. That is slow, so it is done at a few widths, then scaled."""
    return _worker.submit(load, name, (width, 2 * width))


# A zoom's masters take megabytes each, and must not push out those that the table usually needs.
_usual_master, _large_master = lru_cache(maxsize=36)(_master), lru_cache(maxsize=3)(_master)


def picture(name: str, size: Size, top: bool = False, wait: bool = True) -> Surface:
    """Returns an illustration that fills the size, cropped about its middle or from its `top`.

    A card with no picture of its own gets the "plain" one of its kind. Raises NotDrawnYet if it may
    not `wait`.
    """
    found = name if exists(name) else f"{name.rpartition('/')[0]}/plain"
    doublings = math.ceil(math.log2(max(_NARROWEST, size[0], size[1] * 4 / 3) / _NARROWEST))
    width = _NARROWEST * 2**doublings
    drawn = (_usual_master if width <= _WIDEST_USUAL else _large_master)(found, width)
    if not (wait or drawn.done()):
        raise NotDrawnYet(name)
    return cropped(drawn.result(), size, top)


def cropped(master: Surface, size: Size, top: bool = False) -> Surface:
    crop = pygame.Rect((0, 0), size).fit(master.get_rect())
    crop.y *= not top
    crop.size = max(1, crop.w), max(1, crop.h)
    return pygame.transform.smoothscale(master.subsurface(crop.clamp(master.get_rect())), size)


def markup(body: str, view: tuple[float, float], size: Size) -> Surface:
    """Draws SVG markup, which gives smoother edges than pygame.draw does."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {view[0]} {view[1]}">'
    return native(pygame.image.load_sized_svg(io.BytesIO(f"{head}{body}</svg>".encode()), size))
