"""Smooth rounded boxes, glows and shadows, each stretched from one small cached tile."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.kit.palette import Colour
from game.ui.kit.svg import Size

_OVERSAMPLE = 4


def _stretch(tile: Surface, size: Size) -> Surface:
    """Keeps the tile's corners, and draws its middle row and column out to fill the size."""
    half = tile.width // 2
    out = Surface(size, pygame.SRCALPHA)
    spans = []
    for n in size:
        end = min(half, n // 2)
        middle = (end, 1, end, n - 2 * end)
        spans.append(((0, end, 0, end), middle, (tile.width - end, end, n - end, end)))
    for from_x, from_w, x, w in spans[0]:
        for from_y, from_h, y, h in spans[1]:
            if w and h:
                part = tile.subsurface((from_x, from_y, from_w, from_h))
                pygame.transform.scale(part, (w, h), out.subsurface((x, y, w, h)))
    return out


def _clear(side: int, tint: Colour) -> Surface:
    # Clear pixels take the shape's colour, or scaling down would darken its edge.
    surface = Surface((side, side), pygame.SRCALPHA)
    surface.fill((*tint[:3], 0))
    return surface


@lru_cache(maxsize=128)
def _box_tile(radius: int, fill: Colour | None, border: Colour | None, width: int) -> Surface:
    side, n = 2 * max(radius, width) + 3, _OVERSAMPLE
    big = _clear(side * n, border or fill or (0, 0, 0))
    if fill:
        pygame.draw.rect(big, fill, big.get_rect(), border_radius=radius * n)
    if border:
        pygame.draw.rect(big, border, big.get_rect(), width * n, border_radius=radius * n)
    return pygame.transform.smoothscale(big, (side, side))


def rounded(
    size: Size, radius: int, fill: Colour | None, border: Colour | None, width: int
) -> Surface:
    radius = max(0, min(radius, min(size) // 2 - 1))
    return _stretch(_box_tile(radius, fill, border, width), size)


@lru_cache(maxsize=256)
def disc(side: int, colour: Colour, width: int) -> Surface:
    """Returns a smooth disc, or a ring if `width` is not 0."""
    big = _clear(side * _OVERSAMPLE, colour)
    pygame.draw.circle(big, colour, big.get_rect().center, big.width / 2, width * _OVERSAMPLE)
    return pygame.transform.smoothscale(big, (side, side))


@lru_cache(maxsize=32)
def _halo_tile(radius: int, spread: int, colour: Colour, ring: int) -> Surface:
    side = 2 * (radius + 2 * spread) + 1
    tile = _clear(side, colour)
    core = tile.get_rect().inflate(-2 * spread, -2 * spread)
    pygame.draw.rect(tile, colour, core.inflate(ring * 2, ring * 2), border_radius=radius + ring)
    tile = pygame.transform.box_blur(pygame.transform.box_blur(tile, spread // 2), spread // 3)
    if ring:
        edge = core.inflate(ring * 2, ring * 2)
        # A dark line around the ring shows it against light cardboard too.
        casing = edge.inflate(4, 4)
        tile.blit(rounded(casing.size, radius + ring + 2, (10, 13, 24, 210), None, 0), casing)
        tile.blit(rounded(edge.size, radius + ring, colour[:3], None, 0), edge)
        hole = core.inflate(-2, -2)
        tile.blit(rounded(hole.size, radius, (0, 0, 0), None, 0), hole, None, pygame.BLEND_RGBA_SUB)
    return tile


@lru_cache(maxsize=32)
def halo(size: Size, radius: int, spread: int, colour: Colour, ring: int = 0) -> Surface:
    """Returns a soft glow, `spread` wider than the box on each side. With a `ring` it is hollow."""
    # Coarse radii let every zoom share a few blurred tiles.
    tile = _halo_tile((min(radius, min(size) // 2) + 1) // 3 * 3, spread, colour, ring)
    return _stretch(tile, (size[0] + 2 * spread, size[1] + 2 * spread))


@lru_cache(maxsize=4)
def band(size: Size, colour: Colour) -> Surface:
    """Returns a band of colour that is brightest near its right end, and fades to the left."""
    strip = Surface((6, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((0, 20, 50, 95, 150, 0)):
        strip.set_at((x, 0), (*colour, alpha))
    return pygame.transform.scale(pygame.transform.smoothscale(strip, (size[0], 1)), size)


@lru_cache(maxsize=5)
def tint(size: Size, colour: Colour) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def tinted(image: Surface, colour: Colour) -> Surface:
    """Returns a copy of the image with every channel multiplied by the colour's."""
    copy = Surface(image.size, pygame.SRCALPHA)
    copy.fill(colour)
    copy.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return copy
