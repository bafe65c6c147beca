"""The solid backgrounds behind the panels."""

from __future__ import annotations

from game.ui.art.colours import SEATS
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import BAR, LINE, NIGHT, Colour, mix
from game.ui.table.scene import Scene


def _ground(c: Canvas, fill: Colour, edge: str, rim: Colour, width: float = 1) -> None:
    c.surface.fill(fill)
    lines = {
        "top": (0, 0, c.w, width),
        "bottom": (0, c.h - width, c.w, width),
        "left": (0, 0, width, c.h),
        "right": (c.w - width, 0, width, c.h),
    }
    c.fill(lines[edge], rim)
    c.make_opaque()


def items(scene: Scene) -> list[Item]:
    regions, faint, column = scene.regions, mix(LINE, BAR, 0.5), mix(BAR, NIGHT, 0.55)
    foot = regions.prompt.union(regions.dashboard)
    grounds = (
        (regions.left, look(_ground, column, "right", faint)),
        (regions.right, look(_ground, column, "left", faint)),
        (regions.top, look(_ground, BAR, "bottom", faint)),
        (foot, look(_ground, BAR, "top", SEATS[scene.viewed.seat], 2.5)),
    )
    return [
        Item(f"background:{index}", shown, box.inflate(1, 1), Layer.CHROME)
        for index, (box, shown) in enumerate(grounds)
    ]
