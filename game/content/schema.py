"""How a planet reads its own part of a level."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.content import problems
from game.content.card_reader import CardReader, read_edges
from game.content.errors import fold
from game.content.section import Section
from game.framework.base_game import BaseGame
from game.framework.box import Box
from game.framework.cards import EffectCard, Face, NodeCard
from game.framework.planet import Planet
from game.framework.state import Deck, Node, Step, World
from game.framework.words import EDGE_SYMBOLS, SCARAB
from game.manifest import manifests, part


@dataclass(frozen=True)
class WorldPlan:
    world: Callable[[int], Any]
    """A function that makes the planet's opening struct for a crew of a given size."""
    shuffles: tuple[Step, ...] = ()
    decks: Mapping[str, Deck] = field(default_factory=dict)
    stack: int = 0


class Schema:
    """Reads the base game's keys. A planet overrides what it changes."""

    def __init__(self, planet: Planet[Any]) -> None:
        self.planet = planet

    def read_cards(self, reader: CardReader) -> Any:
        """Reads the planet's own kinds of card."""
        return None

    def read_edge_symbols(self, reader: CardReader) -> dict[str, EffectCard]:
        for name, section in reader.sections("edge").items():
            if fold(name) in EDGE_SYMBOLS:
                section.report("", problems.SYMBOL_TAKEN())
        return reader.effect_cards("edge", "F15")

    def read_node_card(self, reader: CardReader, section: Section, card: NodeCard) -> NodeCard:
        return card

    def read_face(
        self, box: Box, section: Section, face: Face, drawn: bool, revealed: bool
    ) -> Face:
        """Reads what a [[node]] changes of its card's face."""
        return face if drawn else replace(face, edges=read_edges(section, box.edges, face.edges))

    def read_world(self, reader: CardReader, box: Box, nodes: Sequence[Node]) -> WorldPlan:
        stack = reader.top.number("stack", 0, 99)
        world = World(luna=_luna(nodes, reader.top.tables("node")), stack=stack)
        return WorldPlan(lambda crew: world, stack=stack)


@cache
def schema_for(planet: str) -> Schema:
    rules: type[Planet[Any]] = part(planet, "rules", BaseGame)
    return part(planet, "schema", Schema)(rules(planet, manifests()[planet].title))


def _luna(nodes: Sequence[Node], sections: list[Section]) -> int:
    """Returns LUNA's node: the marked one, else the Scarab, else the first face up."""
    marked = [(node, s) for node, s in zip(nodes, sections, strict=True) if s.flag("luna")]
    for node, section in marked:
        if node is not marked[0][0]:
            section.report("luna", problems.LUNA_TWICE())
        elif node.card is None:
            section.report("luna", problems.LUNA_FACE_DOWN())
    face_up = sorted((node for node in nodes if node.card), key=lambda node: node.card != SCARAB)
    return marked[0][0].id if marked else face_up[0].id if face_up else 0
