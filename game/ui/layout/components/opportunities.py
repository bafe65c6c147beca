"""Opportunity cards, which lie off the map, and the markers that stand for them on their nodes."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase

from msgspec.structs import replace
from pygame import FRect

from game.engine.templates import as_heading, say
from game.framework import pieces
from game.framework.cards import OpportunityCard, paragraph, standing_text
from game.framework.effects.opportunities import site
from game.framework.effects.resources import Spend
from game.framework.phrases import Cause
from game.framework.state import Opportunity, State
from game.ui.art import cards
from game.ui.art import opportunities as art
from game.ui.art.cards import CardFace
from game.ui.art.opportunities import OpportunityFace
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer
from game.ui.layout.components import decks, details
from game.ui.layout.components.wells import Wells
from game.ui.layout.scene import Scene


def heights(scene: Scene, width: float) -> list[float]:
    """Returns the height that each card needs."""
    state = scene.state
    return [art.height(_lying(state, each), width, scene.scale) for each in state.opportunities]


def items(scene: Scene, wells: Wells, places: Sequence[FRect]) -> list[Item]:
    lying = zip(scene.state.opportunities, places, strict=False)
    return [_card(scene, wells, opportunity, box) for opportunity, box in lying]


def marker(state: State, opportunity: Opportunity) -> Item:
    card = state.box.opportunities[opportunity.card]
    return Item(
        f"marker:{pieces.card(card.name)}",
        look(art.marker, _letter(state, opportunity)),
        FRect(),
        Layer.TOKEN,
        "marker",
        detail=details.opportunity(card, state.nodes[site(state, opportunity)]),
        concerns=(pieces.slot(card.action.id),),
        depth=1,
    )


def _letter(state: State, opportunity: Opportunity) -> str:
    return ascii_uppercase[state.opportunities.index(opportunity) % len(ascii_uppercase)]


def _lying(state: State, opportunity: Opportunity) -> OpportunityFace:
    """Returns a card's face, with each need and cost as the active explorer meets it now."""
    card, seat = state.box.opportunities[opportunity.card], state.turn.seat
    action, node = card.action, state.nodes[site(state, opportunity)]
    by = Cause(seat, action.rule, action.name)
    costs = [effect for effect in action.effects if isinstance(effect, Spend)]
    needs = [(say("At {node}", node=node.name), state.active.node == node.id)]
    needs += [(as_heading(need.as_need()), need.met(state, seat)) for need in action.needs]
    needs += [(as_heading(cost.text()), not cost.blocked(state, by)) for cost in costs]
    rest = replace(action, needs=(), effects=tuple(e for e in action.effects if e not in costs))
    kind = "Persistent" * card.persistent
    if opportunity.engaged is not None:
        kind = "Engaged"
    words = paragraph(rest.text(), standing_text(card.ongoing))
    picture, letter = cards.picture_of("opportunity", card), _letter(state, opportunity)
    return OpportunityFace(picture, card.name, letter, kind, tuple(needs), words)


def face(scene: Scene, card: OpportunityCard) -> CardFace:
    picture = cards.picture_of("opportunity", card)
    return CardFace(picture, card.name, card.text())


def _card(scene: Scene, wells: Wells, opportunity: Opportunity, box: FRect) -> Item:
    state = scene.state
    card, node = state.box.opportunities[opportunity.card], state.nodes[site(state, opportunity)]
    well, about = wells.face(card.action), details.opportunity(card, node)
    return Item(
        pieces.slot(card.action.id),
        look(art.card, _lying(state, opportunity), well),
        box,
        Layer.CARD,
        "card",
        aliases=(pieces.card(card.name), f"moment:{card.name}"),
        detail=about._replace(body=details.lines(about.body, wells.why_not(card.action, well))),
        concerns=(node.piece,),
        depth=2,
        loose=True,
        comes_from=decks.OPPORTUNITIES,
    )
