"""Energy across the nodes. From each charged corner, a line runs to the hub of the node.

So two corners with one energy join up, and a link can be followed from nexus to nexus.
"""

from __future__ import annotations

from collections.abc import Mapping

from pygame import FRect, Vector2

from game.controller.reach import open_routes
from game.framework.state import State
from game.planets.luna.rules.world import ENERGY_NAMES, world
from game.planets.luna.view.nexus import ENERGY, NEXUS_SIDE, WIDTH, conduit
from game.planets.luna.view.overlays import is_playable
from game.ui.art.photo_zones import Mounted
from game.ui.art.zones import Zones
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import INK, NIGHT, css

_MARGIN = 2 * WIDTH
_ASIDE = {"data": 2.8, "plasma": -2.8}
"""How far each energy ends from the hub. Lengths here are in hundredths of a space."""
_SIGNS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
"""For each corner of a nexus, which way the nexus lies from the node under that corner."""


def _points(corner: int, energy: str, zones: Zones, side: float) -> tuple[Point, ...]:
    """Returns a line from a nexus to the hub, which passes beside the node's words."""
    (x, y), out, picture = _SIGNS[corner], 50 - 50 * NEXUS_SIDE, zones.picture
    edge = abs((picture.bottom if y > 0 else picture.top) - 0.5) * side * 100
    hub = (_ASIDE[energy], round((zones.hub[1] - 0.5) * side * 100, 1))
    start = (x * (out + 1.5), y * (out + 1.5))
    if isinstance(zones, Mounted) and y < 0:
        # From the top, it goes round the photograph.
        rim = x * round(side * 49, 1)
        return (rim, start[1]), (rim, hub[1]), hub
    if edge >= out:
        return start, hub
    return start, (start[0], y * round(edge - 1.5, 1)), hub


def _area(points: tuple[Point, ...]) -> FRect:
    first, *others = (centred(x, y, 2 * _MARGIN) for x, y in points)
    return first.unionall(others)


def _paint(c: Canvas, points: tuple[Point, ...], energy: str, heavy: bool) -> None:
    area = _area(points)
    line = [Vector2(point) - area.topleft for point in points]
    hub = f'<circle cx="{line[-1].x}" cy="{line[-1].y}" r="{WIDTH * 1.15}" stroke-width="1"'
    ring, fill = (ENERGY[energy], NIGHT) if energy == "data" else (NIGHT, ENERGY[energy])
    c.markup(
        conduit([line], energy, WIDTH * (1 if heavy else 0.8), INK if heavy else ())
        + f'{hub} fill="{css(fill)}" stroke="{css(ring)}"/>',
        area.size,
    )


def _travelled(state: State) -> set[tuple[int, tuple[int, int]]]:
    """Returns each node on a route that is open, with each conduit that the route takes there."""
    found = set()
    for route in open_routes(state) if is_playable(state) else ():
        here = state.active.node
        for hop in (option.value for option in route.hops):
            found |= {(here, hop.conduit), (hop.node, hop.conduit)}
            here = hop.node
    return found


def items(state: State, zones: Mapping[int, Zones], side: float) -> list[Item]:
    """Lays out the energy on the nodes. What the active explorer can travel along is heavy."""
    travelled, found = _travelled(state), []
    for nexus in world(state).nexus:
        ends = ((n, c.energy, end) for n, c in enumerate(nexus.conduits()) for end in c.corners)
        for index, energy, corner in ends:
            if node := state.node_at(nexus.under(corner)):
                points = _points(corner, energy, zones[node.id], side)
                heavy = (node.id, (nexus.id, index)) in travelled
                area, shown = _area(points), look(_paint, points, energy, heavy)
                box = FRect(Vector2(area.topleft) / 100 + node.at, Vector2(area.size) / 100)
                name = f"energy:{node.id}:{corner}:{energy}"
                label = ENERGY_NAMES[energy]
                found.append(Item(name, shown, box, Layer.LINK, "link", label, parent=node.piece))
    return found
