"""How a planet reads its own part of a level."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from game.content.card_reader import CardReader
from game.content.section import Section
from game.framework.box import Box
from game.framework.planet import Planet
from game.framework.state import Deck, Node, Step


@dataclass(frozen=True)
class LevelTables:
    """The tables of a level, with the nodes that the framework has read from them."""

    top: Section
    reader: CardReader
    box: Box
    nodes: list[tuple[Node, Section]]
    explorers: list[Section]


@dataclass(frozen=True)
class WorldPlan:
    world: Callable[[int], Any]
    """The planet's opening struct, for a crew of that size."""
    shuffles: tuple[Step, ...] = ()
    decks: Mapping[str, Deck] = field(default_factory=dict)
    stack: int = 0
    """How many nodes wait in the environment stack (F15)."""


class Schema(Protocol):
    planet: Planet
    node_keys: tuple[str, ...]
    """Those of `repaired`, `polarity` and `edges` that a `[[node]]` can have here."""

    def read_cards(self, reader: CardReader) -> Any: ...

    def read_world(self, sheets: LevelTables) -> WorldPlan: ...
