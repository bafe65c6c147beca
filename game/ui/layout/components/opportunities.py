"""Opportunity cards, which lie beside their node as far as there is room."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from game.framework import pieces
from game.framework.cards import OpportunityCard
from game.framework.effects.opportunities import site
from game.framework.state import Node, Opportunity
from game.ui.art import cards, nodes
from game.ui.art.cards import CardFace
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.layout.components import decks, details
from game.ui.layout.components.wells import Wells
from game.ui.layout.scene import Scene

_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_LARGE, _SMALL = (0.74, 0.88), (0.56, 0.6)
"""The two sizes of an opportunity card, as shares of a node's width."""
_NEVER = 10
_Obstacle = tuple[FRect, float]
"""An area of the felt, and how bad it is to cover it."""


def items(scene: Scene, wells: Wells, view: FRect, around: list[Item]) -> list[Item]:
    """Lays each opportunity in `view`, where it hides least of its node and of what is `around`."""
    state, side = scene.state, scene.planet.node_side
    obstacles: list[_Obstacle] = [(i.box, _NEVER) for i in around if i.layer == Layer.OVERLAP]
    obstacles += [(item.box, 4) for item in around if item.layer == Layer.TOKEN]
    found: list[Item] = []
    for opportunity in state.opportunities:
        node = state.nodes[site(state, opportunity)]
        own = centred(*node.at, side)
        name = own.move_to(h=side * (1 - nodes.PICTURE_FOOT), bottom=own.bottom)
        others = [(centred(*n.at, side), _NEVER) for n in state.laid if n is not node]
        weighed = [*obstacles, *others, (own, 1), (name, 1)]
        if (says := state.box.text_of(node)) and says.action:
            weighed.append((own.move_to(w=side * 0.3), 4))
        box = min(_places(own, view), key=lambda place: place[1] + _hidden(place[0], weighed))[0]
        obstacles.append((box, _NEVER))
        angle = 0 if own.collidepoint(box.center) else 3 if box.x > own.x else -3
        found.append(replace(_card(scene, wells, opportunity, node, box), angle=angle))
    return found


def _places(node: FRect, view: FRect) -> Iterator[tuple[FRect, float]]:
    """Yields places for a card, each with a handicap. A large one beside its node is clearest."""
    gap = (1 - node.w) * 0.7 - 0.06
    for (w, h), handicap in ((_LARGE, 0), (_SMALL, 0.08)):
        for dx, dy in _WAYS:
            # One that lies at a corner overlaps it, to show whose it is.
            out = -0.14 if dx and dy else gap
            x, y = dx * (node.w * (1 + w) / 2 + out), dy * (node.w * (1 + h) / 2 + out)
            box = centred(node.centerx + x, node.centery + y, w * node.w, h * node.w)
            yield box.clamp(view), handicap + 0.04 * bool(dx and dy)
    # On the node itself, the figures stand on the left.
    for x, y, handicap in ((0.22, -0.12, 0), (0.22, 0.18, 0), (-0.08, -0.12, 1)):
        on = centred(node.centerx + x * node.w, node.centery + y * node.w, 1)
        yield on.scale_by(_SMALL[0] * node.w, _SMALL[1] * node.w), handicap


def _hidden(box: FRect, obstacles: list[_Obstacle]) -> float:
    return sum(math.prod(box.clip(area).size) * weight for area, weight in obstacles)


def face(scene: Scene, card: OpportunityCard) -> CardFace:
    picture = cards.picture_of("opportunity", card)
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
