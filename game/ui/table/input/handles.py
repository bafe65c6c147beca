"""The handles that turn and flip a card.

Nodes lie so close that one node's handle could be taken for the next one's, so only one node has
its handles out at a time.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.framework.words import TURNED
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GOLD, LINE, NIGHT
from game.ui.layout.components import cargo
from game.ui.layout.regions import HANDLE, LEAST_HANDLE
from game.ui.table.input.selection import Selection


def handle_id(piece: str, way: int) -> str:
    """Returns the id of the handle that turns a card this way or, for 0, flips it."""
    return f"turn:{way}:{piece}" if way else f"flip:{piece}"


def can_turn(selection: Selection, piece: str) -> bool:
    return any(intent.turn for intent in selection.intents.of(piece))


def node_to_turn(selection: Selection, pointed: Item | None) -> str:
    """Returns the node that is pointed at, or that carries what is, if it may be turned."""
    if pointed is None or not pointed.on_felt or selection.offered is None:
        return ""
    stacked = (pointed, *selection.stage.items.ancestors(pointed))
    return next((i.id for i in stacked if i.role == "node" and can_turn(selection, i.id)), "")


def with_handles(
    selection: Selection, laid: list[Item], zoom: float, held: bool, wanted: Iterable[str]
) -> list[Item]:
    """Adds handles to each card that may be turned, and to the selected one unless `held`.

    Of several nodes, the selected one has them, or else the first that is `wanted`.
    """
    turning = {i.id: i for i in laid if i.turn is not None and can_turn(selection, i.id)}
    nodes = [name for name, item in turning.items() if item.role == "node"]
    if nodes[1:]:
        first = selection.selected or next((name for name in wanted if name in nodes), "")
        turning = {n: item for n, item in turning.items() if n == first or item.role != "node"}
    found = []
    for item in laid:
        chosen = item.id == selection.selected
        if chosen and selection.flipped and item.back:
            item = replace(item, look=item.back, side=not item.side)
        found.append(item)
        if chosen and held:
            continue
        ways = {}
        if item.id in turning or (chosen and item.turn is not None):
            ways = dict.fromkeys((-1, 1), item.id in turning)
        if chosen and item.back and (item.turn is not None or item.side is not None):
            ways[0] = any(intent.flip for intent in selection.intents.of(item.id))
        for way, legal in ways.items():
            found.append(_handle(selection, item, _place(item, way, laid, zoom), way, legal))
    return found


def _paint(c: Canvas, icon: str, mirrored: bool, legal: bool) -> None:
    c.box(c.all, NIGHT, GOLD if legal else LINE, c.w / 2, 2 if legal else 1.5)
    c.icon(icon, c.all.center, c.w * 0.62)
    if mirrored:
        c.surface = pygame.transform.flip(c.surface, True, False)


def _place(card: Item, way: int, laid: list[Item], zoom: float) -> FRect:
    side, (x, y) = HANDLE if card.on_felt else 26, card.box.midbottom
    seen = max(HANDLE, LEAST_HANDLE / zoom)
    if way and card.layer == Layer.OVERLAP:
        # Side by side under the card, they are between the names of the nodes that it lies on.
        return centred(x + way * side * 0.58, y + seen * 0.45, side)
    if way and card.role == "node":
        y = _under_names(card.box, laid, seen) + seen / 2
    return centred(x + way * card.box.w / 2, y, side)


def _under_names(node: FRect, laid: list[Item], side: float) -> float:
    """Returns the top of a node's handles: under its neighbours' names, if that spares its well."""
    zones = cargo.node_zones(laid)
    own = next(each for box, each in zones if box == node)
    names = (cargo.on_card(each.name, box) for box, each in zones)
    lowest = max(name.bottom for name in names if node.inflate(2, 0).collidepoint(name.center))
    if own.has_well:
        lowest = min(lowest, cargo.on_card(own.well, node).top - side * 0.9)
    return max(lowest, cargo.on_card(own.name, node).bottom)


def _handle(selection: Selection, card: Item, box: FRect, way: int, legal: bool) -> Item:
    words = f"Turn it {TURNED[way]}" if way else "Flip it"
    return Item(
        handle_id(card.id, way),
        look(_paint, "turn" if way else "flip", way < 0, legal),
        box,
        Layer.HANDLE if card.on_felt else Layer.PIECE,
        "button",
        press=partial(selection.handle, card.id, way, not way),
        detail=Detail(words, "Click, or drag it round." if way else ""),
        radius=box.w / 2,
        parent=card.id,
        depth=2,
        min_width=LEAST_HANDLE,
    )
