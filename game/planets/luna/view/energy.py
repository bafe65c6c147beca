"""Energy across the nodes. From each charged corner, a line runs to the middle of the node.

So two corners with one energy join up, and a link can be followed from nexus to nexus.
"""

from __future__ import annotations

from pygame import FRect, Vector2

from game.framework.state import State
from game.planets.luna.rules.world import world
from game.planets.luna.view.nexus import ENERGY, NEXUS_SIDE, stroke
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import NIGHT, css, mix

_END = 50 - 37 * NEXUS_SIDE
_FRAME = 45.6
_ACROSS = {"data": 13.4, "plasma": 17.0}
"""Distances from the middle of a node, in hundredths of a space."""
_MARGIN = 4
_SIGNS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
"""For each corner of a nexus, which way the nexus lies from the node under that corner."""


def _points(corner: int, energy: str) -> list[Point]:
    x, y = _SIGNS[corner]
    across, bend = _ACROSS[energy], 2 * _END - _FRAME
    return [(x * _END, y * _END), (x * _FRAME, y * bend), (x * _FRAME, across), (0, across)]


def _area(corner: int, energy: str) -> FRect:
    first, *others = (centred(x, y, 2 * _MARGIN) for x, y in _points(corner, energy))
    return first.unionall(others)


def _paint(c: Canvas, corner: int, energy: str, bright: bool) -> None:
    area, points = _area(corner, energy), _points(corner, energy)
    # It starts at the edge of the conduit's symbol, which stays readable.
    start = Vector2(points[0]).move_towards(points[1], 2.6)
    line = [point - Vector2(area.topleft) for point in (start, *map(Vector2, points[1:]))]
    colour = ENERGY[energy] if bright else mix(ENERGY[energy], NIGHT, 0.38)
    width, core = 2.7 if bright else 1.5, mix(colour, (255, 255, 255), 0.75 if bright else 0.3)
    dashes = 'stroke-dasharray="2.4 2.4"' if energy == "data" else ""
    c.markup(
        stroke(line, css(NIGHT), width + 1.3)
        + stroke(line, css(colour), width)
        + stroke(line, css(core), width * 0.36, dashes)
        + f'<circle cx="{line[-1].x}" cy="{line[-1].y}" r="{width * 0.9}" fill="{css(colour)}"/>',
        area.size,
    )


def items(state: State) -> list[Item]:
    """Lays out the energy on the nodes. The one that the active explorer travels by is bright."""
    own, found = world(state).affinity[state.turn.seat], []
    for nexus in world(state).nexus:
        for energy, corner in (
            (c.energy, corner) for c in nexus.conduits() for corner in c.corners
        ):
            if node := state.node_at(nexus.under(corner)):
                area, shown = _area(corner, energy), look(_paint, corner, energy, energy == own)
                box = FRect(Vector2(area.topleft) / 100 + node.at, Vector2(area.size) / 100)
                name = f"energy:{node.id}:{corner}:{energy}"
                found.append(Item(name, shown, box, Layer.LINK, "link", energy.title(), node.piece))
    return found
