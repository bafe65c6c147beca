"""Paints each look once, and keeps the results within a memory budget."""

from __future__ import annotations

from collections import OrderedDict

from pygame import Surface

from game.ui.kit.canvas import Canvas, Look
from game.ui.kit.svg import Size

_LEAST_BYTES = 24 * 2**20
_WINDOWS = 3
"""The budget, in whole windows of pixels: enough for every item of a screen, and some to spare."""
Key = tuple[Look, Size, float]


class ImageCache:
    def __init__(self) -> None:
        self._kept: OrderedDict[Key, Surface] = OrderedDict()
        self._bytes = 0
        self._budget = _LEAST_BYTES
        self.clipped: set[str] = set()
        """Every text that a painter could not fit."""
        self.shortened: set[str] = set()

    def suit(self, window: Size) -> None:
        self._budget = max(_LEAST_BYTES, _WINDOWS * window[0] * window[1] * 4)

    def has(self, look: Look, size: Size, scale: float) -> bool:
        return (look, size, scale) in self._kept

    def paint(self, look: Look, size: Size, scale: float) -> Surface:
        key = (look, size, scale)
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
            return surface
        canvas = Canvas(size, scale)
        look.paint(canvas, *look.args)
        self.clipped.update(canvas.clipped)
        self.shortened.update(canvas.shortened)
        self._kept[key] = canvas.surface
        self._bytes += size[0] * size[1] * 4
        while self._bytes > self._budget and len(self._kept) > 1:
            _, oldest = self._kept.popitem(last=False)
            self._bytes -= oldest.width * oldest.height * 4
        return canvas.surface
