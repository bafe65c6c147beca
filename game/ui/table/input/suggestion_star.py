"""The star on the piece, the place or the handle that the suggested answer uses."""

from __future__ import annotations

import math
from dataclasses import replace

from pygame import FRect, Vector2

from game.controller.intents import Intent
from game.ui.art import pieces as figures
from game.ui.kit.canvas import Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.marks import covered
from game.ui.kit.palette import GREEN
from game.ui.kit.tree import Tree
from game.ui.table.input.handles import handle_id

_ON_FELT, _WIDTH = 0.11, 18
"""The star's width in spaces, and its least width in layout units."""
_MIDDLE_AND_AROUND = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))


def items(intent: Intent, laid: list[Item], zoom: float) -> list[Item]:
    tree = Tree(laid)
    piece = intent.onto or intent.piece or f"say:{intent.actions[-1].spelling}"
    # A node's handles are away while another node is pointed at.
    item = (tree.get(handle_id(piece, intent.turn)) if intent.turn else None) or tree.named(piece)
    if item is None or (intent.turn and item.role not in ("button", "node")):
        return []
    side = _ON_FELT if item.on_felt else _WIDTH
    layer = Layer.HANDLE if item.on_felt else Layer.PIECE
    seen = max(side, _WIDTH / zoom)
    box = centred(*_spot(item, intent.turn, seen, laid), side)
    star = Item("suggestion", look(figures.badge, "suggested", GREEN), box, layer, "marker")
    return [replace(star, label="Suggested", parent=item.id, min_width=_WIDTH)]


def _spot(item: Item, turn: int, side: float, laid: list[Item]) -> Point:
    """Returns a point inside the item, so that the star cannot be taken for a neighbour's."""
    box, inside = item.box, (item.ring or item.box).inflate(-side * 0.4, -side * 0.4)
    words = [i.box for i in laid if i.role == "pile" or i.id.startswith("name:")]
    if item.role == "node":
        across = (box.centerx + box.w * n / 20 for n in sorted(range(-7, 8), key=abs))
        return _clearest([(x, box.top + box.h * 0.45) for x in across], side, words, laid)
    if item.role == "space" or item.layer == Layer.OVERLAP:
        middle = Vector2(box.centerx, box.top + box.h * 0.45)
        spots = [middle + Vector2(way) * box.w / 5 for way in _MIDDLE_AND_AROUND]
        return _clearest([(spot.x, spot.y) for spot in spots], side, words, [])
    if item.role == "standee":
        # It sinks onto the figure, rather than hide a count or a name above it.
        y = box.top + side * 0.1
        above = centred(box.centerx, y, side * 1.1).collideobjectsall(words)
        return box.centerx, max([y, *(min(each.bottom, box.top) + side * 0.45 for each in above)])
    if item.role == "pile" and item.on_felt:
        token = box.move_to(w=box.h).inflate(0, side * 0.6)
        others = [each for each in words if each is not box]
        return _clearest([inside.topleft, token.midtop, token.midbottom], side, others, [])
    if turn:
        x = box.centerx + math.copysign(side * 0.3, turn)
        return _clearest([(x, box.centery + way * side * 0.75) for way in (1, -1)], side, words, [])
    return inside.topleft if item.ring or item.role in ("well", "pile") else inside.topright


def _clearest(spots: list[Point], side: float, words: list[FRect], laid: list[Item]) -> Point:
    """Returns the first of the spots at which a star hides least of the words and the standees."""
    standing = [item.box for item in laid if item.role == "standee"]
    # A star that touches a standee could be taken for theirs.
    near = [box.inflate(side * 1.1, 0) for box in standing]

    def hidden(spot: Point) -> list[float]:
        return [covered(centred(*spot, side * 1.1), each) for each in (words + standing, near)]

    return min(spots, key=hidden)
