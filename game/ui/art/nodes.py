"""Painters for node cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.framework.picture import Picture
from game.ui.kit import photos, svg
from game.ui.kit.canvas import Canvas, Look
from game.ui.kit.palette import FAINT_PRINT, PAPER, PRINT, Colour
from game.ui.kit.text import SMALL, Line, display

_THREAT = (235, 52, 64)
RADIUS = 0.06
_FRAME = 0.03
PICTURE_FOOT = 0.69
"""The sizes of a node card's parts are shares of its width."""


class NodeFace(NamedTuple):
    picture: Picture
    name: str = ""
    """The card's name, or "" while it is face down."""
    words: str = ""
    formula: Line = ()
    """The formula, which stands in for the words where they do not fit."""
    covered: tuple[float, float] = (0, 0)
    """How much of its lower left and right corners the planet's own cards cover."""
    frame: Colour = PAPER
    trim: Look | None = None
    turned: int = 0
    """The quarters by which a whole face is drawn turned, since its edges are printed on it."""
    is_threatened: bool = False


def back_of(planet: str) -> Picture:
    return Picture(f"nodes/back-{planet}")


def prepare(pictures: Iterable[Picture], side: int) -> None:
    """Draws these pictures now, so that no reveal has to wait for its own."""
    for picture in set(pictures):
        size = (side, round(side * PICTURE_FOOT))
        svg.picture(f"nodes/{picture.drawing}", size)
        if picture.file:
            photos.photo(picture.file, size, wait=False)


def node(c: Canvas, face: NodeFace) -> None:
    c.fill(c.all, face.frame)
    if not c.face(face.picture, c.all, quarters=face.turned):
        _illustrated(c, face)
    if face.is_threatened:
        # The rim keeps off the card's edges, where barriers are drawn.
        inset = c.w * 0.07
        rim = FRect(inset, inset, c.w - 2 * inset, c.h * PICTURE_FOOT - inset)
        c.box(c.all, (*_THREAT, 44))
        c.box(rim, None, _THREAT, c.w * RADIUS * 0.6, c.w * 0.035)
    if face.trim:
        face.trim.paint(c, *face.trim.args)
    c.round_off(c.w * RADIUS)


def _illustrated(c: Canvas, face: NodeFace) -> None:
    edge, radius = c.w * _FRAME, c.w * RADIUS
    window = c.all.inflate(-2 * edge, -2 * edge)
    if face.name:
        window.h = c.h * PICTURE_FOOT - edge
    c.picture(face.picture, window, radius * 0.6, top=True)
    if face.name:
        _caption(c, face)
    else:
        c.box(window, (*face.frame, 56), radius=radius * 0.6)


def _caption(c: Canvas, face: NodeFace) -> None:
    foot = FRect(c.w * 0.03, c.h * PICTURE_FOOT, c.w * 0.94, c.h * (0.99 - PICTURE_FOOT))
    head = foot.move_to(y=foot.y + c.h * 0.01, h=max(15, c.h * 0.135))
    head.y += c.h * 0.05 * (not (face.words or face.formula or any(face.covered)))
    left, right = (c.w * max(0.05, share) for share in face.covered)
    head = head.move_to(x=head.x + left * 0.3, w=head.w - (left + right) * 0.3)
    sizes = range(max(12, min(26, round(c.w / 11.5))), 11, -1)
    names = [*((face.name, display(size)) for size in sizes), (face.name, SMALL)]
    if not c.first_fit(names, head, PRINT, "centre", True):
        # A long name takes both lines.
        if not c.first_fit(names[-2:], foot, PRINT, "centre", True):
            c.excerpt(face.name, foot, SMALL, PRINT, "centre")
        return
    style = SMALL._replace(size=max(12, min(18, round(c.w / 15))))
    line = FRect(left, head.bottom, c.w - left - right, style.leading)
    if line.bottom <= c.h and not c.first_fit([(face.words, style)], line, FAINT_PRINT, "centre"):
        c.formula(face.formula, line, style, FAINT_PRINT, "centre")
