"""The scratch pad on which one immutable state becomes the next."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

if TYPE_CHECKING:
    from game.engine.decisions import Step


class Stateful(Struct, frozen=True, kw_only=True, gc=False):
    """The part of a game's state that the engine keeps.

    A frozen value cannot be in a cycle, so the commonest ones opt out of the garbage collector,
    which would otherwise walk the whole history again and again.
    """

    agenda: tuple[Any, ...] = ()
    """The steps still owed, the next one last."""
    dealt: Mapping[str, int] = {}
    """How often each stream of chance has been used, so that undo cannot reroll."""


S = TypeVar("S", bound=Stateful)


class Event(Struct, Generic[S], frozen=True, gc=False):
    """Something that happened, with the state just after it."""

    kind: str
    rule: str
    text: str
    pieces: tuple[str, ...]
    cause: str
    state: S


class Run(Generic[S]):
    __slots__ = ("agenda", "events", "outcomes", "state")

    def __init__(self, state: S) -> None:
        self.state = state
        self.agenda: list[Step[S]] = list(state.agenda)
        self.events: list[Event[S]] = []
        self.outcomes: list[str] = []

    def push(self, *steps: Step[S]) -> None:
        """Do these next, in the order given."""
        self.agenda += steps[::-1]

    def set(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def tell(self, kind: str, rule: str, text: str, *pieces: str, cause: str = "") -> None:
        self.events.append(Event(kind, rule, text, pieces, cause, self.state))
