"""The small picture of the table that a named save keeps."""

from __future__ import annotations

import io

import pygame
from pygame import FRect, Surface

from game.content.limits import MOST_PICTURE_SIDE
from game.manifest import manifests
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import LINE, MUTED, NIGHT
from game.ui.kit.text import BOLD


def _decode(png: bytes) -> Surface | None:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
            # Opening reads only the size, and a small file can unpack to a huge picture.
            if max(image.size) > MOST_PICTURE_SIDE:
                return None
            return pygame.image.frombytes(image.convert("RGBX").tobytes(), image.size, "RGBX")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None


def paint_picture(c: Canvas, png: bytes, planet: str, area: tuple[float, ...] = ()) -> None:
    """Paints a save's picture or, if it has none that can be shown, its planet's name."""
    box = FRect(area) if area else c.all
    rect, picture = c.px(box), _decode(png) if png else None
    c.fill(box, NIGHT)
    if picture:
        fitted = picture.get_rect().fit(rect)
        c.surface.blit(pygame.transform.smoothscale(picture, fitted.size), fitted)
    elif planet in manifests():
        c.art(f"nodes/back-{planet}", (box.centerx, box.y + box.h * 0.38), box.h * 0.55)
        title = box.move_to(y=box.bottom - 26, h=20)
        c.name(manifests()[planet].title, title, BOLD, MUTED, "centre")
    else:
        c.icon("warning", box.center, 28)
    c.box(box, None, LINE, 2)
