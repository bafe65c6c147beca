"""Painters for the small pieces: explorers, cubes, the die and tokens."""

from __future__ import annotations

from pygame import FRect

from game.framework.words import slug
from game.ui.art.colours import RESOURCE, SEATS
from game.ui.kit import svg
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BAR, GOLD, INK, LINE, MUTED, NIGHT, RED, Colour, mix
from game.ui.kit.text import SMALL_BOLD, Style

_PIPS = {1: ((0.5, 0.5),), 2: ((0.3, 0.7), (0.7, 0.3)), 3: ((0.27, 0.73), (0.5, 0.5), (0.73, 0.27))}
_IVORY = (240, 243, 250)


def bold(size: float) -> Style:
    return Style(SMALL_BOLD.family, max(SMALL_BOLD.size, round(size)))


def stamp(c: Canvas, seat: int, name: str, conscious: bool, area: FRect) -> None:
    c.art(f"pieces/explorer-{seat}", area.center, area.w, 255 if conscious else 130)
    initial = name[:1].upper() if conscious else "z"
    c.first_fit([(initial, bold(area.w * 0.3))], area, SEATS[seat], "centre", True)


def explorer(
    c: Canvas, seat: int, name: str, conscious: bool = True, badge: str = "", warning: str = ""
) -> None:
    stamp(c, seat, name, conscious, c.all)
    for icon, corner in ((badge, (c.w * 0.8, c.h * 0.8)), (warning, (c.w * 0.2, c.h * 0.2))):
        if icon:
            c.disc(corner, c.w * 0.195, NIGHT)
            c.icon(icon, corner, c.w * 0.29)


def cube(c: Canvas, kind: str, pips: int, spent: bool = False) -> None:
    face = mix(_IVORY, BAR, 0.3) if spent else _IVORY
    c.box(c.all, mix(face, LINE, 0.45), radius=c.w * 0.2)
    c.box((0, 0, c.w, c.h * 0.94), face, radius=c.w * 0.2)
    for x, y in _PIPS.get(pips, ()):
        c.disc((c.w * x, c.h * y * 0.94), max(1.8, c.w * 0.085), BAR)
    if not pips:
        c.disc((c.w / 2, c.h * 0.47), c.w * 0.3, BAR)
        c.icon("time", (c.w / 2, c.h * 0.47), c.w * 0.44)
    if c.w >= 30 and pips:
        c.icon(f"{kind}-dark", (c.w * 0.24, c.h * 0.23), c.w * 0.3)


def die(c: Canvas, face: int) -> None:
    c.art("pieces/die", c.all.center, c.w)
    c.disc((c.w / 2, c.h * 0.52), c.w * 0.21, (18, 66, 140))
    area = (0, c.h * 0.04, c.w, c.h * 0.96)
    c.first_fit([(str(face or "?"), bold(c.w * 0.34))], area, INK, "centre", True)


def figure(c: Canvas, name: str) -> None:
    art = f"pieces/{slug(name)}"
    c.art(art if svg.exists(art) else "pieces/token", c.all.center, c.w)


def badge(c: Canvas, icon: str, rim: Colour = LINE, alpha: int = 255) -> None:
    c.box(c.all, NIGHT, rim, radius=c.w / 2)
    c.icon(icon if svg.exists(f"icons/{icon}") else "trigger", c.all.center, c.w * 0.68, alpha)


def icon(c: Canvas, name: str) -> None:
    c.icon(name, c.all.center, c.w)


def pile(c: Canvas, resource: str, count: int) -> None:
    c.box(c.all, NIGHT, RESOURCE[resource], radius=c.h / 2)
    c.icon(resource, (c.h * 0.52, c.h / 2), c.h * 0.68)
    area = (c.h * 0.8, -2, c.w - c.h, c.h + 4)
    c.first_fit([(str(count), bold(c.h * 0.55)), ("+", SMALL_BOLD)], area, INK, "centre", True)


def pip_change(pips: int) -> str:
    return f"{pips:+}".replace("-", "−") if pips else "0"


def socket(
    c: Canvas, area: tuple[float, ...], pips: int, ready: bool, strained: bool = False
) -> None:
    """The square that a cube is set on."""
    x, y, w, h = area
    c.box((x, y, w, h), NIGHT, MUTED if ready else LINE, radius=w * 0.22, width=1.5)
    colour = RED if strained else INK if ready else MUTED
    roomy = (x - 2, y - 2, w + 4, h + 4)
    c.first_fit([(pip_change(pips), bold(w * 0.4))], roomy, colour, "centre", True)


def lone_socket(c: Canvas, pips: int, ready: bool) -> None:
    socket(c, (0, 0, c.w, c.h), pips, ready)


def counter(c: Canvas, number: int) -> None:
    c.box(c.all, GOLD, NIGHT, c.w / 2, 2)
    c.first_fit([(str(number), bold(14))], c.all, NIGHT, "centre", True)
