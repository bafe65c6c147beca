"""The colours of the game's pieces."""

from __future__ import annotations

from game.ui.kit.palette import BLUE, GREEN, ORANGE, PINK

SEATS = ((255, 215, 94), PINK, (111, 227, 210), (184, 166, 255))
RESOURCE = {"data": BLUE, "materials": GREEN, "power": ORANGE}
WOUND = (68, 30, 46)
