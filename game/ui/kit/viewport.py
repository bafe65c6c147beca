"""How the window's pixels relate to the units that screens are laid out in."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect, Rect, Surface

from game.ui.kit.canvas import Look
from game.ui.kit.compositor import Sprite, sprite
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.svg import Size

SMALLEST = (1280, 680)
_ROOMY = (1280, 720)
"""The window size at which a layout unit is one pixel. In a bigger window, everything grows."""
_FULL_ZOOM = 1.5
"""The zoom up to which text grows in step. The foot has room for only a fifth of any more."""


@dataclass(frozen=True)
class Viewport:
    pixels: Size
    scale: float
    images: ImageCache
    text_zoom: float = 1
    """The player's zoom. The layout already fills the window, so it enlarges text only."""

    @classmethod
    def of(cls, pixels: Size, images: ImageCache, zoom: float = 1, density: float = 1) -> Viewport:
        width, height = pixels
        images.set_budget(pixels)
        natural = max(density, min(width / _ROOMY[0], height / _ROOMY[1]))
        most = min(width / SMALLEST[0], height / SMALLEST[1])
        text_zoom = min(zoom, _FULL_ZOOM + (zoom - _FULL_ZOOM) / 5)
        return cls(pixels, min(natural, most), images, round(text_zoom, 2))

    @property
    def area(self) -> FRect:
        return FRect(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    def size_of(self, w: float, h: float) -> Size:
        return max(1, round(w * self.scale)), max(1, round(h * self.scale))

    def rect_of(self, box: FRect) -> Rect:
        return Rect((round(box.x * self.scale), round(box.y * self.scale)), self.size_of(*box.size))

    def paint(self, look: Look, w: float, h: float) -> Surface:
        return self.images.paint(look, self.size_of(w, h), self.scale)

    def place(self, surface: Surface, x: float, y: float, clip: Rect | None = None) -> Sprite:
        return sprite(surface, x * self.scale, y * self.scale, clip)

    def show(self, look: Look, box: FRect) -> Sprite:
        return self.place(self.paint(look, box.w, box.h), *box.center)
