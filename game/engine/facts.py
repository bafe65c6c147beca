"""Events and refusals. Each holds facts, and becomes a sentence only when someone reads it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.engine.templates import join, say, sentence

S = TypeVar("S")


@dataclass(frozen=True, eq=False)
class Reason:
    """A kind of refusal. Call it with the pieces to blame and its facts to make one."""

    template: str
    rule: str = ""
    """The id of the rule to cite, or "" where that depends on the card."""

    def __call__(self, *pieces: str, rule: str = "", **facts: object) -> Refusal:
        return Refusal(self, rule or self.rule, pieces, facts)


class Refusal(Struct, frozen=True, gc=False):
    why: Reason
    rule: str
    pieces: tuple[str, ...]
    facts: Mapping[str, Any]

    @property
    def reason(self) -> str:
        return str(sentence(say(self.why.template, **self.facts)))


@dataclass(frozen=True, eq=False)
class EventType:
    kind: str
    """A name that is shared by the types of event that are shown and sounded alike."""
    template: str
    rule: str = ""
    """The id of the rule to cite, or "" where that depends on the card."""
    more: str = ""


class Event(Struct, Generic[S], frozen=True, gc=False):
    type: EventType
    rule: str
    pieces: tuple[str, ...]
    cause: str
    facts: Mapping[str, Any]
    state: S
    source: str = ""
    """The name of the card or rule behind the event. Several can share one `cause` piece."""

    @property
    def kind(self) -> str:
        return self.type.kind

    @property
    def clause(self) -> str:
        """What happened, worded to go inside another sentence."""
        return str(say(self.type.template, **self.facts))

    @property
    def text(self) -> str:
        return self.told(1)

    def told(self, times: int) -> str:
        """Returns the event's sentences, for when it has happened that many times."""
        first = say("{clause!c}{times:| (×#)}.", clause=self.clause, times=times)
        return str(join((first, say(self.type.more, **self.facts))))
