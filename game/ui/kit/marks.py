"""The rings that single an item out. They differ in weight as well as in colour."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.kit import bubbles, shapes
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.depth import raised
from game.ui.kit.magnify import magnify
from game.ui.kit.palette import GREEN, NIGHT, Colour, css
from game.ui.kit.viewport import Viewport


class Mark(NamedTuple):
    colour: Colour
    ring: float
    glow: int
    is_dashed: bool = False
    """A dashed ring says that something may happen, and is not certain to."""


LEGAL = Mark((255, 196, 40), 3, 200)
AIMED = Mark((255, 196, 40), 5, 255)
HOVER = Mark((255, 255, 255), 1.5, 110)
FOCUS = Mark((70, 150, 255), 4, 0)
BLAMED = Mark((255, 70, 84), 4, 230)
SUBJECT = Mark(GREEN, 3, 210)
"""The ring round whatever a caption or a hint is about."""
ON_TOUR = Mark((255, 204, 0), 6, 255)
"""The ring round what a tour is showing, which is bold enough for the back of a room."""
CAUSE = Mark((120, 215, 255), 2.5, 210)
CHANGED = Mark((255, 255, 255), 1.5, 150)
MAY_CHANGE = Mark((255, 255, 255), 2, 0, is_dashed=True)


def dashes(c: Canvas, radius: float, colour: Colour, width: float) -> None:
    box = c.all.inflate(-width - 2, -width - 2)
    corner = min(radius, box.w / 2, box.h / 2)
    outline = f'<rect x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}" rx="{corner}"'
    under = f'{outline} fill="none" stroke="{css(NIGHT)}" stroke-width="{width + 2}"/>'
    dashes = f'stroke="{css(colour)}" stroke-width="{width}" stroke-dasharray="7 6"'
    c.markup(f'{under}{outline} fill="none" {dashes}/>', c.all.size)


def ring_image(view: Viewport, size: Point, radius: float, mark: Mark) -> Surface:
    if mark.is_dashed:
        shown, rim = look(dashes, radius + 2, mark.colour, mark.ring), 2 * mark.ring + 2
        return view.paint(shown, size[0] + rim, size[1] + rim)
    scale, colour = view.scale, (*mark.colour, mark.glow)
    width = max(1, round(mark.ring * scale))
    return shapes.halo(view.size_of(*size), round(radius * scale), round(9 * scale), colour, width)


def ring(view: Viewport, box: FRect, radius: float, mark: Mark) -> Sprite:
    return view.place(ring_image(view, box.size, radius, mark), *box.center)


def covered(box: FRect, others: Iterable[FRect]) -> float:
    """Returns the area of the other boxes that this one covers."""
    return sum(math.prod(box.clip(other).size) for other in others)


def beside(
    size: tuple[float, float], anchor: FRect, within: FRect, spared: Sequence[FRect] = ()
) -> FRect:
    """Places a bubble on the side where it covers the least of its subject, then of `spared`."""
    box, gap = FRect((0, 0), size), anchor.inflate(20, 20)
    sides = (
        box.move_to(midleft=gap.midright),
        box.move_to(midright=gap.midleft),
        box.move_to(midbottom=gap.midtop),
        box.move_to(midtop=gap.midbottom),
    )
    places = (side.clamp(within.inflate(-12, -12)) for side in sides)
    return min(places, key=lambda place: (covered(place, [anchor]), covered(place, spared)))


def bubble_box(
    view: Viewport,
    detail: Detail,
    anchor: FRect,
    within: FRect | None = None,
    spared: Sequence[FRect] = (),
) -> FRect:
    width, area, zoom = float(bubbles.WIDTH), within or view.area, view.text_zoom
    if not detail.title:
        width = min(width, detail.least_width(view.scale * zoom))
    widest = min(900, area.w / zoom - 162)
    while (
        height := detail.height(view.scale * zoom, width) * zoom
    ) > area.h - 12 and width < widest:
        width += 150
    return beside((width * zoom, min(height, area.h)), anchor, area, spared)


def bubble(
    view: Viewport,
    detail: Detail,
    anchor: FRect,
    within: FRect | None = None,
    spared: Sequence[FRect] = (),
) -> Sprite:
    if view.text_zoom > 1 and not (detail.picture and detail.picture.is_face):
        detail = detail._replace(picture=None)
    shown = look(raised, look(magnify, look(bubbles.detail, detail), view.text_zoom), 4, 0)
    return view.show(shown, bubble_box(view, detail, anchor, within, spared))
