"""What the crop screen is drawn with."""

from __future__ import annotations

import pygame
from PIL import Image
from pygame import Surface

from game.editor.authoring.crops import Crop
from game.framework.picture import PackFile
from game.ui.kit import photos, svg
from game.ui.kit.canvas import Canvas, Look
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, NIGHT, css
from game.ui.kit.text import BOLD

MOST_TILT = 45
DIAL_MARGIN = 14
_THIRDS = (1 / 3, 2 / 3)


def surface_of(image: Image.Image) -> Surface:
    return svg.native(pygame.image.frombuffer(image.tobytes(), image.size, "RGBA"))


def ground(c: Canvas) -> None:
    c.box(c.all, NIGHT, LINE, 12)


def picture(c: Canvas, image: Surface) -> None:
    """Paints a picture that is made to size. After a resize it is stretched until another is."""
    c.surface.blit(pygame.transform.scale(image, c.surface.size))


def frame(c: Canvas, crop: Crop) -> None:
    """Dims what is cut away, and rules the rest in thirds to line the card's text up by."""
    scale = max(c.surface.size)
    corners = [pygame.Vector2(each.real, each.imag) * scale for each in crop.corners]
    c.surface.fill((*NIGHT, 165))
    pygame.draw.polygon(c.surface, (0, 0, 0, 0), corners)
    a, b, far, d = corners
    for share in _THIRDS:
        pygame.draw.line(c.surface, (*GOLD, 120), a.lerp(b, share), d.lerp(far, share))
        pygame.draw.line(c.surface, (*GOLD, 120), a.lerp(d, share), b.lerp(far, share))
    for index, corner in enumerate(corners):
        pygame.draw.aaline(c.surface, GOLD, corners[index - 1], corner, max(1, round(2 * c.scale)))


def corner(c: Canvas) -> None:
    """Paints a ring, so that the card's own corner shows through it."""
    c.disc(c.all.center, c.w / 2 - 1, NIGHT, 5)
    c.disc(c.all.center, c.w / 2 - 2, GOLD, 3)


def edge(c: Canvas) -> None:
    c.disc(c.all.center, 8, NIGHT)
    c.disc(c.all.center, 6.5, GOLD)


def middle(c: Canvas) -> None:
    c.disc(c.all.center, c.w / 2, (*NIGHT, 150))
    heads = "M40 28 50 18 60 28M40 72 50 82 60 72M28 40 18 50 28 60M72 40 82 50 72 60"
    pen = f'fill="none" stroke="{css(GOLD)}" stroke-width="6" stroke-linecap="round"'
    c.markup(f'<path d="M50 20V80M20 50H80{heads}" {pen}/>')


def dial(c: Canvas, degrees: float) -> None:
    """Paints a scale that slides under a fixed pointer."""
    c.box(c.all, CARD, LINE)
    pitch = dial_pitch(c.w)
    for mark in range(-MOST_TILT, MOST_TILT + 1):
        if DIAL_MARGIN < (x := c.w / 2 + (mark - degrees) * pitch) < c.w - DIAL_MARGIN:
            tall = 5 if mark % 5 else 9
            c.fill((x - 0.5, c.h - 3 - tall, 1, tall), MUTED if mark else INK)
    c.fill((c.w / 2 - 1, c.h - 15, 2, 13), GOLD)
    c.name(tilt_words(degrees), (0, 2, c.w, 20), BOLD, INK, "centre")


def dial_pitch(width: float) -> float:
    """Returns the layout units to a degree."""
    return width / 30


def tilt_words(degrees: float) -> str:
    return f"Straighten: {degrees + 0:.1f}°".replace("-", "−")


def card(c: Canvas, shown: Look, file: PackFile, image: Surface) -> None:
    """Paints a card with an image in place of a file that is yet to be written."""
    with photos.standing_in(file, image):
        c.draw(shown, c.all)
