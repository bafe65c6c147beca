"""Painters for nexus cards. Plasma is solid, with triangles; data is dashed, with squares."""

from __future__ import annotations

from itertools import pairwise

from pygame import Vector2

from game.planets.luna.rules.world import Conduit
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BAR, BLUE, GOLD, INK, MUTED, NIGHT, ORANGE, css, mix
from game.ui.kit.text import bold

ENERGY = {"data": BLUE, "plasma": ORANGE}
NEXUS_SIDE = 0.42
"""A nexus card's width, in spaces."""
RADIUS = 0.1
ICONS = {"data": "stream", "plasma": "plasma"}
_CORNERS = [Vector2(x, y) for x, y in ((13, 13), (87, 13), (87, 87), (13, 87))]
_CENTRE = Vector2(50, 50)
Path = list[Vector2]


def paths(conduit: Conduit) -> list[Path]:
    """Returns the lines of a conduit, on a card 100 wide."""
    ends = [_CORNERS[corner] for corner in conduit.corners]
    if len(ends) == 1:
        return [[ends[0].lerp(_CENTRE, 0.5), ends[0]]]
    middle = sum(ends, Vector2()) / len(ends)
    if len(ends) == 2:
        return [[ends[0], middle.lerp(_CENTRE, 0.5), ends[1]]]
    return [[middle, end] for end in ends]


def stroke(path: Path, colour: str, width: float, extra: str = "") -> str:
    points = " ".join(f"{point.x:.1f},{point.y:.1f}" for point in path)
    return (
        f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linejoin="round" {extra}/>'
    )


def _number_spot(lines: list[Path]) -> Vector2:
    """Returns the middle of whichever side the conduits leave clearest."""
    points = [a.lerp(b, n / 4) for p in lines for a, b in pairwise(p) for n in range(5)]
    sides = (Vector2(84, 50), Vector2(50, 84), Vector2(16, 50), Vector2(50, 16))
    return max(sides, key=lambda side: round(min(map(side.distance_to, points), default=0)))


def nexus(
    c: Canvas,
    conduits: tuple[Conduit, ...],
    matches: tuple[int, ...],
    spent: tuple[int, ...] = (),
    dim: str = "",
) -> None:
    """Paints a nexus. `spent` indexes the conduits used in this move, and `dim` is an energy."""
    c.box(c.all, NIGHT, mix(MUTED, BAR, 0.25), c.w * RADIUS, 1.5)
    body = ""
    for index, conduit in enumerate(conduits):
        faded = 0.68 if index in spent else 0.34 * (conduit.energy == dim)
        colour = mix(ENERGY[conduit.energy], NIGHT, faded)
        dashes = 'stroke-dasharray="5 3.5"' if conduit.energy == "data" else ""
        rounded = 'stroke-linecap="round"'
        # The lines stop short of the corners, under their icons.
        inner = [[point.lerp(_CENTRE, 0.08) for point in line] for line in paths(conduit)]
        for shade, width, extra in (
            (NIGHT, 17, ""),
            (mix(colour, NIGHT, 0.84), 13, rounded),
            (mix(colour, NIGHT, 0.6), 8, rounded),
            (colour, 4.4, dashes),
        ):
            body += "".join(stroke(line, css(shade), width, extra) for line in inner)
    c.markup(body)
    unit = c.w / 100
    for conduit in conduits:
        for corner in conduit.corners:
            x, y = _CORNERS[corner] * unit
            c.icon(ICONS[conduit.energy], (x, y), 19 * unit)
    if matches:
        x, y = _number_spot([line for conduit in conduits for line in paths(conduit)]) * unit
        side, words = max(16, 21 * unit), "/".join(map(str, matches))
        plate = c.all.move_to(size=(side + (len(words) - 1) * side * 0.4, side), center=(x, y))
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
