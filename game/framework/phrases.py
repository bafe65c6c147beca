"""The three kinds of phrase that cards are written in: effects, needs and goals."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec import Struct

from game.engine import Menu, Option, Refusal
from game.framework.state import Decision, Run, State, Step
from game.framework.words import capital, theirs


class Cause(Struct, frozen=True, gc=False):
    """For whom an effect happens, and on whose authority."""

    seat: int
    rule: str
    name: str = ""
    piece: str = ""
    entered: tuple[tuple[int, int], ...] = ()
    """The (seat, node) entries of this chain of placements, which don't fire again (F16)."""


class Phrase(Struct, frozen=True):
    phrase: ClassVar[str]
    """How a level file spells it. Each {placeholder} fills the field of that name."""
    words: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """What may stand for a placeholder that is the phrase's own."""

    def text(self) -> str:
        """How a card says it, in lower case and with no full stop."""
        return self.phrase.format_map(
            {name: getattr(self, name) for name in self.__struct_fields__}
        )


class Effect(Phrase, frozen=True):
    def gist(self) -> str:
        """A reminder in a few words, for a card with no room for its text."""
        parts = {name: getattr(self, name) for name in self.__struct_fields__}
        return self.phrase.format_map(
            {
                name: part.gist() if isinstance(part, Effect) else part
                for name, part in parts.items()
            }
        )

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        """Why it cannot be carried out in full, which bars an action that has it (F5)."""
        return None

    def paid(self, state: State, by: Cause) -> State:
        """The state less this effect's cost, against which the effects after it are judged."""
        return state

    def apply(self, run: Run, by: Cause) -> None:
        """Do as much of it as can be done (F19)."""
        raise NotImplementedError

    def step(self, by: Cause) -> Step:
        return Resolve(self, by)


class Choice(Effect, frozen=True):
    """An effect that a player has a say in."""

    kind: ClassVar[str]

    def prompt(self, state: State, by: Cause) -> str:
        return self.text()

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        raise NotImplementedError

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        raise NotImplementedError

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        menu = Menu()
        self.answers(state, by, menu)
        return None if menu.options else self.impossible(state, by)

    def impossible(self, state: State, by: Cause) -> Refusal:
        args = (state.explorers[by.seat].name, theirs(self.text()))
        return Refusal("F5", "{} has no way to {}", args)

    def step(self, by: Cause) -> Step:
        return Choose(self, by)


class Need(Phrase, frozen=True):
    """Something that must be present for an action (F5)."""

    def met(self, state: State, seat: int) -> bool:
        raise NotImplementedError

    def places(self, state: State) -> list[int] | None:
        """The nodes on which it can be met, if it depends on the place."""
        return None


class Goal(Phrase, frozen=True):
    """A condition of an objective (F18)."""

    def progress(self, state: State) -> tuple[int, int]:
        """How much is done, and how much there is to do."""
        raise NotImplementedError

    def pieces(self, state: State) -> list[str]:
        return []


class Resolve(Step, frozen=True):
    effect: Effect
    by: Cause

    def perform(self, run: Run) -> None:
        self.effect.apply(run, self.by)

    def source(self) -> str:
        return self.by.name


class Choose(Decision, frozen=True):
    effect: Choice
    by: Cause

    def kind(self) -> str:
        return self.effect.kind

    def rule(self) -> str:
        return self.by.rule

    def source(self) -> str:
        return self.by.name

    def decider(self, state: State) -> int:
        return self.by.seat if state.explorers[self.by.seat].conscious else state.turn.seat

    def prompt(self, state: State) -> str:
        text = self.effect.prompt(state, self.by)
        return f"{self.by.name}: {text}" if self.by.name else capital(text)

    def answers(self, state: State, menu: Menu) -> None:
        self.effect.answers(state, self.by, menu)

    def choose(self, run: Run, option: Option) -> None:
        self.effect.choose(run, self.by, option)


def steps(effects: Iterable[Effect], by: Cause) -> list[Step]:
    return [effect.step(by) for effect in effects]


def first_block(state: State, effects: Iterable[Effect], by: Cause) -> Refusal | None:
    for effect in effects:
        refusal = effect.blocked(state, by)
        if refusal is not None:
            return refusal
        state = effect.paid(state, by)
    return None


def unmet(state: State, needs: Iterable[Need], by: Cause) -> Refusal | None:
    for need in needs:
        if not need.met(state, by.seat):
            return Refusal("F5", "{} needs {}", (by.name, Said(need)), (by.piece,))
    return None


class Said(Struct, frozen=True):
    """A phrase's text, for a refusal that may never be read."""

    phrase: Phrase

    def __str__(self) -> str:
        return self.phrase.text()


def tell(run: Run, by: Cause, kind: str, text: str, *pieces: str) -> None:
    run.tell(kind, by.rule, capital(text), *pieces, cause=by.piece)


class Announce(Step, frozen=True):
    kind: str
    by: Cause
    text: str

    def perform(self, run: Run) -> None:
        tell(run, self.by, self.kind, self.text, self.by.piece)
