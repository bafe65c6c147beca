"""What a planet says about its puzzles: their goals, their ideas, and how to lay a new table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.content.documents import Document
from game.content.level import PuzzleNotes
from game.framework.cards import Ongoing
from game.framework.conditions.goals import CrewAboard, Delivered
from game.framework.conditions.logic import And
from game.framework.conditions.needs import AtNode, Company
from game.framework.phrases import Condition, Effect
from game.framework.state import Event, State
from game.framework.words import PLAIN, SCARAB
from game.manifest import part

LOSE = "lose the game"
FEWER_CARDS: Document = {
    "framework": {"comprehension_tokens": 0},
    "decks": {"structure": [], "opportunity": []},
}
"""A layer for a level, which leaves out opportunities, structures and new breakthroughs."""


T = TypeVar("T")


class Dice:
    """Makes every choice from `random()`, the one method whose numbers all Pythons share."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def chance(self, share: float) -> bool:
        return self._random() < share

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


class Ban(NamedTuple):
    """An event that a puzzle can forbid."""

    when: str
    """The event, as a card's `when` spells it."""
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


def with_goal(
    table: Document, title: str, goals: Sequence[Condition | str], bans: Sequence[str] = ()
) -> Document:
    """Returns a position's document as a puzzle's. Each ban is an event that loses the game."""
    spelt = [goal if isinstance(goal, str) else goal.spelling() for goal in goals]
    objective: Document = {"name": title, "goals": spelt}
    if bans:
        objective["ongoing"] = [{"when": ban, "effects": [LOSE]} for ban in bans]
    head = {key: table[key] for key in ("format", "planet")}
    return {**head, "title": title, **table, "objective": [objective]} | {"title": title}


def named_nodes(state: State) -> list[str]:
    """Returns the node cards on the table that a goal can name, apart from the Scarab."""
    cards = [node.card for node in state.laid if node.card not in (None, PLAIN, SCARAB)]
    return [card for card in cards if card and cards.count(card) == 1]


class PuzzleMaker:
    """The base game's goals and ideas for puzzles. Only a planet's subclass can lay a table."""

    bans: tuple[Ban, ...] = (Ban("distress gained", "a distress"),)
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
    """The ideas, the most telling first, since a puzzle takes the first that fits."""

    def table(self, dice: Dice, turns: int) -> Document:
        """Returns a random position that is small enough to be searched whole in a moment."""
        raise NotImplementedError

    def goals(self, state: State) -> list[Condition]:
        return [goal for goals in self.goal_groups(state).values() for goal in goals]

    def goal_groups(self, state: State) -> dict[str, list[Condition]]:
        """Returns the goals that suit a table, by group. None reads an `Aspect` of the solver's."""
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
        loses = [*map(Effect.spelling, text.effects)] == [LOSE] and not text.modifiers
        return next((ban for ban in self.bans if loses and ban.when == text.when), None)

    def idea(self, deeds: tuple[Event, ...]) -> Idea | None:
        return next((idea for idea in self.ideas if any(map(idea.fits, deeds))), None)

    def notes(self, deeds: tuple[Event, ...], grade: int = 0) -> PuzzleNotes:
        idea = self.idea(deeds)
        return PuzzleNotes(grade, (idea.rule,), idea.text) if idea else PuzzleNotes(grade)


def maker_for(planet: str) -> PuzzleMaker:
    return part(planet, "puzzles", PuzzleMaker)()
