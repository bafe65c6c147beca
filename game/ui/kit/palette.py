"""Colours. Each text colour has 4.5:1 contrast on every background that it is used on."""

from __future__ import annotations

Colour = tuple[int, ...]

NIGHT = (10, 13, 24)
DIMMED = (*NIGHT, 190)
BAR = (17, 23, 38)
PANEL = (21, 28, 47)
CARD = (29, 39, 64)
RAISED = (40, 53, 85)
LINE = (62, 78, 118)

INK = (234, 239, 250)
MUTED = (166, 178, 204)
PAPER = (243, 235, 217)
PRINT = (36, 33, 50)
FAINT_PRINT = (88, 82, 94)
"""`PRINT` and this are for text on paper or cardboard. The rest are for dark backgrounds."""
GOLD = (255, 224, 131)
RED = (255, 133, 142)
GREEN = (95, 214, 138)
BLUE = (94, 188, 255)
ORANGE = (255, 160, 72)
PURPLE = (204, 158, 255)
MAGENTA = (255, 96, 232)
PINK = (255, 143, 196)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """Returns the colour that is `share` of the way from a to b."""
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b, strict=True))


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
