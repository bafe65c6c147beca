"""Opportunity cards, which lie beside their node if there is room, and else on it."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from pygame import FRect

from game.framework import pieces
from game.framework.cards import OpportunityCard
from game.framework.effects.opportunities import site
from game.framework.state import Node, Opportunity
from game.ui.art import cards
from game.ui.art.cards import CardFace
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.table.components import decks, details
from game.ui.table.components.wells import Wells
from game.ui.table.scene import Scene

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_BESIDE = (0.74, 0.88)
_ON = (0.56, 0.57)
"""Sizes, as shares of a node's width."""


def items(scene: Scene, wells: Wells) -> list[Item]:
    state, side = scene.state, scene.planet.node_side
    taken = {node.at for node in state.nodes}
    xs, ys = zip(*taken, strict=True)
    # Only a space among the planet's own rows and columns is sure to be in view.
    free = set(product(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))) - taken
    found: list[Item] = []
    for opportunity in state.opportunities:
        node = state.nodes[site(state, opportunity)]
        x, y = node.at
        way = next(((dx, dy) for dx, dy in _SIDES if (x + dx, y + dy) in free), None)
        if way:
            free.remove((x + way[0], y + way[1]))
            at = (x + way[0] * side * 0.89, y + way[1] * side * 0.95)
            box, angle = centred(*at, _BESIDE[0] * side, _BESIDE[1] * side), 3 * (way[0] or -1)
        else:
            below = sum(other.parent == node.piece for other in found)
            at = (x + side * (0.22 - 0.3 * below), y - side * (0.09 - 0.06 * below))
            box, angle = centred(*at, _ON[0] * side, _ON[1] * side), 0
        found.append(replace(_card(scene, wells, opportunity, node, box), angle=angle))
    return found


def face(scene: Scene, card: OpportunityCard) -> CardFace:
    picture = cards.picture_of("opportunity", card.name)
    return CardFace(picture, card.name, scene.formula(card.action.effects), card.text())


def _card(scene: Scene, wells: Wells, opportunity: Opportunity, node: Node, box: FRect) -> Item:
    card = scene.state.box.opportunities[opportunity.card]
    well, about = wells.face(card.action), details.opportunity(card, node)
    return Item(
        pieces.slot(card.action.id),
        look(cards.with_well, face(scene, card), well),
        box,
        Layer.LYING,
        "card",
        parent=node.piece,
        aliases=(pieces.card(card.name), f"moment:{card.name}"),
        detail=about._replace(body=details.lines(about.body, wells.why_not(card.action, well))),
        concerns=(node.piece,),
        radius=box.w * 0.08,
        depth=2,
        loose=True,
        comes_from=decks.OPPORTUNITIES,
        min_width=84,
    )
