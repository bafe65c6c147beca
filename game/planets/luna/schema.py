"""Reads LUNA's part of a level: nexus cards, tiles and affinities."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict, replace

from game.content.card_reader import HOUSE, ORIGINS, CardReader
from game.content.problems import ProblemType
from game.content.schema import Schema, WorldPlan
from game.content.section import Section, a_list, a_number, a_place, a_text, a_turn, one_of
from game.framework.box import Box
from game.framework.cards import EffectCard, Face, NodeCard
from game.framework.state import Node, Step
from game.framework.words import SCARAB, listing, spot
from game.planets.luna.rules.nexus import DealNexus
from game.planets.luna.rules.program import DealTile
from game.planets.luna.rules.world import (
    CORNERS,
    ENERGIES,
    Conduit,
    Luna,
    LunaCards,
    LunaNodeCard,
    Nexus,
    NexusCard,
    Tile,
    TileCard,
)

TILES = 4
_CORNER_NAMES = {"nw": "North-west", "ne": "North-east", "se": "South-east", "sw": "South-west"}
_NO_NEXUS = ProblemType("LUNA needs one or more; add a [[nexus]]")
_LUNA_TWICE = ProblemType("she is on an earlier nexus; remove one")
_TOO_FEW_NEXUS = ProblemType("{drawn} are drawn from {cards} cards; define more")
_TILE_COUNT = ProblemType("the program has {tiles} tiles; keep just so many in the deck")
_NO_EDGES = ProblemType(
    "nobody crosses an edge on LUNA, where moves follow the conduits; "
    "give a node an entry effect instead"
)
_NOT_BROKEN = ProblemType("only a revealed, broken node can be repaired; remove it")
_BAD_CORNERS = ProblemType(
    "every corner belongs to one conduit; list {corners} exactly once under data or plasma"
)
_BARE_CORNERS = ProblemType(
    "a nexus lies over four nodes; add a [[node]] at {places}, or move it",
    "L2",
    "it must lie over four nodes; put one under each corner, or move it",
)
_PLACE_TAKEN = ProblemType("another nexus is at {at}; move one")
_BAD_PROGRAM = ProblemType("needs {tiles} tiles; name one face of each")


class LunaSchema(Schema):
    def read_edge_symbols(self, reader: CardReader) -> dict[str, EffectCard]:
        reader.refuse("edge", _NO_EDGES())
        return {}

    def read_node_card(self, reader: CardReader, section: Section, card: NodeCard) -> NodeCard:
        side = section.table("repaired")
        return LunaNodeCard(
            **asdict(card),
            repaired=reader.node_text(side, card.rule, side.choice("origin", ORIGINS, HOUSE)),
            on_repair=reader.effects(section, "on_repair"),
        )

    def read_face(
        self, box: Box, section: Section, face: Face, drawn: bool, revealed: bool
    ) -> Face:
        if not section.flag("repaired"):
            return face
        if not revealed or face.card == SCARAB:
            section.report("repaired", _NOT_BROKEN())
        return replace(face, marker=True)

    def read_cards(self, reader: CardReader) -> LunaCards:
        diagrams = reader.read("nexus", lambda _, section: _diagram(section))
        return LunaCards(diagrams, reader.read("tile", partial(_tile, reader)))

    def read_world(self, reader: CardReader, box: Box, nodes: Sequence[Node]) -> WorldPlan:
        top, cards = reader.top, box.planet_cards
        sections = top.tables("nexus")
        if not sections:
            top.report("nexus", _NO_NEXUS())
        laid = tuple(_nexus(cards, index, section) for index, section in enumerate(sections))
        _check_overlap(nodes, laid, sections)
        marked = [index for index, s in enumerate(sections) if s.flag("luna")]
        for index in marked[1:]:
            sections[index].report("luna", _LUNA_TWICE())

        shuffles: list[Step] = []
        pool = tuple(reader.deck("nexus", cards.nexus))
        drawn = tuple(index for index, s in enumerate(sections) if s.flag("draw"))
        if len(drawn) > len(pool):
            top.report("nexus", _TOO_FEW_NEXUS(drawn=len(drawn), cards=len(pool)))
        if drawn:
            shuffles.append(DealNexus(drawn, pool))
        tiles = tuple(reader.deck("tile", cards.tiles))
        program = _program(top, cards)
        if "program" not in top:
            shuffles.append(DealTile(tiles))
            if len(tiles) != TILES:
                reader.decks.report("tile", _TILE_COUNT(tiles=TILES))

        given = [s.need("affinity", one_of(ENERGIES), '"data"') for s in top.tables("explorer")]

        def world(crew: int) -> Luna:
            energies = enumerate(given or [None] * crew)
            affinity = tuple(energy or ENERGIES[seat % 2] for seat, energy in energies)
            return Luna(laid, marked[0] if marked else 0, affinity, program)

        return WorldPlan(world, tuple(shuffles))


def _diagram(section: Section) -> NexusCard:
    known = len(section.problems)
    diagram = tuple(
        Conduit(energy, tuple(map(CORNERS.index, corners)))
        for energy in ENERGIES
        for corners in section.each(energy, a_list(one_of(CORNERS, _CORNER_NAMES.__getitem__)))
        if corners
    )
    used = [corner for conduit in diagram for corner in conduit.corners]
    wrong = [name for corner, name in enumerate(CORNERS) if used.count(corner) != 1]
    if wrong and len(section.problems) == known:
        section.report("", _BAD_CORNERS(corners=listing(wrong)))
    return NexusCard(diagram, section.each("matches", a_number(1, 9)))


def _tile(reader: CardReader, name: str, section: Section) -> TileCard:
    back = section.table("back")
    back_name = back.need("name", a_text, '"Its Glitched Name"') or "?"
    return TileCard(
        reader.effect_card(name, section, "L12", lasts=True),
        reader.effect_card(back_name, back, "L12", lasts=True),
    )


def _nexus(cards: LunaCards, index: int, section: Section) -> Nexus:
    at = section.need("at", a_place, "[0, 0]") or (0, 0)
    if section.flag("draw"):
        return Nexus(index, at, (), ())
    name = section.choice("card", cards.nexus)
    card = cards.nexus.get(name, NexusCard((), ())) if "card" in section else _diagram(section)
    turned, flipped = section.get("turned", a_turn, 0), section.flag("flipped")
    return Nexus(index, at, card.diagram, card.matches, turned, flipped)


def _check_overlap(nodes: Sequence[Node], laid: tuple[Nexus, ...], sections: list[Section]) -> None:
    places = {node.at for node in nodes}
    for nexus, section in zip(laid, sections, strict=True):
        if bare := [spot(at) for at in map(nexus.under, range(4)) if at not in places]:
            section.report("at", _BARE_CORNERS(places=listing(bare)))
        if any(other.at == nexus.at for other in laid[: nexus.id]):
            section.report("at", _PLACE_TAKEN(at=spot(nexus.at)))


def _program(top: Section, cards: LunaCards) -> tuple[Tile, ...]:
    faces = {name: (name, False) for name in cards.tiles}
    faces.update((card.back.name, (name, True)) for name, card in cards.tiles.items())
    known = len(top.problems)
    shown = [faces[face] for face in top.each("program", one_of(faces))]
    complete = len(shown) == len({name for name, _ in shown}) == TILES
    if "program" in top and not complete and len(top.problems) == known:
        top.report("program", _BAD_PROGRAM(tiles=TILES))
    return tuple(Tile(index, *face) for index, face in enumerate(shown))
