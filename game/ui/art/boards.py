"""Painters for boards, and for the wells that cubes are set in."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect
from pygame.typing import RectLike

from game.ui.art import run_in
from game.ui.art.colours import CARDBOARD, DANGER, WELL
from game.ui.art.run_in import PLAIN, Form
from game.ui.kit.canvas import Canvas
from game.ui.kit.item import centred
from game.ui.kit.palette import INK, NIGHT, PRINT, RED, Colour, mix
from game.ui.kit.text import bold

RADIUS = 12
LEADS = (32, 44)
"""The width that a well's hollow takes before its words, without a title and with one."""
_CLOSED = (72, 66, 80)


class WellFace(NamedTuple):
    name: str
    pips: int
    words: str
    """The action's whole rule, or nothing if the well shows only its name."""
    ready: bool = True
    bonuses: tuple[str, ...] = ()
    """The icons for the well's corner, such as each kind of cube that earns a bonus."""
    strained: bool = False
    is_taken: bool = False
    """Whether something lies on it, and would hide its number."""
    form: Form = PLAIN
    is_free: bool = False
    """Whether it takes no cube, and so has a button in place of a hollow."""


def board(c: Canvas, colour: Colour) -> None:
    c.box(c.all, colour, mix(colour, (255, 255, 255), 0.18), RADIUS)


def recess(c: Canvas, area: RectLike, colour: Colour, radius: float = 8) -> None:
    box = FRect(area)
    c.box(box, mix(colour, NIGHT, 0.35), radius=radius)
    c.box(box.move_to(y=box.y + 2.5, h=box.h - 2.5), colour, radius=radius)


def pip_change(pips: int) -> str:
    return f"{pips:+}".replace("-", "−") if pips else "0"


def socket_in(cell: FRect, is_titled: bool = False) -> FRect:
    widest = LEADS[is_titled] - 7 - 4 * is_titled
    return centred(cell.x + 1 + 3 * is_titled + widest / 2, cell.centery, min(widest, cell.h - 2))


def words_in(cell: FRect, is_titled: bool) -> FRect:
    return cell.move_to(x=cell.x + LEADS[is_titled], w=cell.w - LEADS[is_titled] - run_in.MARGIN)


def socket(c: Canvas, face: WellFace, area: FRect | None = None) -> None:
    """Paints a well's hollow, with how far it turns a cube."""
    box = area or c.all
    if face.is_free:
        c.disc(box.center, box.w / 2, (235, 190, 90) if face.ready else mix(CARDBOARD, WELL, 0.2))
        c.disc(box.center, box.w / 2 - 2, WELL if face.ready else mix(CARDBOARD, WELL, 0.4))
        c.icon("play", box.center, box.w * 0.55)
        return
    recess(c, box, WELL if face.ready else mix(CARDBOARD, WELL, 0.2), box.w * 0.22)
    if face.ready:
        c.box(box, None, (235, 190, 90), box.w * 0.22, 1.5)
    if face.is_taken:
        return
    colours = (RED, INK) if face.ready else (DANGER, PRINT)
    words = [(pip_change(face.pips), bold(box.w * 0.38))]
    c.first_fit(words, box.inflate(6 if area else 0, 4), colours[not face.strained], "centre", True)


def bonus(c: Canvas, cube: str) -> None:
    c.disc(c.all.center, c.w / 2, NIGHT)
    c.icon(cube, c.all.center, c.w * 0.76)


def well(c: Canvas, face: WellFace) -> None:
    is_titled, colour = face.form.is_titled, PRINT if face.ready else _CLOSED
    c.box(c.all, (255, 252, 240, 165 if face.ready else 45), radius=7)
    socket(c, face, socket_in(c.all, is_titled))
    run_in.paint(c, face.name, face.words, words_in(c.all, is_titled), colour, colour, face.form)
