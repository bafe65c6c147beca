"""The pictures in packs. A thread reads them, since one photograph takes many frames."""

from __future__ import annotations

import math
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

import pygame
from cachetools import LRUCache
from pygame import Surface

from game.content.errors import BadFile
from game.framework.picture import PackFile
from game.ui.kit import svg

_SIDES = (384, 768, 1536)
_MOST_BYTES = 40 * 2**20
_worker = ThreadPoolExecutor(1, "photos")
_Key = tuple[PackFile, int]
_reading: dict[_Key, Future[Surface | None]] = {}
_read: LRUCache[_Key, Surface | None] = LRUCache(
    _MOST_BYTES, lambda image: image.width * image.height * 4 if image else 1
)
_stand_ins: dict[PackFile, Surface] = {}


@contextmanager
def standing_in(file: PackFile, image: Surface) -> Iterator[None]:
    """Has an image drawn in place of a file, which need not exist."""
    _stand_ins[file] = image
    try:
        yield
    finally:
        del _stand_ins[file]


def _load(file: PackFile, side: int) -> Surface | None:
    from game.content.picture_files import read_picture

    try:
        image = read_picture(file, side)
    except BadFile:
        return None
    return svg.native(pygame.image.frombytes(image.tobytes(), image.size, "RGBA"))


def photo(file: PackFile, size: svg.Size, wait: bool) -> tuple[Surface | None, bool]:
    """Returns the best image at hand for a size, and whether a better one is on its way.

    The image is None if the file cannot be read, or has not been read yet.
    """
    if file in _stand_ins:
        return _stand_ins[file], False
    # A crop uses less than the whole of the longer side.
    wanted = math.ceil(max(size) * 1.3)
    sides = [side for side in _SIDES if side >= wanted] or [_SIDES[-1]]
    for side in sides:
        if (file, side) in _read:
            return _read[file, side], False
    key = (file, sides[0])
    if key not in _reading:
        _reading[key] = _worker.submit(_load, *key)
    if wait:
        _read[key] = image = _reading.pop(key).result()
        return image, False
    return next(filter(None, (_read.get((file, side)) for side in _SIDES[::-1])), None), True


def still_reading() -> set[PackFile]:
    """Collects the pictures that have been read, and returns the files that have not."""
    for key in [key for key, future in _reading.items() if future.done()]:
        _read[key] = _reading.pop(key).result()
    return {file for file, _ in _reading}


def stop() -> None:
    """Drops the pictures that are waiting and any SVG being drawn, so that quitting is quick."""
    from game.content.workers import kill_all

    while _reading:
        _reading.popitem()[1].cancel()
    kill_all()
