"""The rings that single an item out. They differ in weight as well as in colour."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.kit import bubbles, shapes
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.compositor import Sprite
from game.ui.kit.palette import GOLD, INK, RED, Colour
from game.ui.kit.viewport import Viewport


class Mark(NamedTuple):
    colour: Colour
    ring: float
    glow: int


LEGAL = Mark(GOLD, 2, 170)
AIMED = Mark(GOLD, 4, 255)
HOVER = Mark(INK, 1, 50)
FOCUS = Mark((255, 255, 255), 3, 0)
BLAMED = Mark(RED, 3, 230)
CAUSE = Mark(INK, 2, 200)


def ring(view: Viewport, box: FRect, radius: float, mark: Mark, clip: Rect | None = None) -> Sprite:
    scale = view.scale
    image = shapes.halo(
        view.size_of(*box.size),
        round(radius * scale),
        round(9 * scale),
        (*mark.colour, mark.glow),
        max(1, round(mark.ring * scale)),
    )
    return view.place(image, *box.center, clip)


def beside(size: tuple[float, float], anchor: FRect, within: FRect) -> FRect:
    """Places a bubble next to its subject, on whichever side has room."""
    box = FRect((0, 0), size)
    if anchor.centery > within.bottom - 150:
        box.midbottom = (anchor.centerx, anchor.top - 10)
    elif anchor.centery < within.top + 56:
        box.midtop = (anchor.centerx, anchor.bottom + 10)
    elif anchor.right + size[0] + 18 <= within.right:
        box.midleft = (anchor.right + 10, anchor.centery)
    else:
        box.midright = (anchor.left - 10, anchor.centery)
    return box.clamp(within.inflate(-12, -12))


def bubble_box(view: Viewport, detail: Detail, anchor: FRect) -> FRect:
    width = float(bubbles.WIDTH)
    while (height := detail.height(view.scale, width)) > view.area.h - 12 and width < 900:
        width += 150
    return beside((width, min(height, view.area.h)), anchor, view.area)


def bubble(view: Viewport, detail: Detail, anchor: FRect) -> Sprite:
    return view.show(look(bubbles.detail, detail), bubble_box(view, detail, anchor))
