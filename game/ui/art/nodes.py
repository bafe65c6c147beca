"""Painters for node cards. A distant card folds down to its name."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from game.ui.kit import shapes, svg
from game.ui.kit.canvas import Canvas, Look
from game.ui.kit.palette import CARD, INK, LINE, MUTED, NIGHT, Colour, mix
from game.ui.kit.text import CARD_TEXT, SMALL, SMALL_BOLD, Style, display

RADIUS = 0.06
"""The corner radius, as a share of the card's width."""
_BACKGROUND = mix(CARD, NIGHT, 0.35)
_INSET = 0.07


class NodeFace(NamedTuple):
    picture: str
    name: str = ""
    texts: tuple[str, ...] = ()
    """The rules text, then ever shorter forms of it."""
    icon: str = ""
    """Stands for the text where none of it fits."""
    spot: str = ""
    """Its coordinates, shown when messages have no other name for the node."""
    rim: Colour = LINE
    foot: float = 0.79
    """Where the text must end, as a share of the height: a planet can lay cards over the rest."""
    trim: Look | None = None
    """What the planet draws on top, such as edges."""


def prepare(pictures: Iterable[str], scale: float) -> None:
    """Draw these now, so that no reveal has to wait for its own."""
    for picture in {f"nodes/{name}" for name in pictures}:
        svg.picture(picture, 1, scale)


def node(c: Canvas, face: NodeFace) -> None:
    c.illustrate(f"nodes/{face.picture}")
    if face.name:
        _caption(c, face)
    if face.spot:
        plate = c.all.move_to(size=(min(c.w, 46), 18), center=(c.w / 2, c.h * 0.76))
        c.box(plate, NIGHT, radius=9)
        c.first_fit([(face.spot, SMALL)], plate, MUTED, "centre", True)
    if face.trim:
        face.trim.paint(c, *face.trim.args)
    c.round_off(c.w * RADIUS)
    c.box(c.all, None, face.rim, c.w * RADIUS, 1.5)


def _caption(c: Canvas, face: NodeFace) -> None:
    x, width = c.w * _INSET, c.w * (1 - 2 * _INSET)
    top, bottom = c.h * 0.43, c.h * face.foot
    size = max(12, min(22, round(c.w / 12)))
    styles = [display(n) for n in range(size, 11, -1)]
    one_line = (s for s in styles if c.fits(face.name, (0, 0, width, s.leading), s))
    title = next(one_line, SMALL_BOLD)
    title_height = c.height(face.name, width, title)
    body = Style(SMALL.family, max(12, min(17, round(c.w / 17))), icons=True)
    room = (x, 0, width, bottom - top - title_height)
    forms = [(text, style) for text in face.texts for style in (body, CARD_TEXT, SMALL)]
    words, style = next((form for form in forms if c.fits(form[0], room, form[1])), ("", SMALL))
    # The text sits as low as it can, to leave the picture clear.
    y = max(c.h * 0.3, min(c.h * 0.6, bottom - title_height - c.height(words, width, style)))
    starts = round(y / c.h, 2)
    c.surface.blit(shapes.fade(c.surface.size, _BACKGROUND, starts - 0.16, starts + 0.04))
    if face.icon and not words and c.fits(face.name, (0, 0, c.w - 36, title_height), title):
        c.icon(face.icon, (11, y + title_height / 2), 13)
    y += c.first_fit([(face.name, title)], (x, y, width, c.h - y), INK, "centre")
    c.first_fit([(words, style)], (x, y, width, c.h - y), mix(MUTED, INK, 0.4), "centre")
