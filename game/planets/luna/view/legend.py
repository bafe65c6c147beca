"""What LUNA's own icons and marks mean."""

from __future__ import annotations

from pygame import Vector2

from game.planets.luna.view.nexus import ENERGY, WIDTH, conduit
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.marks import Mark
from game.ui.kit.palette import INK, PURPLE, RED
from game.ui.layout.legend import Sign, icon, ring

GAINED, LOST = Mark((200, 255, 80), 4, 220), Mark(RED, 3, 220)
LINKED = {energy: Mark(colour, 1.5, 190) for energy, colour in ENERGY.items()}
BOTH = Mark(PURPLE, 1.5, 190)


def _paint_line(c: Canvas, energy: str, heavy: bool) -> None:
    line = [Vector2(2, 22), Vector2(22, 2)]
    c.markup(conduit([line], energy, WIDTH, INK if heavy else ()), (24, 24))


SIGNS = (
    icon(
        "stream",
        "Data stream",
        "The dotted blue energy, or an affinity for it.",
        "L3",
        look(_paint_line, "data", False),
    ),
    icon(
        "plasma",
        "Plasma",
        "The solid orange energy, or an affinity for it.",
        "L3",
        look(_paint_line, "plasma", False),
    ),
    Sign(
        "Heavy line",
        "The active explorer can travel along it.",
        tuple(look(_paint_line, energy, True) for energy in ENERGY),
        "L6",
    ),
    icon("nexus", "Nexus", "A card that joins the corners of four nodes.", "L2"),
    icon("broken", "Broken", "The node has not been repaired.", "L8"),
    icon("repaired", "Repaired", "The node has been repaired.", "L8"),
    icon(
        "glitch",
        "Glitch",
        "The trigger, a tile that it has flipped, or someone whom it would hit.",
        "L15",
    ),
    ring("Linked", "That energy links it to what is pointed at.", *LINKED.values()),
    ring("Linked by both", "Both energies link it to what is pointed at.", BOTH),
    ring(
        "Gained or lost",
        "In a preview, a node that comes into reach or goes out of it.",
        GAINED,
        LOST,
    ),
)
