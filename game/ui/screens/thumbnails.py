"""The small picture of the table that a named save keeps."""

from __future__ import annotations

import io
import struct
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.content.limits import MOST_PICTURE_SIDE
from game.content.reading import READERS
from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import Compositor
from game.ui.kit.palette import LINE, MUTED, NIGHT
from game.ui.kit.text import BOLD

if TYPE_CHECKING:
    from game.ui.kit.app import App

_WIDTH = 400
_PNG = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"


def thumbnail(app: App) -> bytes:
    """Without the dialogs that lie over the table."""
    table = next(screen for screen in reversed(app.screens) if hasattr(screen, "interaction"))
    whole = Surface(app.view.pixels, depth=32)
    Compositor().draw(whole, table.sprites())
    size = (_WIDTH, min(_WIDTH, round(_WIDTH * whole.height / whole.width)))
    png = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(whole, size), png, "table.png")
    return png.getvalue()


def _decode(png: bytes) -> Surface | None:
    """Its size is read first, since a small file can unpack to a huge picture."""
    size = png[len(_PNG) :][:8]
    if not png.startswith(_PNG) or len(size) < 8:
        return None
    if max(struct.unpack(">II", size)) > MOST_PICTURE_SIDE:
        return None
    try:
        return pygame.image.load(io.BytesIO(png), "table.png").convert(Surface((1, 1), depth=32))
    except pygame.error:
        return None


def paint_picture(c: Canvas, png: bytes, planet: str, area: tuple[float, ...] = ()) -> None:
    """The planet's name stands in where there is no picture that can be shown."""
    box = FRect(area) if area else c.all
    rect, picture = c.px(box), _decode(png)
    c.fill(box, NIGHT)
    if picture:
        fitted = picture.get_rect().fit(rect)
        c.surface.blit(pygame.transform.smoothscale(picture, fitted.size), fitted)
    elif planet in READERS:
        c.art(f"nodes/back-{planet}", (box.centerx, box.y + box.h * 0.38), box.h * 0.55)
        title = box.move_to(y=box.bottom - 26, h=20)
        c.name(READERS[planet].planet.title, title, BOLD, MUTED, "centre")
    else:
        c.icon("warning", box.center, 28)
    c.box(box, None, LINE, 2)
