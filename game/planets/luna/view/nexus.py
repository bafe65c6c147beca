"""Painters for nexus cards. Plasma is a solid line, and data a dotted one."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from pygame import Vector2

from game.planets.luna.rules.world import Conduit
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BLUE, GOLD, INK, NIGHT, ORANGE, Colour, css, mix
from game.ui.kit.text import bold

ENERGY = {"data": BLUE, "plasma": ORANGE}
NEXUS_SIDE = 0.32
"""A nexus card's width, in spaces."""
RADIUS = 0.1
ICONS = {"data": "stream", "plasma": "plasma"}
_CORNERS = [Vector2(x, y) for x, y in ((0, 0), (100, 0), (100, 100), (0, 100))]
_CENTRE = Vector2(50, 50)
_STOCK, _LUNAS_STOCK = (70, 62, 168), (0, 190, 176)
WIDTH = 2.6
"""The width of a conduit, in hundredths of a space."""
Path = list[Vector2]


def paths(conduit: Conduit) -> list[Path]:
    """Returns the lines of a conduit, on a card 100 wide."""
    ends = [_CORNERS[corner] for corner in conduit.corners]
    if len(ends) == 1:
        return [[ends[0].lerp(_CENTRE, 0.55), ends[0]]]
    middle = sum(ends, Vector2()) / len(ends)
    if len(ends) == 2:
        return [[ends[0], *(end.lerp(_CENTRE, 0.6) for end in ends), ends[1]]]
    return [[middle, end] for end in ends]


def _stroke(path: Path, colour: str, width: float, extra: str = "") -> str:
    points = " ".join(f"{point.x:.1f},{point.y:.1f}" for point in path)
    return (
        f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linejoin="round" {extra}/>'
    )


def conduit(lines: list[Path], energy: str, width: float, casing: Colour, faded: float = 0) -> str:
    """Returns the markup of a conduit's lines."""
    colour, rounded = css(mix(ENERGY[energy], NIGHT, faded)), 'stroke-linecap="round"'
    dots = f'stroke-dasharray="0.1 {width * 1.45}"' if energy == "data" else ""
    layers = [(css(NIGHT), width * 1.7, rounded), (colour, width, f"{rounded} {dots}")]
    if casing:
        layers.insert(0, (css(casing), width * 2.5, rounded))
    return "".join(_stroke(line, *layer) for layer in layers for line in lines)


@lru_cache(maxsize=256)
def clear_spots(conduits: tuple[Conduit, ...]) -> list[Vector2]:
    """Returns the middles of a card's sides, from the one that the conduits leave clearest."""
    lines = [line for each in conduits for line in paths(each)]
    points = [a.lerp(b, n / 4) for p in lines for a, b in pairwise(p) for n in range(5)]
    sides = (Vector2(50, 84), Vector2(50, 16), Vector2(84, 50), Vector2(16, 50))
    return sorted(sides, key=lambda side: -round(min(map(side.distance_to, points), default=0)))


def nexus(
    c: Canvas,
    conduits: tuple[Conduit, ...],
    matches: tuple[int, ...],
    spent: tuple[int, ...] = (),
    has_luna: bool = False,
) -> None:
    """Paints a nexus. `spent` indexes the conduits that have been used in this move."""
    stock = _LUNAS_STOCK if has_luna else _STOCK
    c.box(c.all, stock, mix(stock, INK, 0.5), c.w * RADIUS, 1.5)
    c.markup(
        "".join(
            conduit(paths(each), each.energy, WIDTH / NEXUS_SIDE, (), 0.68 * (index in spent))
            for index, each in enumerate(conduits)
        )
    )
    unit = c.w / 100
    if matches:
        x, y = clear_spots(conduits)[0] * unit
        side, words = max(15, 28 * unit), "/".join(map(str, matches))
        plate = c.all.move_to(size=(side + (len(words) - 1) * side * 0.5, side), center=(x, y))
        plate.clamp_ip(c.all)
        c.box(plate, INK, radius=side * 0.28)
        c.first_fit([(words, bold(side * 0.68))], plate.inflate(4, 4), NIGHT, "centre", True)


def spark(c: Canvas, energy: str) -> None:
    colour = mix(ENERGY[energy], (255, 255, 255), 0.75)
    if energy == "data":
        c.box(c.all.inflate(-c.w * 0.15, -c.w * 0.15), colour, radius=1)
    else:
        c.markup(f'<circle cx="50" cy="50" r="48" fill="{css(colour)}"/>')


def corner(c: Canvas) -> None:
    """Paints an empty place for a nexus in the sandbox."""
    c.box(c.all, (*NIGHT, 150), GOLD, c.w / 10)
    c.icon("plus", c.all.center, c.w * 0.4, 170)
