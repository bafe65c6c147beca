"""The thread that ties a note to its node. It never crosses a card, but runs between them."""

from __future__ import annotations

import math

from pygame import FRect, Vector2

from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import INK, NIGHT, Colour, css

_PIN = 4.5
"""The radius of the pin on the card's edge, in layout units."""
_NAME, _PLAIN = 0.45, 0.12
"""A pin on a card's side keeps these shares of it from the top, and from any other corner."""


def _clamped(point: Point, box: FRect) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def straight(note: FRect, card: FRect) -> tuple[Point, Point]:
    """Returns the ends of a short way from within a note to a card, clear of the card's name."""
    within, plain = note.inflate(-0.06, -0.06), card.w * _PLAIN
    x, y = _clamped(card.center, within)
    if card.left < x < card.right:
        edge = card.top - 0.03 if y < card.centery else card.bottom
        end = min(max(x, card.left + plain), card.right - plain), edge
    else:
        edge = card.left if x < card.centerx else card.right
        end = edge, min(max(y, card.top + card.h * _NAME), card.bottom - plain)
    return _clamped(end, within), end


def crosses(line: tuple[Point, Point], boxes: list[FRect]) -> bool:
    start, end = map(Vector2, line)
    steps = math.ceil(start.distance_to(end) / 0.04) + 1
    points = (start.lerp(end, n / steps) for n in range(steps + 1))
    return any(centred(at.x, at.y, 0.001).collidelist(boxes) >= 0 for at in points)


def _route(note: FRect, card: FRect, cards: list[FRect]) -> list[Point]:
    start, end = line = straight(note, card)
    if not crosses(line, [other for other in cards if other != card]):
        return [start, end]
    start = _clamped(card.center, note.inflate(-0.06, -0.06))
    x, y = (math.floor(n) + 0.5 for n in start)
    across, down = math.copysign(0.5, x - card.centerx), math.copysign(0.5, y - card.centery)
    gap = card.centerx + across
    into = (card.centerx + across * card.w, card.centery + max(0, down * 0.3))
    return [start, (x, y), (gap, y), (gap, into[1]), into]


def _paint(c: Canvas, points: tuple[Point, ...], colour: Colour) -> None:
    """Paints a thread. Its points are shares of the canvas."""
    line = " ".join(f"{x * c.w},{y * c.h}" for x, y in points)
    # The thread is white, since it may run along a mat of the note's own colour.
    strokes = (
        f'<polyline points="{line}" fill="none" stroke="{css(ink)}" stroke-width="{width}" '
        'stroke-linejoin="round"/>'
        for ink, width in ((NIGHT, 4.4), (INK, 2.4))
    )
    c.markup("".join(strokes), (c.w, c.h))
    end = points[-1][0] * c.w, points[-1][1] * c.h
    c.disc(end, _PIN, NIGHT)
    c.disc(end, _PIN - 0.8, INK)
    c.disc(end, _PIN - 2, colour)


def item(
    note_id: str, note: FRect, card: FRect, cards: list[FRect], colour: Colour, zoom: float
) -> Item:
    points = _route(note, card, cards)
    first, *rest = (centred(x, y, 2 * (_PIN + 1) / zoom) for x, y in points)
    box = first.unionall(rest)
    shares = ((round((x - box.x) / box.w, 3), round((y - box.y) / box.h, 3)) for x, y in points)
    return Item(f"thread:{note_id}", look(_paint, (*shares,), colour), box, Layer.NODE, "space")
