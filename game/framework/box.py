"""What is in the box: the numbers, cards and task that stay the same for a whole game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.engine import EventType
from game.framework.cards import (
    Ability,
    ActionSpace,
    Card,
    DistressCard,
    EffectCard,
    NodeCard,
    NodeText,
    Objective,
    OpportunityCard,
    Trait,
)
from game.framework.planet import Planet
from game.framework.table import Node


@dataclass(frozen=True, slots=True)
class Numbers:
    endurance: int
    timeline: int
    insight: int
    focus: int
    power: int
    distress_per_explorer: int
    comprehension_tokens: int
    comprehension_slots: int
    opportunities: int
    trust_focus: int
    die: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Difficulty:
    focus: Mapping[int, tuple[int, ...]]
    """By crew size: the pips, on cubes of each explorer's choice."""
    endurance: int
    ability: bool


@dataclass(frozen=True, slots=True)
class StructureCard:
    ability: Ability
    build: ActionSpace
    destroy: ActionSpace


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Box:
    planet: Planet[Any]
    planet_cards: Any
    """The planet's own definitions."""
    numbers: Numbers
    difficulties: Mapping[str, Difficulty]
    dashboard: tuple[ActionSpace, ...]
    shared: tuple[ActionSpace, ...]
    abilities: Mapping[str, ActionSpace]
    """The Scarab's (F2)."""
    structures: Mapping[str, StructureCard]
    traits: Mapping[str, Trait]
    nodes: Mapping[str, NodeCard]
    opportunities: Mapping[str, OpportunityCard]
    breakthroughs: Mapping[str, Ability]
    distress: Mapping[str, DistressCard]
    anomalies: Mapping[str, Ability]
    discoveries: Mapping[str, Card]
    triggers: Mapping[str, EffectCard]
    tokens: Mapping[str, EffectCard]
    """Each with the effects of entering its node."""
    objectives: tuple[Objective, ...]
    counters: Mapping[str, int]
    """Each with the number that it starts at."""
    has_ongoing: bool
    """Whether a card has ongoing text, apart from objectives and the simple kinds of distress."""
    has_modifiers: bool
    reactions: Mapping[EventType, str]
    """The events that some card reacts to, each with its name in a `when`."""
    turns: int = 0
    """The game is lost when that many have ended. 0 is no limit."""
    has_minor_pauses: bool = True
    """The planner's search turns this off, since it would pass every such window."""
    names_clash: bool = False
    """Whether two things that can be used between actions are spelled alike."""

    def text_of(self, node: Node) -> NodeText | None:
        """Returns what the node says now, or None while it is face down."""
        return None if node.card is None else self.nodes[node.card].text_for(node.marker)
