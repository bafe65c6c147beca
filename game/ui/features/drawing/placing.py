"""Finds each note a place near its piece, where it hides nothing that must be read."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.framework import pieces
from game.ui.kit.canvas import Point
from game.ui.kit.item import Item, Layer
from game.ui.kit.marks import covered
from game.ui.layout.components.cargo import words_on_cards
from game.ui.table.api import Table

_STEP, _CROWDED_STEP, _CLEARANCE = 12, 7, 3
_PER_COVERED, _PER_CROSSING = 0.012, 120
"""How much farther a note would go to spare a unit of a card's picture, or its line a piece."""


class Obstacles(NamedTuple):
    needed: list[FRect]
    """Words, pieces and buttons."""
    spared: list[FRect]
    """Cards and boards, which a note lies on only if there is no room near by."""


def _must_show(item: Item) -> bool:
    if item.on_felt:
        is_ground = item.role in ("node", "space", "link") or item.layer == Layer.LINK
        return not is_ground and pieces.kind(item.id) != "dim"
    return item.role != "board" or not item.id.startswith(("section:", "dashboard:"))


def obstacles(table: Table) -> Obstacles:
    shown = [item for item in table.last_tree.values() if item.look]
    words = [Item("", None, box, Layer.NODE) for box in words_on_cards(shown)]
    needed = [table.goal_of(item) for item in (*filter(_must_show, shown), *words)]
    spared = [table.goal_of(item) for item in shown if item.role in ("node", "board")]
    return Obstacles(needed, spared)


def nearest_point(box: FRect, to: Point) -> Vector2:
    return Vector2(max(box.left, min(box.right, to[0])), max(box.top, min(box.bottom, to[1])))


def clear_place(sizes: Sequence[Point], piece: FRect, room: FRect, around: Obstacles) -> FRect:
    """Returns the box, of one of these sizes, that hides least and is then nearest to the piece."""
    others = [box for box in around.needed if not box.colliderect(piece.inflate(-4, -4))]

    def gap(box: FRect) -> float:
        tip = nearest_point(piece, box.center)
        off_middle = math.dist(piece.center, box.center)
        return tip.distance_to(nearest_point(box, (tip.x, tip.y))) + off_middle / 2

    def detour(box: FRect) -> float:
        tip = nearest_point(piece, box.center)
        crossed = sum(bool(other.clipline(tip, box.center)) for other in others)
        return gap(box) + _PER_CROSSING * crossed + _PER_COVERED * covered(box, around.spared)

    def hidden(box: FRect) -> float:
        wide = box.inflate(2 * _CLEARANCE, 2 * _CLEARANCE)
        return covered(wide, (around.needed[n] for n in wide.collidelistall(around.needed)))

    places = [
        FRect(x, y, w, h)
        for w, h in sizes
        for x in range(int(room.x) + 1, max(int(room.x) + 2, int(room.right - w)), _STEP)
        for y in range(int(room.y) + 1, max(int(room.y) + 2, int(room.bottom - h)), _STEP)
    ]
    wide = (2 * _CLEARANCE, 2 * _CLEARANCE)
    clear = [box for box in places if box.inflate(wide).collidelist(around.needed) < 0]
    if not clear:
        # A crowded table has many notes to place, so fewer places are weighed for each.
        return min(places[::_CROWDED_STEP], key=lambda box: (hidden(box), gap(box)))
    best, least = clear[0], float("inf")
    for distance, box in sorted(zip(map(gap, clear), clear, strict=True), key=lambda at: at[0]):
        if distance >= least:
            break
        if (cost := detour(box)) < least:
            best, least = box, cost
    return best
