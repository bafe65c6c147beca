"""Paints each look once, and keeps the results within a memory budget."""

from __future__ import annotations

from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary

from cachetools import LRUCache
from pygame import Surface

from game.framework.picture import PackFile
from game.ui.kit import photos
from game.ui.kit.canvas import Canvas, Look
from game.ui.kit.lettering import Lettering
from game.ui.kit.svg import Size

_LEAST_BYTES = 16 * 2**20
_WINDOWS = 2
"""The budget, in whole windows of pixels. It need not hold the images that are on show."""
_Key = tuple[Look, Size, float]


def _bytes(surface: Surface) -> int:
    return surface.width * surface.height * 4


class ImageCache:
    def __init__(self, waits_for_photos: bool = True) -> None:
        """Unless it `waits_for_photos`, a look with an unread picture is painted as a draft."""
        self.waits_for_photos = waits_for_photos
        self._awaited: dict[_Key, set[PackFile]] = {}
        self.drafts: WeakSet[Surface] = WeakSet()
        self._kept: LRUCache[_Key, Surface] = LRUCache(_LEAST_BYTES, _bytes)
        self._alive: WeakValueDictionary[_Key, Surface] = WeakValueDictionary()
        """Every image that is kept, here or by anything else, such as the frame on show."""
        self.clipped: set[str] = set()
        """Every text that a painter could not fit."""
        self.shortened: set[str] = set()
        """The names that a painter had to cut short."""
        self.lettering: WeakKeyDictionary[Surface, tuple[Look, list[Lettering]]] | None = None
        """The look and the words of each image that has any, once `keep_lettering` is called."""

    def keep_lettering(self) -> None:
        """Records the words of every image from now on. Call it before anything is painted."""
        self.lettering = WeakKeyDictionary()

    def set_budget(self, window: Size) -> None:
        budget = max(_LEAST_BYTES, _WINDOWS * window[0] * window[1] * 4)
        if budget != self._kept.maxsize:
            self._kept = LRUCache(budget, _bytes)

    def drop_drafts(self) -> bool:
        """Forgets the drafts whose pictures have arrived, and returns whether there were any."""
        if not self._awaited:
            return False
        reading = photos.still_reading()
        ready = [key for key, files in self._awaited.items() if files - reading]
        for key in ready:
            del self._awaited[key]
            self._kept.pop(key, None)
            self._alive.pop(key, None)
        return bool(ready)

    def has(self, look: Look, size: Size, scale: float) -> bool:
        return (look, size, scale) in self._alive

    def paint(self, look: Look, size: Size, scale: float, wait: bool = True) -> Surface:
        """Returns a look's image. Raises NotDrawnYet if it may not `wait` for an illustration."""
        key = (look, size, scale)
        if (surface := self._kept.get(key)) is not None:
            return surface
        if (surface := self._alive.get(key)) is None:
            surface = self._alive[key] = self._painted(key, wait)
        if _bytes(surface) <= self._kept.maxsize:
            self._kept[key] = surface
        return surface

    def _painted(self, key: _Key, wait: bool) -> Surface:
        look, size, scale = key
        canvas = Canvas(size, scale, wait, self.waits_for_photos)
        canvas.lettering = None if self.lettering is None else []
        look.paint(canvas, *look.args)
        if self.lettering is not None and canvas.lettering:
            self.lettering[canvas.surface] = (look, canvas.lettering)
        self.clipped.update(canvas.clipped)
        self.shortened.update(canvas.shortened)
        if canvas.awaited:
            self._awaited[key] = canvas.awaited
            self.drafts.add(canvas.surface)
        return canvas.surface
