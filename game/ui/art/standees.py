"""Explorers as standees. Each seat has its own shape of helmet, whatever its colour and face."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.art.colours import SUITS
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.item import centred
from game.ui.kit.palette import INK, LINE, NIGHT, Colour, css, mix
from game.ui.kit.text import bold

ASPECT = 0.72
FACES = 8
_HELMETS = (
    '<circle cx="36" cy="34" r="29"',
    '<rect x="8" y="6" width="56" height="56" rx="12"',
    '<path d="M20 6H52L68 34L52 62H20L4 34Z"',
    '<path d="M36 3Q48 9 64 8V36Q62 58 36 68Q10 58 8 36V8Q24 9 36 3Z"',
)
_BODY = '<path d="M15 86Q13 56 36 54Q59 56 57 86Z"'
_BASE = '<ellipse cx="36" cy="87" rx="31" ry="9"'


Picks = tuple[tuple[int, int], ...]
"""The colour and the face that each seat has picked."""


class Suit(NamedTuple):
    seat: int
    colour: Colour
    face: int
    initials: str


def picks(chosen: Sequence[tuple[int, int]], seats: int) -> list[tuple[int, int]]:
    """Returns each seat's colour and face. A seat that has chosen none has those of its number."""
    return [*chosen, *((seat, seat) for seat in range(len(chosen), seats))][:seats]


def suits(names: Sequence[str], chosen: Sequence[tuple[int, int]] = ()) -> tuple[Suit, ...]:
    worn = zip(picks(chosen, len(names)), initials(names), strict=True)
    return tuple(Suit(seat, SUITS[c], face, mark) for seat, ((c, face), mark) in enumerate(worn))


def initials(names: Sequence[str]) -> list[str]:
    """Returns initials. Where two are alike, each gains its first distinct letter, or its seat."""
    found = []
    for seat, name in enumerate(map(str.casefold, names)):
        rivals = [other.casefold() for n, other in enumerate(names) if n != seat]
        rivals = [other for other in rivals if other[:1] == name[:1]]
        own = (
            letter
            for n, letter in enumerate(name)
            if letter.isalnum() and all(other[n : n + 1] != letter for other in rivals)
        )
        found.append(name[:1].upper() + (next(own, str(seat + 1)) if rivals else ""))
    return [m[0] + str(n + 1) if found.count(m) > 1 else m for n, m in enumerate(found)]


def _outlined(parts: Sequence[tuple[str, Colour]]) -> str:
    """Outlines shapes with a dark line inside a white one, which shows against any picture."""
    joined = 'stroke-linejoin="round"'
    halo = "".join(
        f'{shape} fill="#fff" stroke="#fff" stroke-width="7" {joined}/>' for shape, _ in parts
    )
    line = f'stroke="{css(NIGHT)}" stroke-width="2.6" {joined}'
    return halo + "".join(f'{shape} fill="{css(fill)}" {line}/>' for shape, fill in parts)


def _face(c: Canvas, suit: Suit, conscious: bool, centre: Point, side: float) -> None:
    c.disc(centre, side * 0.54, NIGHT)
    c.art(f"faces/{suit.face}", centre, side, 255 if conscious else 70)
    if not conscious:
        c.art("icons/unconscious", centre, side * 0.7)


def portrait(c: Canvas, suit: Suit, conscious: bool = True) -> None:
    c.markup(_outlined([(_HELMETS[suit.seat], suit.colour)]), (72, 72))
    _face(c, suit, conscious, (c.w / 2, c.h * 34 / 72), c.w * 0.6)


def spotlight(c: Canvas, colour: Colour) -> None:
    """Paints the light behind the active explorer."""
    radius = min(c.w, c.h) * 0.42
    c.box(c.all, NIGHT, radius=radius)
    c.box(c.all.inflate(-2, -2), mix(colour, INK, 0.15), (255, 255, 255), radius, 2)


def standee(
    c: Canvas, suit: Suit, conscious: bool = True, badge: str = "", warning: str = ""
) -> None:
    colour = suit.colour if conscious else mix(suit.colour, LINE, 0.6)
    parts = [(_BASE, mix(colour, NIGHT, 0.45)), (_BODY, colour), (_HELMETS[suit.seat], colour)]
    c.markup(_outlined(parts), (72, 100))
    _face(c, suit, conscious, (c.w / 2, c.h * 0.34), c.w * 0.6)
    chest = centred(c.w / 2, c.h * 0.78, c.w, c.h * 0.42)
    c.first_fit([(suit.initials, bold(c.w * 0.28))], chest, NIGHT, "centre", True)
    for icon, corner in ((badge, (c.w * 0.82, c.h * 0.13)), (warning, (c.w * 0.18, c.h * 0.13))):
        if icon:
            c.disc(corner, c.w * 0.18, NIGHT)
            c.icon(icon, corner, c.w * 0.26)
