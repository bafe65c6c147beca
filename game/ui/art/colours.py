"""The colours of the game's components."""

from __future__ import annotations

SUITS = (
    (255, 215, 94),
    (255, 143, 196),
    (111, 227, 210),
    (184, 166, 255),
    (255, 166, 102),
    (138, 200, 255),
    (178, 228, 110),
    (228, 231, 240),
)
CARDBOARD = (227, 214, 186)
SLATE = (38, 43, 78)
RECESS = (26, 29, 54)
WELL = (58, 50, 62)
WOUND = (255, 205, 200)
DONE = (40, 140, 90)
DANGER = (190, 30, 58)
