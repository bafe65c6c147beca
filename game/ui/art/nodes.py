"""Painters for node cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.framework.picture import Picture
from game.ui.art.photo_zones import Mounted
from game.ui.art.zones import SMALL_NAME, Zones, rule_style
from game.ui.kit import marks, photos, svg
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.palette import NIGHT, PAPER, PRINT, Colour, css, mix
from game.ui.kit.text import SMALL, display

RADIUS = 0.06
_USUAL_PICTURE = 0.7
"""The sizes of a node card's parts are shares of its width."""


class Rim(NamedTuple):
    """The border that a threat draws round a node's picture. Its dashes tell it apart in grey."""

    colour: Colour = (235, 52, 64)
    dashes: str = ""
    cap: str = "butt"


class NodeFace(NamedTuple):
    picture: Picture
    name: str = ""
    """The card's name, or "" while it is face down."""
    rule: str = ""
    zones: Zones = Zones()
    frame: Colour = PAPER
    trim: Look | None = None
    turned: int = 0
    """The quarters by which a whole face is drawn turned, since its edges are printed on it."""
    rims: tuple[Rim, ...] = ()


def back_of(planet: str) -> Picture:
    return Picture(f"nodes/back-{planet}")


def prepare(pictures: Iterable[Picture], side: int) -> None:
    """Draws these pictures now, so that no reveal has to wait for its own."""
    for picture in set(pictures):
        size = (side, round(side * _USUAL_PICTURE))
        svg.picture(f"nodes/{picture.drawing}", size)
        if picture.file:
            photos.photo(picture.file, size, wait=False)


def node(c: Canvas, face: NodeFace) -> None:
    c.fill(c.all, face.frame)
    window, radius = _scaled(c, face.zones.picture), c.w * RADIUS * 0.6
    mount = _scaled(c, face.zones.photograph) if isinstance(face.zones, Mounted) else None
    if mount:
        c.box(window, mix(face.frame, NIGHT, 0.72), radius=radius)
    is_printed = c.face(face.picture, mount or c.all, radius * bool(mount), face.turned)
    if not is_printed:
        c.picture(face.picture, mount or window, radius, top=True)
        if not face.name:
            c.box(window, (*face.frame, 56), radius=radius)
    for index, rim in enumerate(face.rims):
        c.box(window, (*rim.colour, 40), radius=radius)
        c.markup(_rim(face.zones.picture.inflate(-0.02 - index * 0.06, -0.02 - index * 0.06), rim))
    if face.trim:
        face.trim.paint(c, *face.trim.args)
    if mount and not is_printed:
        c.box(head := mount.move_to(h=2 * SMALL.leading), face.frame, radius=0)
        c.name(face.name, head, SMALL, PRINT, "centre")
    elif face.name and not is_printed:
        _words(c, face)
    c.round_off(c.w * RADIUS)


def _scaled(c: Canvas, zone: FRect) -> FRect:
    return FRect(zone.x * c.w, zone.y * c.h, zone.w * c.w, zone.h * c.h)


def _rim(zone: FRect, rim: Rim) -> str:
    x, y, w, h = (100 * n for n in zone)
    shape = f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="2" fill="none"'
    dashes = f'stroke-dasharray="{rim.dashes}" stroke-linecap="{rim.cap}"' * bool(rim.dashes)
    return (
        f'{shape} stroke="{css(NIGHT)}" stroke-width="3.2"/>'
        f'{shape} stroke="{css(rim.colour)}" stroke-width="2.2" {dashes}/>'
    )


def _words(c: Canvas, face: NodeFace) -> None:
    """Writes the name, and the rule if all of it fits at this zoom."""
    head, foot = _scaled(c, face.zones.name), _scaled(c, face.zones.rule)
    sizes = range(min(26, round(c.w / 12)), SMALL.size - 1, -1)
    names = [*((face.name, display(size)) for size in sizes), (face.name, SMALL_NAME)]
    if not c.first_fit(names, head, PRINT, "centre", True) and c.w >= face.zones.width - 1:
        # Only a pack's own name can be too long for three lines.
        c.excerpt(face.name, head, SMALL_NAME, PRINT, "centre")
    if face.rule and face.zones.foot:
        sizes = range(min(22, rule_style(c.w).size), SMALL.size - 1, -1)
        rules = ((face.rule, SMALL._replace(size=size)) for size in sizes)
        if not c.first_fit(rules, foot, PRINT, "centre", True):
            c.disc(foot.center, foot.h * 0.4, NIGHT)
            c.icon("book", foot.center, foot.h * 0.55)


def outline(c: Canvas, colour: Colour, is_sure: bool = True) -> None:
    """Paints the mat that shows round a node which the active explorer can reach."""
    if is_sure:
        c.box(c.all, colour, radius=c.w * RADIUS * 1.4)
    else:
        c.draw(look(marks.dashes, c.w * RADIUS * 1.4, colour, 5), c.all.inflate(2, 2))
