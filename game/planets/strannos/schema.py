"""Reads Strannos's part of a level: polarity, burden, tempests and mysteries."""

from __future__ import annotations

from functools import partial

from msgspec.structs import asdict, replace

from game.content.card_reader import CardReader
from game.content.problems import ProblemType
from game.content.schema import LevelTables, Schema, WorldPlan
from game.content.section import Section, a_number, one_of
from game.framework.cards import Face, NodeCard
from game.framework.decks import full_deck
from game.framework.words import ORDINALS
from game.planets.strannos.rules.world import (
    MOST_MATERIALS,
    POLARITIES,
    TEMPESTS,
    Strannos,
    StrannosCards,
)

_SLOT_COUNT = ProblemType("the card has 1 to {most} slots; list which")
_TOO_MANY_MATERIALS = ProblemType(
    "a node holds at most {most} (S7); write {most} or fewer",
    "S7",
    "a node holds at most {most} materials; take some away",
)
_a_polarity = one_of(POLARITIES.values())


class StrannosSchema(Schema):
    def read_node_card(self, reader: CardReader, section: Section, card: NodeCard) -> NodeCard:
        return replace(card, marker=section.get("polarity", _a_polarity, None))

    def read_face(self, section: Section, face: Face, drawn: bool, revealed: bool) -> Face:
        if not drawn:
            face = replace(face, marker=section.get("polarity", _a_polarity, face.marker))
        return super().read_face(section, face, drawn, revealed)

    def read_cards(self, reader: CardReader) -> StrannosCards:
        slots = reader.deck(
            "burden", reader.read("burden", partial(reader.effect_card, rule="S13"))
        )
        if not 0 < len(slots) <= len(ORDINALS):
            reader.decks.report("burden", _SLOT_COUNT(most=len(ORDINALS)))
        return StrannosCards(
            tuple(slots.values()),
            reader.read("tempest", partial(reader.effect_card, rule="S8")),
            reader.read("mystery", partial(reader.effect_card, rule="S1")),
        )

    def read_world(self, tables: LevelTables) -> WorldPlan:
        cards = tables.box.planet_cards
        for node, section in tables.nodes:
            if node.materials > MOST_MATERIALS:
                section.report("materials", _TOO_MANY_MATERIALS(most=MOST_MATERIALS))
        slots = a_number(0, len(cards.slots))
        burden = tuple(section.get("burden", slots, 0) for section in tables.explorers)
        base = super().read_world(tables)
        deck = tables.reader.deck("tempest", cards.tempests)
        drawn = tuple(dict.fromkeys(tables.top.each("tempests", one_of(deck))))
        uncovered = tuple(dict.fromkeys(tables.top.each("mysteries", one_of(cards.mysteries))))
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
