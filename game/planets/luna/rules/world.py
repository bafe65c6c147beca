"""LUNA's share of the state, and her cards."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, cast

from msgspec import Struct

from game.engine.templates import join, say
from game.framework.cards import ActionSpace, EffectCard, NodeCard, NodeText, run_on
from game.framework.phrases import Effect
from game.framework.state import Node, State
from game.framework.words import At, spot

ENERGIES = ("data", "plasma")
ENERGY_NAMES = {"data": "Data", "plasma": "Plasma"}
ENERGY_TERMS = {"plasma": "[plasma]"}
OTHER = {"data": "plasma", "plasma": "data"}
WAYS = {"data": "data stream", "plasma": "[plasma] channel"}
CORNERS = ("nw", "ne", "se", "sw")
"""A nexus's corners in clockwise order, so that a quarter turn adds one to an index."""
_OFFSETS = ((0, 0), (1, 0), (1, 1), (0, 1))


class Conduit(Struct, frozen=True):
    energy: str
    corners: tuple[int, ...]


class Nexus(Struct, frozen=True, gc=False, cache_hash=True):
    id: int
    at: At
    """The place of the node under the card's top-left corner."""
    diagram: tuple[Conduit, ...]
    """The conduits as printed, before any turn or flip."""
    matches: tuple[int, ...]
    turned: int = 0
    flipped: bool = False

    @property
    def piece(self) -> str:
        return f"nexus:{self.id}"

    @property
    def name(self) -> str:
        return f"the nexus at {spot(self.at)}"

    @property
    def plain_name(self) -> str:
        return "a nexus"

    def __str__(self) -> str:
        return self.name

    def under(self, corner: int) -> At:
        dx, dy = _OFFSETS[corner]
        return self.at[0] + dx, self.at[1] + dy

    def touches(self, at: At) -> bool:
        return 0 <= at[0] - self.at[0] <= 1 and 0 <= at[1] - self.at[1] <= 1

    def conduits(self) -> list[Conduit]:
        """Returns the conduits as they lie. A flip swaps energies and mirrors nothing (L4)."""
        return [
            Conduit(
                OTHER[conduit.energy] if self.flipped else conduit.energy,
                tuple(sorted((corner + self.turned) % 4 for corner in conduit.corners)),
            )
            for conduit in self.diagram
        ]

    def corner_names(self, energy: str) -> list[list[str]]:
        """Returns the corners that each conduit of one energy joins, as the card lies now."""
        return [[CORNERS[n] for n in c.corners] for c in self.conduits() if c.energy == energy]


class Tile(Struct, frozen=True, gc=False):
    id: int
    card: str
    glitched: bool = False

    @property
    def piece(self) -> str:
        return f"tile:{self.id}"


class Luna(Struct, frozen=True, gc=False):
    nexus: tuple[Nexus, ...]
    luna: int
    """The id of the nexus that LUNA sits on."""
    affinity: tuple[str, ...]
    """The energy that each seat travels by."""
    program: tuple[Tile, ...]
    die_set: tuple[int, int] = (0, 0)
    """The turn in which the die was last set, and to what (L13)."""


class NexusCard(Struct, frozen=True):
    diagram: tuple[Conduit, ...]
    matches: tuple[int, ...]


class TileCard(Struct, frozen=True):
    front: EffectCard
    back: EffectCard


class LunaNodeCard(NodeCard, frozen=True, kw_only=True):
    """A node card whose `text` applies only while it is broken (L8)."""

    repaired: NodeText = NodeText()
    on_repair: tuple[Effect, ...] = ()

    def text_for(self, marker: Any) -> NodeText:
        return self.repaired if marker else self.text

    def actions(self) -> list[ActionSpace]:
        return [text.action for text in (self.text, self.repaired) if text.action]

    def whole_text(self) -> str:
        sides = (("While broken. {text}", self.text), ("Once repaired. {text}", self.repaired))
        broken, mended = (say(form, text=s.text()) if s.text() else "" for form, s in sides)
        return join((broken, self.repair_text(), mended), "\n")

    def repair_text(self) -> str:
        return (
            say("When repaired: {effects}", effects=run_on(self.on_repair))
            if self.on_repair
            else ""
        )


class LunaCards(Struct, frozen=True):
    nexus: Mapping[str, NexusCard]
    tiles: Mapping[str, TileCard]


def world(state: State) -> Luna:
    luna: Luna = state.world
    return luna


def cards(state: State) -> LunaCards:
    luna: LunaCards = state.box.planet_cards
    return luna


def node_cards(state: State) -> Mapping[str, LunaNodeCard]:
    return cast("Mapping[str, LunaNodeCard]", state.box.nodes)


def repaired(node: Node) -> bool:
    """A node's marker is True once it is repaired, and None until then."""
    return node.marker is not None


def luna_nexus(state: State) -> Nexus:
    luna = world(state)
    return luna.nexus[luna.luna]


def showing(state: State, tile: Tile) -> EffectCard:
    card = cards(state).tiles[tile.card]
    return card.back if tile.glitched else card.front


def affinity_piece(seat: int) -> str:
    return f"affinity:{seat}"
