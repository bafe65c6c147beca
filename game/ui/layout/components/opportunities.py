"""Opportunity cards, which lie off the map, and the markers that stand for them on their nodes."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase

from pygame import FRect

from game.framework import pieces
from game.framework.cards import OpportunityCard, paragraph, standing_text
from game.framework.effects.opportunities import site
from game.framework.state import Opportunity, State
from game.ui.art import cards
from game.ui.art import opportunities as art
from game.ui.art.boards import WellFace
from game.ui.art.cards import CardFace
from game.ui.art.run_in import Form
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer
from game.ui.layout.components import decks, details
from game.ui.layout.components.wells import Wells
from game.ui.layout.scene import Scene


def heights(scene: Scene, wells: Wells, width: float) -> list[tuple[float, ...]]:
    """Returns the heights that each card can use."""
    found = list[tuple[float, ...]]()
    for each in scene.state.opportunities:
        tight, titled = (art.height(w, width, scene.scale) for w in _wells(scene, wells, each))
        found.append((tight, tight, tight, titled, titled + 6))
    return found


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


def _wells(scene: Scene, wells: Wells, opportunity: Opportunity) -> list[WellFace]:
    """Returns a card's well in its tight form, and with a title."""
    card = scene.state.box.opportunities[opportunity.card]
    strip, kind = wells.strip(card.action), "Persistent." * card.persistent
    if opportunity.engaged is not None:
        kind = "Engaged."
    words = paragraph(strip.words, standing_text(card.ongoing), kind)
    well = wells.face(card.action)._replace(name=card.name, words=words)
    ticks = strip.ticks + strip.remarks
    return [well._replace(form=Form(ticks, is_titled)) for is_titled in (False, True)]


def face(scene: Scene, card: OpportunityCard) -> CardFace:
    picture = cards.picture_of("opportunity", card)
    return CardFace(picture, card.name, card.text())


def _card(scene: Scene, wells: Wells, opportunity: Opportunity, box: FRect) -> Item:
    state = scene.state
    card, node = state.box.opportunities[opportunity.card], state.nodes[site(state, opportunity)]
    tight, titled = _wells(scene, wells, opportunity)
    well = titled if art.height(titled, box.w, scene.scale) <= box.h else tight
    about = details.opportunity(card, node)
    return Item(
        pieces.slot(card.action.id),
        look(art.card, cards.picture_of("opportunity", card), _letter(state, opportunity), well),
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
