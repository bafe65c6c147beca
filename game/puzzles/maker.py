"""What a planet says about its puzzles: their goals, their ideas, and how to lay a new table."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import asdict

from game.content.documents import Document
from game.content.puzzle_notes import PuzzleNotes
from game.framework.cards import Ongoing
from game.framework.conditions.goals import CrewAboard, Delivered
from game.framework.conditions.logic import And
from game.framework.conditions.needs import AtNode, Company
from game.framework.phrases import Condition, Phrase
from game.framework.state import Event, State
from game.framework.words import PLAIN, SCARAB
from game.manifest import part
from game.puzzles.dice import Dice

LOSE = "lose the game"
FEWER_CARDS: Document = {
    "framework": {"comprehension_tokens": 0},
    "decks": {"structure": [], "opportunity": []},
}
"""Leaves the opportunity deck, the structures and all breakthroughs to come in the box."""


class Ban(NamedTuple):
    """An event that a puzzle can forbid."""

    when: str
    """As a card spells it."""
    name: str


class Idea(NamedTuple):
    """What a puzzle is about, if its solution has a deed of this kind."""

    kind: str
    rule: str
    title: str
    text: str
    source: str = ""
    """The card that must be behind the deed, if that matters."""

    def fits(self, deed: Event) -> bool:
        return deed.kind == self.kind and self.source in ("", deed.source)


def spelling(phrase: Phrase) -> str:
    """As a level file has it."""
    parts = {k: spelling(v) if isinstance(v, Phrase) else v for k, v in asdict(phrase).items()}
    return phrase.phrase.format_map(parts)


def named_nodes(state: State) -> list[str]:
    """Those that a goal can name, apart from the Scarab."""
    cards = [node.card for node in state.laid if node.card not in (None, PLAIN, SCARAB)]
    return [card for card in cards if card and cards.count(card) == 1]


class PuzzleMaker:
    """For the base game, which has goals and ideas but lays no tables."""

    bans: tuple[Ban, ...] = (Ban("distress gained", "A distress"),)
    ideas: tuple[Idea, ...] = (
        Idea(
            "place",
            "F16",
            "Over the Edge",
            "Being placed on a node pays no heed to edges, though its entry effect still happens.",
        ),
        Idea(
            "trade",
            "F6",
            "Pass the Parcel",
            "Two explorers on one node can hand things over for free, in anyone's turn.",
        ),
        Idea(
            "move",
            "F5",
            "One More Step",
            "Traverse is a second move, and the only one on which you can carry a crewmate.",
        ),
    )
    """The most telling first."""

    def table(self, dice: Dice, turns: int) -> Document:
        """A position at random, small enough to be searched whole in a moment."""
        raise NotImplementedError

    def goals(self, state: State) -> list[Condition]:
        return [goal for goals in self.goal_groups(state).values() for goal in goals]

    def goal_groups(self, state: State) -> dict[str, list[Condition]]:
        """Those that suit this table. None depends on an aspect that the solver can ignore."""
        nodes = named_nodes(state)
        aboard = [SCARAB] if state.node_named(SCARAB) else []
        tokens = dict.fromkeys(token.name for token in state.tokens)
        places, everyone = aboard + nodes, Company(len(state.explorers))
        return {
            "Go home": [CrewAboard() for _ in aboard],
            "Deliver": [Delivered(token, 1, node) for token in tokens for node in places],
            "Meet": [And(AtNode(node), everyone) for node in places],
            "Reach": [AtNode(node) for node in places],
        }

    def ban_in(self, text: Ongoing) -> Ban | None:
        loses = [*map(spelling, text.effects)] == [LOSE] and not text.modifiers
        return next((ban for ban in self.bans if loses and ban.when == text.when), None)

    def idea(self, deeds: tuple[Event, ...]) -> Idea | None:
        return next((idea for idea in self.ideas if any(map(idea.fits, deeds))), None)

    def notes(self, deeds: tuple[Event, ...], grade: int = 0) -> PuzzleNotes:
        idea = self.idea(deeds)
        return PuzzleNotes(grade, (idea.rule,), idea.text) if idea else PuzzleNotes(grade)


def maker_for(planet: str) -> PuzzleMaker:
    return part(planet, "puzzles", PuzzleMaker)()
