"""Strannos's share of the state, and its cards."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from game.framework.cards import EffectCard
from game.framework.state import Node, State, World

MOST_MATERIALS = 2
"""The most materials that one node holds (S7)."""
POLARITIES = {"positive": "+", "negative": "-"}
TEMPESTS = "tempest"
"""The name of the tempest deck, which is also the id of its piece."""


class Strannos(World, frozen=True, kw_only=True):
    burden: tuple[int, ...]
    """The number of slots that each seat has filled."""
    tempests: tuple[str, ...] = ()
    """The tempests drawn since the last shuffle, the newest last."""
    mysteries: tuple[str, ...] = ()
    """The mysteries that have been uncovered."""


class StrannosCards(Struct, frozen=True):
    slots: tuple[EffectCard, ...]
    """The slots of the magnetic burden card, in order."""
    tempests: Mapping[str, EffectCard]
    mysteries: Mapping[str, EffectCard]


def world(state: State) -> Strannos:
    strannos: Strannos = state.world
    return strannos


def cards(state: State) -> StrannosCards:
    strannos: StrannosCards = state.box.planet_cards
    return strannos


def polarity(node: Node) -> str:
    """A node's marker is its polarity: "+", "-" or none (S9)."""
    return node.marker or ""


def burden_piece(seat: int) -> str:
    return f"burden:{seat}"
