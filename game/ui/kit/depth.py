"""Gives any flat picture an edge and a shadow that follow its outline."""

from __future__ import annotations

import pygame
from pygame import Surface

from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas, Look
from game.ui.kit.palette import NIGHT, mix

_SHADOW = (0, 0, 0, 150)
_COARSE = 4
"""A shadow is blurred at a size this many times smaller, which is quicker and looks the same."""


def raised(c: Canvas, flat: Look, depth: float, angle: float) -> None:
    """Paints a look turned, with an edge and a shadow. The canvas grows about its centre to fit."""
    flat.paint(c, *flat.args)
    rim = c.surface.get_at((c.surface.width // 5, c.surface.height * 98 // 100))
    face = pygame.transform.rotozoom(c.surface, -angle, 1) if angle else c.surface
    if c.lettering and angle:
        before, after = c.surface.get_rect(), face.get_rect()
        c.lettering = [block.turned(angle, before, after) for block in c.lettering]
    c.surface = face
    if not depth:
        return
    thick = max(1, round(depth * c.scale))
    margin = 2 * thick + _COARSE
    size = (face.width + 2 * margin, face.height + 2 * margin)
    c.surface = Surface(size, pygame.SRCALPHA)
    c.surface.blit(face, (margin + thick // 2, margin + thick + 2))
    small = pygame.transform.smoothscale_by(c.surface, 1 / _COARSE)
    pygame.transform.smoothscale(shapes.tinted(small, _SHADOW), size, c.surface)
    edge = shapes.tinted(face, (0, 0, 0, 255))
    edge.fill(mix(rim[:3], NIGHT, 0.42), special_flags=pygame.BLEND_RGB_ADD)
    c.surface.blit(edge, (margin, margin + thick))
    c.surface.blit(face, (margin, margin))
    if c.lettering:
        c.lettering = [block.moved(margin, margin) for block in c.lettering]
