"""A task's map, laid out by the table's own components.

A face-down node has no identity in a state, so the preview has nothing to give away.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.framework.state import State
from game.ui.art.standees import Suit
from game.ui.kit.canvas import look
from game.ui.kit.depth import raised
from game.ui.kit.item import Item, centred
from game.ui.layout.components import field
from game.ui.layout.components.wells import Wells
from game.ui.layout.regions import FARTHEST, Regions
from game.ui.layout.still import still_scene

_NEAREST = 190


def items(state: State, suits: Sequence[Suit], area: FRect) -> list[Item]:
    """Lays out the map. One that is too large for the area is cut off around its middle."""
    scene = still_scene(state, Regions.of(area)._replace(felt=area, least_rows=1), suits)
    bounds = field.bounds(scene)
    zoom = max(FARTHEST, min(_NEAREST, area.w / bounds.w, area.h / bounds.h))
    seen = centred(*bounds.center, area.w / zoom, area.h / zoom)
    columns = range(math.floor(seen.left), math.ceil(seen.right))
    scene = replace(scene, sight=(columns, range(math.floor(seen.top), math.ceil(seen.bottom))))
    found = []
    for item in sorted(field.items(scene, Wells(scene)), key=lambda item: item.layer):
        x, y = (area.x + (item.box.x - seen.x) * zoom, area.y + (item.box.y - seen.y) * zoom)
        box = FRect(x, y, item.box.w * zoom, item.box.h * zoom)
        if item.look and area.inflate(8, 8).contains(box):
            shown = look(raised, item.look, min(item.depth, 3), item.angle)
            # A right click opens no rule here.
            detail = item.detail and item.detail._replace(rule="")
            found.append(Item(f"map:{item.id}", shown, box, role=item.role, detail=detail))
    return found
