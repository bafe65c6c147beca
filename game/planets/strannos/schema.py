"""Reads Strannos's part of a level: burden, tempests, mysteries, LUNA's node and the stack."""

from __future__ import annotations

from functools import partial

from game.content.card_reader import CardReader
from game.content.schema import LevelTables, Schema, WorldPlan
from game.content.section import a_flag, a_number, one_of
from game.framework.decks import full_deck
from game.framework.words import ORDINALS, SCARAB
from game.planets.strannos.rules.planet import STRANNOS
from game.planets.strannos.rules.world import MOST_MATERIALS, TEMPESTS, Strannos, StrannosCards


class StrannosSchema(Schema):
    planet = STRANNOS
    node_keys = ("polarity", "edges")

    def read_cards(self, reader: CardReader) -> StrannosCards:
        slots = reader.deck(
            "burden", reader.read("burden", partial(reader.effect_card, rule="S13"))
        )
        if not 0 < len(slots) <= len(ORDINALS):
            reader.deck_fault("burden", f"the card has 1 to {len(ORDINALS)} slots; list which")
        return StrannosCards(
            tuple(slots.values()),
            reader.read("tempest", partial(reader.effect_card, rule="S8")),
            reader.read("mystery", partial(reader.effect_card, rule="S1")),
        )

    def read_world(self, tables: LevelTables) -> WorldPlan:
        cards = tables.box.planet_cards
        for node, section in tables.nodes:
            if node.materials > MOST_MATERIALS:
                cure = f"write {MOST_MATERIALS} or fewer"
                section.fault("materials", f"a node holds at most {MOST_MATERIALS} (S7); {cure}")
        slots = a_number(0, len(cards.slots))
        burden = tuple(section.get("burden", slots, 0) for section in tables.explorers)
        stack, luna = tables.top.get("stack", a_number(0, 99), 0), _luna(tables)
        deck = tables.reader.deck("tempest", cards.tempests)
        drawn = tuple(dict.fromkeys(tables.top.each("tempests", one_of(deck))))
        uncovered = tuple(dict.fromkeys(tables.top.each("mysteries", one_of(cards.mysteries))))
        return WorldPlan(
            lambda crew: Strannos(luna, burden or (0,) * crew, stack, drawn, uncovered),
            decks={TEMPESTS: full_deck([card for card in deck if card not in drawn])},
            stack=stack,
        )


def _luna(tables: LevelTables) -> int:
    """Where the level says; or else on the Scarab, or on the first node that is face up."""
    marked = [(node, s) for node, s in tables.nodes if s.get("luna", a_flag, False)]
    for node, section in marked:
        if node is not marked[0][0]:
            section.fault("luna", "she is on an earlier node; remove one")
        elif node.card is None:
            section.fault("luna", "she cannot be on a face-down node; reveal it, or move her")
    face_up = [node for node, _ in tables.nodes if node.card]
    nodes = [node for node, _ in marked] + [n for n in face_up if n.card == SCARAB] + face_up
    return nodes[0].id if nodes else 0
