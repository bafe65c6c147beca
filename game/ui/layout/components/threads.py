"""The thread that ties a note to its node. It never crosses a card, but runs between them."""

from __future__ import annotations

import math

from pygame import FRect, Vector2

from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import NIGHT, Colour, css

_PIN = 4.0
"""The radius of the pin on the card's edge, in layout units."""


def _clamped(point: Point, box: FRect) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def nearest_points(note: FRect, card: FRect) -> tuple[Point, Point]:
    """Returns a point of the note, and the point of the card that is nearest to it."""
    start = _clamped(card.center, note)
    return start, _clamped(start, card)


def straight(note: FRect, card: FRect) -> list[Point]:
    """Returns points along the shortest way from within a note to the edge of a card."""
    # The pin stays clear of the name along the card's top.
    start, end = nearest_points(note.inflate(-0.06, -0.06), card.inflate(-0.02, 0).move(0, -0.015))
    return [(*Vector2(start).lerp(end, n / 12),) for n in range(13)]


def crosses(points: list[Point], boxes: list[FRect]) -> bool:
    return any(centred(*point, 0.001).collidelist(boxes) >= 0 for point in points)


def _route(note: FRect, card: FRect, cards: list[FRect]) -> list[Point]:
    start, *_, end = points = straight(note, card)
    if not crosses(points, [other for other in cards if other != card]):
        return [start, end]
    x, y = (math.floor(n) + 0.5 for n in start)
    across, down = math.copysign(0.5, x - card.centerx), math.copysign(0.5, y - card.centery)
    gap = card.centerx + across
    into = (card.centerx + across * (card.w - 0.02), card.centery + down * 0.3)
    return [start, (x, y), (gap, y), (gap, into[1]), into]


def _paint(c: Canvas, points: tuple[Point, ...], colour: Colour) -> None:
    """Paints a thread. Its points are shares of the canvas."""
    line = " ".join(f"{x * c.w},{y * c.h}" for x, y in points)
    stroke = f'fill="none" stroke="{css(colour)}" stroke-width="2" stroke-linejoin="round"'
    c.markup(f'<polyline points="{line}" {stroke}/>', (c.w, c.h))
    end = points[-1][0] * c.w, points[-1][1] * c.h
    c.disc(end, _PIN, NIGHT)
    c.disc(end, _PIN - 1, colour)


def item(
    note_id: str, note: FRect, card: FRect, cards: list[FRect], colour: Colour, zoom: float
) -> Item:
    points = _route(note, card, cards)
    first, *rest = (centred(x, y, 2 * (_PIN + 1) / zoom) for x, y in points)
    box = first.unionall(rest)
    shares = ((round((x - box.x) / box.w, 3), round((y - box.y) / box.h, 3)) for x, y in points)
    return Item(f"thread:{note_id}", look(_paint, (*shares,), colour), box, Layer.LINK, "space")
