"""Painters for the cards and action spaces of the panels."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.ui.art import pieces
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BAR, CARD, INK, LINE, MUTED, PANEL, Colour, mix
from game.ui.kit.text import CARD_TEXT, GIST, SMALL, SMALL_BOLD, Style, display

SOCKET = 32
"""The side of an action space's square."""
PAD = 6
_LINE = 15
FOLDED = "Hover to read"


class SpaceFace(NamedTuple):
    name: str
    pips: int
    texts: tuple[str, ...]
    """The rules text, then ever shorter forms of it."""
    ready: bool = True
    bonus: str = ""
    """The kind of cube that earns a bonus here."""
    strained: bool = False
    rim: Colour = LINE
    note: str = ""
    """A line under the name, in the rim's colour."""
    short_name: str = ""
    gists: tuple[str, ...] = ()


def forms(texts: tuple[str, ...]) -> list[tuple[str, Style]]:
    return [(text, style) for text in texts for style in (CARD_TEXT, SMALL)]


def _folds(texts: tuple[str, ...], gists: tuple[str, ...]) -> list[tuple[str, Style]]:
    reminders = [(gist, style) for gist in gists for style in (CARD_TEXT, GIST, SMALL)]
    return [*forms(texts), *reminders, (FOLDED, SMALL)] if any(texts) else []


def socket_top(height: float) -> float:
    spare = height - SOCKET
    # It moves up, if that makes room for a line of text.
    return min(PAD, spare / 2 if spare < _LINE + 2 else max(2, spare - _LINE - PAD))


def action_space(c: Canvas, face: SpaceFace) -> None:
    c.box(c.all, CARD if face.ready else BAR, face.rim if face.ready else mix(face.rim, BAR, 0.45))
    top = socket_top(c.h)
    pieces.socket(c, (PAD, top, SOCKET, SOCKET), face.pips, face.ready, face.strained)
    x = PAD * 2 + SOCKET
    width = c.w - x - 3
    colour = INK if face.ready else MUTED
    if face.note:
        c.name(face.name, (x, top, width, 17), display(14), colour)
        c.name(face.note, (x, top + 17, width, 15), SMALL, face.rim)
    else:
        names = [(face.name, display(14)), (face.name, SMALL_BOLD)]
        area = (x, top, width, SOCKET)
        if not c.first_fit(names, area, colour, middle=True):
            c.name(face.short_name or face.name, area, SMALL_BOLD, colour)
    margin = max(0, min(3, (c.h - top - SOCKET - _LINE) / 2))
    below = FRect(PAD, top + SOCKET, c.w - 2 * PAD, c.h - top - SOCKET).inflate(0, -2 * margin)
    c.first_fit(_folds(face.texts, face.gists), below, MUTED)
    if face.bonus:
        corner = (PAD + SOCKET - 1, max(9, top + 3))
        c.disc(corner, 8, BAR)
        c.icon(face.bonus, corner, 13)


def text_card(
    c: Canvas,
    kicker: str,
    name: str,
    texts: tuple[str, ...],
    fill: Colour,
    accent: Colour,
    gists: tuple[str, ...] = (),
) -> None:
    """A small card that is mostly words."""
    c.box(c.all, fill, accent if accent != MUTED else LINE)
    width, y = c.w - 2 * PAD, 4.0
    y += c.first_fit([(kicker, SMALL_BOLD)], (PAD, y, width, 15), accent)
    names = [(name, display(13)), (name, SMALL_BOLD), (name, SMALL)]
    # A plainer name is worth it, if that makes room for the text.
    spare = c.h - y - 5 - c.height((gists or texts)[-1], width, SMALL)
    area = FRect(PAD, y, width + 3, c.h - y - 2)
    if used := c.first_fit(names, area.move_to(h=spare)) or c.first_fit(names, area):
        y += used + 2
        c.first_fit(_folds(texts, gists), (PAD, y, width, c.h - y - 3), mix(MUTED, INK, 0.3))
    else:
        c.name(name, area.move_to(w=width), SMALL_BOLD)


def hand_card(c: Canvas, icon: str, name: str, accent: Colour, ready: bool) -> None:
    c.box(c.all, CARD if ready else BAR, accent if ready else LINE)
    beside, alone = (26, 1, c.w - 29, c.h - 2), (3, 1, c.w - 6, c.h - 2)
    colour = INK if ready else MUTED
    if not c.fits(name, beside, SMALL_BOLD) and c.fits(name, alone, SMALL_BOLD):
        c.text(name, alone, SMALL_BOLD, colour, "centre", middle=True)
    else:
        c.icon(icon, (min(14, c.w / 2), c.h / 2), 16, 255 if ready else 150)
        c.name(name, beside, SMALL_BOLD, colour)


def section(c: Canvas, heading: str) -> None:
    c.box(c.all, PANEL, mix(LINE, PANEL, 0.35), 10)
    c.first_fit([(heading.upper(), SMALL_BOLD), (heading, SMALL)], (10, 4, c.w - 20, 16), MUTED)


def vacancy(c: Canvas, words: str) -> None:
    c.box(c.all, None, mix(LINE, PANEL, 0.35))
    c.first_fit([(words, SMALL)], c.all.inflate(-16, -4), MUTED, "centre", True)
