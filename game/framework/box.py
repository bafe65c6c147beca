"""What is in the box: the numbers, cards and task that stay the same for a whole game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from game.engine import EventType
from game.framework.cards import (
    REACTIONS,
    Ability,
    ActionSpace,
    Card,
    ChallengeCard,
    DistressCard,
    EffectCard,
    EventCard,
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
    """The starting pips by crew size. Each explorer chooses which cube gets which."""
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
    numbers: Numbers
    difficulties: Mapping[str, Difficulty]
    dashboard: tuple[ActionSpace, ...]
    shared: tuple[ActionSpace, ...]
    abilities: Mapping[str, ActionSpace]
    """The Scarab's abilities (F2)."""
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
    """The tokens, whose effects happen to whoever enters their node."""
    edges: Mapping[str, EffectCard]
    """The level's own edge symbols (F15)."""
    events: Mapping[str, EventCard]
    own_decks: Mapping[str, tuple[str, ...]]
    """The events in each of the level's own decks, when it is full (F33)."""
    objectives: tuple[Objective, ...]
    counters: Mapping[str, int]
    """The starting value of each counter."""
    has_ongoing: bool
    """Whether a card has ongoing text, apart from objectives and the simple kinds of distress."""
    has_modifiers: bool
    reactions: Mapping[EventType, str]
    """The events that some card reacts to, each with its name in a `when`."""
    challenges: Mapping[str, ChallengeCard]
    """The challenges on offer. The three fields above count only those that are `in_force`."""
    in_force: tuple[ChallengeCard, ...] = ()
    """The challenges that this game's crew has taken on."""
    turns: int = 0
    """The number of turns after which the game is lost, or 0 for no limit."""
    has_minor_pauses: bool = True
    """Whether to pause when nobody has an ability to use. The planner's search does not."""
    has_free_actions: bool = False
    """Whether some objective has a free action (F6)."""
    has_judged_goals: bool = False
    """Whether the players say when some objective is met (F29)."""
    names_clash: bool = False
    """Whether two things that can be used between actions are spelled alike."""

    def cards(self) -> dict[str, Mapping[str, Card]]:
        """Returns the cards that can hold phrases, by their kind in a file and their name."""
        return {
            "action": {space.name: space for space in self.dashboard + self.shared},
            "ability": self.abilities,
            "structure": {name: card.ability for name, card in self.structures.items()},
            "trait": self.traits,
            "node": self.nodes,
            "opportunity": self.opportunities,
            "breakthrough": self.breakthroughs,
            "distress": self.distress,
            "anomaly": self.anomalies,
            "trigger": self.triggers,
            "token": self.tokens,
            "edge": self.edges,
            "event": self.events,
            "challenge": self.challenges,
        }

    def text_of(self, node: Node) -> NodeText | None:
        return None if node.card is None else self.nodes[node.card].text_for(node.marker)


@lru_cache(maxsize=16)
def with_challenges(box: Box, names: tuple[str, ...]) -> Box:
    """Returns a level's box with these challenges in force. With none, it is the same box."""
    chosen = tuple(box.challenges[name] for name in names)
    texts = [text for card in chosen for text in card.ongoing]
    known = {**REACTIONS, **box.planet.reactions}
    heard = {e: text.when for text in texts if text.when in known for e in known[text.when].events}
    changed = replace(
        box,
        in_force=chosen,
        has_modifiers=box.has_modifiers or any(text.modifiers for text in texts),
        reactions={**box.reactions, **heard},
    )
    return changed if chosen else box
