"""Painters for boards, and for the wells that cubes are set in."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect
from pygame.typing import RectLike

from game.ui.art.colours import CARDBOARD, DANGER, WELL
from game.ui.kit import text
from game.ui.kit.canvas import Canvas
from game.ui.kit.item import centred
from game.ui.kit.palette import FAINT_PRINT, INK, NIGHT, PRINT, RED, Colour, mix
from game.ui.kit.text import SMALL_BOLD, Line, TextRun, bold, display

RADIUS = 12


class WellFace(NamedTuple):
    name: str
    short_name: str
    pips: int
    formula: Line
    ready: bool = True
    bonuses: tuple[str, ...] = ()
    """The icons for the well's corner, such as each kind of cube that earns a bonus."""
    strained: bool = False
    note: str = ""
    """An icon after the name, for an action that a trait has changed."""


def board(c: Canvas, colour: Colour) -> None:
    c.box(c.all, colour, mix(colour, (255, 255, 255), 0.18), RADIUS)


def recess(c: Canvas, area: RectLike, colour: Colour, radius: float = 8) -> None:
    box = FRect(area)
    c.box(box, mix(colour, NIGHT, 0.35), radius=radius)
    c.box(box.move_to(y=box.y + 2.5, h=box.h - 2.5), colour, radius=radius)


def pip_change(pips: int) -> str:
    return f"{pips:+}".replace("-", "−") if pips else "0"


def socket_in(cell: FRect) -> FRect:
    side = min(46, cell.h - 6, cell.w * 0.29)
    return centred(cell.x + 1 + side / 2, cell.centery + 1, side)


def socket(c: Canvas, face: WellFace, area: FRect | None = None) -> None:
    """Paints a well's hollow, with how far it turns a cube."""
    box = area or c.all
    recess(c, box, WELL if face.ready else mix(CARDBOARD, WELL, 0.2), box.w * 0.22)
    if face.ready:
        c.box(box, None, (235, 190, 90), box.w * 0.22, 1.5)
    colours = (RED, INK) if face.ready else (DANGER, PRINT)
    words = [(pip_change(face.pips), bold(box.w * 0.38))]
    c.first_fit(words, box.inflate(6, 4), colours[not face.strained], "centre", True)
    for index, cube in enumerate(face.bonuses if area else ()):
        corner = (box.right - 2 - 15 * index, max(8, box.top + 2))
        c.disc(corner, 8, NIGHT)
        c.icon(cube, corner, 12)


def well(c: Canvas, face: WellFace) -> None:
    hollow = socket_in(c.all)
    socket(c, face, hollow)
    colour, left = PRINT if face.ready else FAINT_PRINT, hollow.right + 7
    style = bold(13 if c.h >= 48 else 12)
    width = c.w - left
    rows = (
        2
        if c.h >= 50 and text.flow(face.formula, style, c.scale, round(width * c.scale), 2)[1:]
        else 1
    )
    title = FRect(left, (c.h - 19 - rows * style.leading) / 2, width - 16 * bool(face.note), 19)
    names = (face.name, face.short_name)
    forms = [(name, display(size)) for name in names for size in (15, 14, 13)]
    if not c.first_fit(forms, title, colour, middle=True):
        c.name(face.short_name, title, SMALL_BOLD, colour)
    if face.note:
        c.formula((TextRun(face.note, ""),), (title.right, title.y + 2, 17, 15), SMALL_BOLD, colour)
    c.formula(face.formula, (left, title.bottom, width, rows * style.leading), style, colour)
