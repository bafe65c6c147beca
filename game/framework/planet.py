"""The interface that a planet's rules give the framework."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.engine import EventType, Menu, Option, Refusal, Verb
from game.framework.cards import Card, Reaction
from game.framework.phrases import Cause, Phrase, Run, State, Step
from game.framework.table import Node
from game.framework.words import At

M = TypeVar("M", contravariant=True)


class Route(NamedTuple):
    hops: tuple[Option, ...]
    is_sure: bool = True
    """False if it hangs on a choice or on chance at an entry effect on the way."""

    @property
    def end(self) -> At:
        at: At = self.hops[-1].action.targets[0]
        return at


Entering = Callable[[State, int], tuple[list[State], bool]]
"""Gives the states in which a move goes on from a node's entry effects, and if that is sure."""


class TurnPart(NamedTuple):
    """One line of the checklist that shows how far a turn has got."""

    id: str
    words: str
    done: bool
    verbs: tuple[Verb, ...] = ()
    """The kinds of action that use this part, if leaving it unused is worth a reminder."""
    unused: str = ""
    """How that reminder names the part, after "without"."""


class Planet(Protocol[M]):
    """What the rules ask of every planet. `BaseGame` has the base game's answers.

    `M` is `moving.Move`, which this module cannot import, since a move asks the planet for hops.
    """

    name: str
    title: str
    vocabulary: tuple[type[Phrase], ...]
    lacks: Mapping[type[Phrase], str] = {}
    """Why each of these phrases of other planets can mean nothing here."""
    move_rule: str
    pile_rule: str = ""
    gap_rule: str = "F15"
    scans: tuple[str, ...] = ()
    """The resources that LUNA can scan for (F17)."""
    moments: Mapping[str, str] = {}
    """The planet's own points in a turn that a card's `when` can name, each with its wording."""
    reactions: Mapping[str, Reaction] = {}
    """The planet's own events that a card's `when` can name."""
    mishaps: Mapping[EventType, str] = {}
    """The planet's own events that a trigger's forecast counts, each with its template."""
    decks: tuple[str, ...] = ()
    """The planet's own decks that a card can look at."""
    streams: tuple[str, ...] = ()
    """The names of its other streams of chance."""
    fixed: Mapping[str, Refusal]
    """For each kind of piece, why it stays as it is when no effect says otherwise."""
    named: tuple[str, ...] = ()
    """The planet's own kinds of card that a phrase can name."""
    reinvestigates: bool = False
    """Whether forfeiting an opportunity lets its node be investigated again, and the card recur."""

    def __init__(self, name: str, title: str) -> None:
        self.name, self.title = name, title

    def hops(self, state: State, move: M, menu: Menu) -> None:
        """Lists the next steps of a move. The value of each is a step."""

    def can_hop(self, state: State, seat: int) -> bool:
        """Whether `hops` would list any for a new move."""

    def luna_nodes(self, state: State) -> Sequence[int]:
        """Returns the nodes on which LUNA is present."""

    def holds_luna(self, state: State, node: Node) -> bool:
        """Whether LUNA's figure stands on the node."""
        return False

    def neighbours(self, state: State, node: Node) -> list[Node]:
        """Returns the nodes that a card means by "adjacent"."""

    def known_cards(self, state: State) -> dict[str, list[str]]:
        """Returns the names of the planet's own cards that the players may know, by kind (F20)."""
        return {}

    def cards_in_play(self, state: State) -> list[tuple[Card, str]]:
        """Returns the planet's own cards whose ongoing text applies, each with its piece."""
        return []

    def luna_aboard(self, state: State) -> bool: ...

    def discover(self, run: Run, by: Cause, name: str) -> None:
        """Gives the discovery that is named, or else any."""

    def turn_options(self, state: State, menu: Menu) -> None:
        """Lists what LUNA can be told to do between actions."""

    def checklist(self, state: State) -> list[TurnPart]:
        """Returns LUNA's part of the turn, each line with whether it is done."""

    def essence(self, state: State) -> Hashable:
        """Returns a key that is equal for two states that come to the same for the players."""
        return state.key()

    def describe(self, state: State, view: dict[str, Any]) -> None:
        """Adds the planet's part to `view()`."""

    def refuse_typed(self, state: State, words: list[str]) -> Refusal | None:
        """Returns the planet's own refusal for typed words that match no option, if any."""

    def setup(self, state: State) -> list[Step]:
        """Returns the planet's share of a task's setup choices."""
        return []

    def routes(self, state: State, move: M, enter: Entering) -> list[Route]:
        """Returns a series of hops to each node that one hop does not reach."""
        return []

    def unfinished(self, state: State) -> Refusal | None:
        """Returns why the turn cannot end yet, if it cannot."""
        return None

    def free_abilities(self, state: State, menu: Menu) -> None:
        """Lists the planet's own free actions. Any legal one opens a window (F6)."""
        return

    def after_rest(self, state: State, seat: int) -> list[Step]:
        return []

    def watch(self, run: Run) -> None:
        """Makes the planet's standing checks, after each step."""
        return

    def room(self, state: State, node_id: int, resource: str) -> int | None:
        """Returns how many more of a resource the node can hold, or None for no limit."""
        return None

    def carried(self, state: State, seat: int, resource: str) -> int:
        """Returns how much of a resource an explorer carries, and can spend besides the stock."""
        return 0

    def spend_carried(self, run: Run, seat: int, resource: str, count: int) -> None:
        return None
