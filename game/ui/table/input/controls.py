"""The items that come and go with a gesture: a card's handles, and the mark on a suggestion."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.controller.intents import Intent
from game.framework.words import TURNED
from game.ui.art import pieces as figures
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GOLD, GREEN, LINE, NIGHT
from game.ui.kit.tree import Tree
from game.ui.layout.regions import HANDLE, LEAST_HANDLE
from game.ui.table.input.selection import Selection

_APART = 0.66
"""How far two handles at one corner are parted, in spaces. It is enough to clear a rule."""


def _handle(c: Canvas, icon: str, mirrored: bool, legal: bool) -> None:
    c.box(c.all, NIGHT, GOLD if legal else LINE, c.w / 2, 2 if legal else 1.5)
    c.icon(icon, c.all.center, c.w * 0.62)
    if mirrored:
        c.surface = pygame.transform.flip(c.surface, True, False)


def with_handles(selection: Selection, laid: list[Item], held: bool) -> list[Item]:
    """Adds handles to each card that may be turned, and to the selected one unless `held`."""
    found = []
    for item in laid:
        chosen = item.id == selection.selected
        if chosen and selection.flipped and item.back:
            item = replace(item, look=item.back, side=not item.side)
        found.append(item)
        if (item.turn is None and item.side is None) or (chosen and held):
            continue
        own = selection.intents.of(item.id)
        turns = {intent.turn for intent in own if intent.turn}
        if item.turn is not None and (turns or chosen):
            found += [_handle_of(selection, item, way, bool(turns)) for way in (-1, 1)]
        if chosen and item.back:
            found.append(_handle_of(selection, item, 0, any(intent.flip for intent in own)))
    _part_handles([item for item in found if item.id.startswith("turn:") and item.on_felt])
    return found


def _part_handles(handles: list[Item]) -> None:
    """Moves a node's right handle up its edge if the next node's left handle would hide it."""
    at_left = [item.box for item in handles if item.id.startswith("turn:-1:")]
    for item in handles:
        if item.id.startswith("turn:1:") and item.box.collidelist(at_left) >= 0:
            item.box.y -= _APART


def _handle_of(selection: Selection, card: Item, way: int, legal: bool) -> Item:
    side = HANDLE if card.on_felt else 26
    box = centred(card.box.centerx + way * card.box.w / 2, card.box.bottom, side)
    if card.layer == Layer.OVERLAP and way:
        # Side by side under the card, they are between the names of the nodes that it lies on.
        box.center = (card.box.centerx + way * side * 0.58, card.box.bottom + side * 0.45)
    words = f"Turn it {TURNED[way]}" if way else "Flip it"
    return Item(
        f"turn:{way}:{card.id}" if way else f"flip:{card.id}",
        look(_handle, "turn" if way else "flip", way < 0, legal),
        box,
        Layer.HANDLE if card.on_felt else Layer.PIECE,
        "button",
        press=partial(selection.handle, card.id, way, not way),
        detail=Detail(words, "Click, or drag it round." if way else ""),
        radius=side / 2,
        parent=card.id,
        depth=2,
        min_width=LEAST_HANDLE,
    )


def _words(laid: list[Item]) -> list[FRect]:
    return [i.box for i in laid if i.role == "pile" or i.id.startswith("name:")]


def _clear_of_pieces(star: FRect, node_width: float, laid: list[Item]) -> float:
    """Returns the x nearest to a node's middle at which a star hides least of what lies there."""
    words, standing = _words(laid), [i.box for i in laid if i.role == "standee"]
    # A star that touches a standee could be taken for theirs.
    near = [box.inflate(star.w, 0) for box in standing]

    def hidden(at: FRect) -> list[float]:
        return [sum(math.prod(at.clip(b).size) for b in each) for each in (words + standing, near)]

    places = (star.move(node_width * n / 20, 0) for n in sorted(range(-7, 8), key=abs))
    return min(places, key=hidden).centerx


def suggestion_mark(intent: Intent, laid: list[Item]) -> list[Item]:
    piece = intent.onto or intent.piece or f"say:{intent.actions[-1].spelling}"
    item = Tree(laid).named(f"turn:{intent.turn}:{piece}" if intent.turn else piece)
    if item is None:
        return []
    side = 0.11 if item.on_felt else 18
    # The star lies inside its target, so that it cannot be taken for a neighbour's.
    inside = (item.ring or item.box).inflate(-side * 0.4, -side * 0.4)
    x, y = inside.topleft if item.ring or item.role in ("well", "pile") else inside.topright
    if intent.turn and (card := Tree(laid).named(piece)) and card.layer == Layer.OVERLAP:
        x, y = item.box.centerx + math.copysign(side * 0.3, intent.turn), item.box.top
    elif intent.turn > 0:
        x, y = inside.bottomright
    if item.role in ("node", "space") or item.layer == Layer.OVERLAP:
        x, y = item.box.centerx, item.box.top + item.box.h * 0.45
    if item.role == "standee":
        x, y = item.box.centerx, item.box.top + side * 0.1
        # It sinks onto the figure, rather than hide a count or a name above it.
        above = centred(x, y, side * 1.4).collideobjectsall(_words(laid))
        y = max([y, *(min(box.bottom, item.box.top) + side * 0.45 for box in above)])
    if item.role == "node":
        x = _clear_of_pieces(centred(x, y, side * 1.4), item.box.w, laid)
    layer = Layer.HANDLE if item.on_felt else Layer.PIECE
    mark = Item("suggestion", look(figures.badge, "suggested", GREEN), centred(x, y, side), layer)
    return [replace(mark, role="marker", label="Suggested", parent=item.id, min_width=18)]
