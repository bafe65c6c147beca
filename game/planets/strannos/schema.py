"""Reads Strannos's part of a level: polarity, burden, tempests and mysteries."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from game.content.card_reader import CardReader
from game.content.problems import ProblemType
from game.content.schema import Schema, WorldPlan
from game.content.section import Section, one_of
from game.framework.box import Box
from game.framework.cards import Face, NodeCard
from game.framework.decks import full_deck
from game.framework.state import Node
from game.framework.words import ORDINALS
from game.planets.strannos.rules.world import (
    MOST_MATERIALS,
    POLARITIES,
    TEMPESTS,
    Strannos,
    StrannosCards,
)

_SLOT_COUNT = ProblemType("the card has 1 to {most} slots; keep just so many in the deck")
_TOO_MANY_MATERIALS = ProblemType(
    "a node holds at most {most}; write {most} or fewer",
    "S7",
    "a node holds at most {most} materials; take some away",
)
_a_polarity = one_of(POLARITIES.values(), {"+": "Positive", "-": "Negative"}.__getitem__)


class StrannosSchema(Schema):
    def read_node_card(self, reader: CardReader, section: Section, card: NodeCard) -> NodeCard:
        return replace(card, marker=section.get("polarity", _a_polarity, None))

    def read_face(
        self, box: Box, section: Section, face: Face, drawn: bool, revealed: bool
    ) -> Face:
        if not drawn:
            face = replace(face, marker=section.get("polarity", _a_polarity, face.marker))
        return super().read_face(box, section, face, drawn, revealed)

    def read_cards(self, reader: CardReader) -> StrannosCards:
        slots = reader.deck("burden", reader.effect_cards("burden", "S13"))
        if not 0 < len(slots) <= len(ORDINALS):
            reader.decks.report("burden", _SLOT_COUNT(most=len(ORDINALS)))
        return StrannosCards(
            tuple(slots.values()),
            reader.effect_cards("tempest", "S8"),
            reader.effect_cards("mystery", "S1", lasts=True),
        )

    def read_world(self, reader: CardReader, box: Box, nodes: Sequence[Node]) -> WorldPlan:
        top, cards = reader.top, box.planet_cards
        for node, section in zip(nodes, top.tables("node"), strict=True):
            if node.materials > MOST_MATERIALS:
                section.report("materials", _TOO_MANY_MATERIALS(most=MOST_MATERIALS))
        burden = tuple(s.number("burden", 0, len(cards.slots)) for s in top.tables("explorer"))
        base = super().read_world(reader, box, nodes)
        deck = reader.deck("tempest", cards.tempests)
        drawn = tuple(dict.fromkeys(top.each("tempests", one_of(deck))))
        uncovered = tuple(dict.fromkeys(top.each("mysteries", one_of(cards.mysteries))))
        return WorldPlan(
            lambda crew: Strannos(
                **asdict(base.world(crew)),
                burden=burden or (0,) * crew,
                tempests=drawn,
                mysteries=uncovered,
            ),
            decks={TEMPESTS: full_deck([card for card in deck if card not in drawn])},
            stack=base.stack,
        )
