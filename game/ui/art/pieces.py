"""Painters for the small pieces: cubes, the die, tokens and markers."""

from __future__ import annotations

from pygame import FRect

from game.framework.picture import Picture
from game.framework.words import slug
from game.ui.art.colours import DANGER, DONE
from game.ui.kit import svg
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BAR, GOLD, INK, LINE, NIGHT, Colour, mix
from game.ui.kit.text import bold, display

_PIPS = {1: ((0.5, 0.5),), 2: ((0.3, 0.7), (0.7, 0.3)), 3: ((0.27, 0.73), (0.5, 0.5), (0.73, 0.27))}
_IVORY = (240, 243, 250)
_CUBES = {"awareness": (214, 238, 255), "wonder": (255, 246, 196), "energy": (255, 220, 200)}


def cube_face(c: Canvas, kind: str, spent: bool) -> None:
    face = mix(_CUBES[kind], BAR, 0.25) if spent else _CUBES[kind]
    c.box(c.all, face, mix(face, LINE, 0.35), c.h * 0.2)


def cube(c: Canvas, kind: str, pips: int, spent: bool = False) -> None:
    cube_face(c, kind, spent)
    for x, y in _PIPS.get(pips, ()):
        c.disc((c.w * x, c.h * y), max(1.8, c.w * 0.085), BAR)
    if not pips:
        c.disc((c.w * 0.65, c.h * 0.65), c.w * 0.29, DANGER)
        c.icon("time", (c.w * 0.65, c.h * 0.65), c.w * 0.36)
    c.icon(f"{kind}-dark", (c.w * 0.25, c.h * 0.24), c.w * 0.38)


def die(c: Canvas, face: int) -> None:
    c.art("pieces/die", c.all.center, c.w)
    c.disc((c.w / 2, c.h * 0.52), c.w * 0.21, (18, 66, 140))
    area = (0, c.h * 0.04, c.w, c.h * 0.96)
    c.first_fit([(str(face or "?"), bold(c.w * 0.34))], area, INK, "centre", True)


def figure(c: Canvas, name: str) -> None:
    art = f"pieces/{slug(name)}"
    c.art(art if svg.exists(art) else "pieces/token", c.all.center, c.w)


def pictured(c: Canvas, picture: Picture, rim: Colour = _IVORY) -> None:
    c.disc(c.all.center, c.w / 2, rim)
    c.picture(picture, c.all.scale_by(0.86), c.w * 0.43)


def badge(c: Canvas, icon: str, rim: Colour = LINE, alpha: int = 255) -> None:
    c.box(c.all, NIGHT, rim, radius=c.w / 2)
    c.icon(icon if svg.exists(f"icons/{icon}") else "trigger", c.all.center, c.w * 0.76, alpha)


def icon(c: Canvas, name: str, alpha: int = 255) -> None:
    c.icon(name, c.all.center, c.w, alpha)


def counter(c: Canvas, number: int, fill: Colour = GOLD) -> None:
    c.box(c.all, fill, NIGHT, c.h / 2, 1.5)
    c.first_fit([(str(number), bold(c.h * 0.55))], c.all.inflate(8, 4), NIGHT, "centre", True)


def tally(c: Canvas, count: int, share: float) -> None:
    """Paints a pile's plate. Its number takes this share of it, and a token lies on the rest."""
    c.box(c.all, NIGHT, radius=c.h / 2)
    area = FRect(c.w * (1 - share) - 3, -3, c.w * share + 3, c.h + 6)
    c.first_fit([(str(count), bold(c.h * 0.68))], area, INK, "centre", True)


def tag(c: Canvas, name: str) -> None:
    c.box(c.all, NIGHT, radius=c.h * 0.3)
    c.first_fit([(name, bold(c.h * 0.72))], c.all.inflate(0, 4), INK, "centre", True)


def way_in(c: Canvas, colour: Colour, is_sure: bool = True, is_free: bool = True) -> None:
    """Paints the mark of a node that an explorer can reach, in their colour.

    It bears a query if they may not get there, and is faint if the move would take a cube.
    """
    c.box(c.all, colour if is_free else mix(colour, NIGHT, 0.55), NIGHT, c.w * 0.25)
    if is_sure:
        c.icon("reach", c.all.center, c.w * 0.82)
    else:
        c.icon("reach", (c.w * 0.34, c.h / 2), c.w * 0.6)
        c.icon("query", (c.w * 0.78, c.h / 2), c.w * 0.62)


def dot(c: Canvas, colour: Colour) -> None:
    c.disc(c.all.center, c.w * 0.4, NIGHT)
    c.disc(c.all.center, c.w * 0.3, colour)


def trust(c: Canvas, high: bool) -> None:
    colour = DONE if high else DANGER
    c.disc(c.all.center, c.w / 2, colour)
    c.disc(c.all.center, c.w * 0.44, mix(colour, INK, 0.6), 1.5)
    c.icon("trust", (c.w / 2, c.h * 0.38), c.w * 0.44)
    words = [("High" if high else "Low", display(c.w * 0.2))]
    c.first_fit(words, (0, c.h * 0.44, c.w, c.h * 0.5), (255, 255, 255), "centre", True)
