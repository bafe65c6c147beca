"""Painters for the illustrated choices of the menus: planets, tasks and objectives."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.framework.picture import Picture
from game.ui.art import cards
from game.ui.art.cards import RADIUS
from game.ui.kit import svg, text
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import FAINT_PRINT, GOLD, INK, LINE, MUTED, NIGHT, PAPER, mix
from game.ui.kit.text import SMALL, SMALL_BOLD, display

_EDGE = 5
_FOOT = 46
_DIMMED = (*NIGHT, 70)


class PosterFace(NamedTuple):
    picture: Picture
    title: str
    note: str
    tag: str = ""
    icon: str = ""


def scenery(planet: str) -> Picture:
    # The felt is too plain for a banner, so it is used only if there is no picture of a win.
    return Picture(next(filter(svg.exists, (f"backdrops/{planet}-won", f"backdrops/{planet}"))))


def illustration(c: Canvas, picture: Picture, window: FRect) -> None:
    """Paints a poster's picture. A node's drawing is cropped to its top, where its subject is."""
    c.picture(picture, window, RADIUS - 3, top=picture.drawing.startswith("nodes/"))


def poster(c: Canvas, face: PosterFace, chosen: bool) -> None:
    """Paints a card with its title under its picture."""
    cards.blank(c, GOLD if chosen else mix(PAPER, NIGHT, 0.12))
    window = FRect(_EDGE, _EDGE, c.w - 2 * _EDGE, c.h - _EDGE - _FOOT)
    illustration(c, face.picture, window)
    if not chosen:
        c.box(window, _DIMMED, radius=RADIUS - 3)
    if face.tag:
        width = min(text.measure(face.tag, SMALL_BOLD, c.scale) + 18, window.w - 48)
        tag = FRect(window.x + 6, window.y + 6, width, 22)
        c.box(tag, (*NIGHT, 220), radius=11)
        c.name(face.tag, tag.inflate(-12, -2), SMALL_BOLD, INK, "centre")
    if face.icon:
        c.disc((window.right - 20, window.y + 20), 14, NIGHT)
        c.icon(face.icon, (window.right - 20, window.y + 20), 18)
    head = FRect(window.x, window.bottom + 2, window.w, 24)
    cards.title(c, face.title, head, 18)
    c.name(face.note, head.move_to(y=head.bottom - 1, h=17), SMALL, FAINT_PRINT, "centre")


def strip(c: Canvas, face: PosterFace) -> None:
    """Paints a low card with its picture at the left."""
    cards.blank(c, PAPER)
    window = FRect(4, 4, c.h - 16, c.h - 8)
    illustration(c, face.picture, window)
    head = FRect(window.right + 8, 4, c.w - window.right - 12, c.h - 28)
    cards.title(c, face.title, head, 15, "left")
    c.name(face.note, head.move_to(y=head.bottom, h=17), SMALL, FAINT_PRINT)


def banner(c: Canvas, face: PosterFace, chosen: bool) -> None:
    """Paints a picture from edge to edge, with its title on a band across the foot."""
    # A backdrop has its subject at the right, clear of any sheet, so it is cropped from the left.
    c.picture(face.picture, c.all.move_to(w=max(c.w, c.h * 16 / 9)).move_to(right=c.w))
    if not chosen:
        c.box(c.all, _DIMMED, radius=0)
    band = FRect(0, c.h - 32, c.w, 32)
    c.box(band, (*NIGHT, 225), radius=0)
    note = text.measure(face.note, SMALL, c.scale) + 4
    words = band.inflate(-20, -4).move(0, -1)
    c.name(face.title, words.move_to(w=words.w - note), display(18), GOLD if chosen else INK)
    c.text(face.note, words, SMALL, MUTED, "right", middle=True)
    c.round_off(RADIUS + 2)
    c.box(c.all, None, GOLD if chosen else LINE, RADIUS + 2, 3 if chosen else 1)
