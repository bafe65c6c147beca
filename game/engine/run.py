"""Steps, and the run in which they turn one immutable state into the next."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.facts import Event, EventType
from game.engine.menu import Menu


class Stateful(Struct, frozen=True, kw_only=True, gc=False):
    """The part of a game's state that the engine keeps.

    A frozen value cannot be in a cycle, so the commonest ones opt out of the garbage collector,
    which would otherwise walk the whole history again and again.
    """

    agenda: tuple[Any, ...] = ()
    """The steps still to do, with the next one last."""
    steps: int = 0
    """The number of steps taken since the agenda was last empty."""
    dealt: Mapping[str, int] = {}
    """How often each stream of chance has been used, so that undo cannot reroll."""


S = TypeVar("S", bound=Stateful)


class Step(Struct, Generic[S], frozen=True, gc=False):
    """Something still to do, as plain data. It finds its targets only when it is performed."""

    may_wait: ClassVar[bool] = False

    def perform(self, run: Run[S]) -> None:
        raise NotImplementedError

    def take(self, run: Run[S], dealer: Any) -> bool:
        """Carries out a step that `may_wait`, unless it waits for a player or a dealer."""
        raise NotImplementedError


class Run(Generic[S]):
    __slots__ = ("agenda", "answers", "events", "heard", "outcomes", "state", "steps")

    def __init__(self, state: S) -> None:
        self.state = state
        self.agenda: list[Step[S]] = list(state.agenda)
        self.events: list[Event[S]] = []
        self.heard = 0
        """How many of the events the rules have looked at."""
        self.steps = state.steps
        self.outcomes: list[str] = []
        self.answers: Menu | None = None
        """The answers of the decision that it stopped at, so that they are listed only once."""

    def push(self, *steps: Step[S]) -> None:
        """Puts the steps on the agenda, to be taken next and in the order given."""
        self.agenda += steps[::-1]

    def set(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def tell(
        self, type: EventType, *pieces: str, rule: str = "", cause: str = "", **facts: object
    ) -> None:
        self.events.append(Event(type, rule or type.rule, pieces, cause, facts, self.state))
