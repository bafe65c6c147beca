"""The families of phrase that cards are written in, and the steps that carry an effect out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import asdict

from game import engine
from game.engine import EventType, Menu, Option, Refusal
from game.engine.facts import Event, capital
from game.framework import events, pieces, refusals
from game.framework.table import Node, TableState
from game.framework.words import Quantity, slug, theirs

# The box holds phrases, so this module cannot know its type. Each phrase's own methods do.
State = TableState[Any]
Run = engine.Run[State]
Step = engine.Step[State]


class Cause(Struct, frozen=True, gc=False):
    """The explorer that an effect happens to, and the rule and card that it comes from."""

    seat: int
    rule: str
    name: str = ""
    piece: str = ""
    entered: tuple[tuple[int, int], ...] = ()
    """Each (seat, node) already entered in this chain. Its effects do not fire twice (F16)."""
    node: int | None = None
    """What "this node" means, if not the explorer's own."""

    def decider(self, state: State) -> int:
        """The active explorer answers for one who is unconscious."""
        return self.seat if state.explorers[self.seat].conscious else state.turn.seat


MOST_STEPS = 3_000
"""In one action, after which cards stop acting. Only an endless chain comes near it (F19)."""

_ONE = re.compile(r"\b(1 (?:material|node|space))s\b")


def _fill(template: str, parts: dict[str, Any]) -> str:
    # A phrase is spelled with the plural, which its wording must not have after a 1.
    return _ONE.sub(r"\1", template.format_map({**parts, "n": Quantity(parts.get("n", 0))}))


class Phrase(Struct, frozen=True):
    family: ClassVar[str]
    """What a message calls phrases of this kind."""
    phrase: ClassVar[str] = ""
    """How a level file spells it, if it can. Each {placeholder} fills the field of that name."""
    wording: ClassVar[str] = ""
    """How a card says it, if not as its phrase. {n:nodes} gives "1 node" or "2 nodes"."""
    wording_of_one: ClassVar[str] = ""
    """The same where `n` is 1, if that differs."""
    words: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """What may stand for a placeholder that is the phrase's own."""

    def text(self) -> str:
        """In lower case, and with no full stop."""
        parts = asdict(self)
        wording = (parts.get("n") == 1 and self.wording_of_one) or self.wording or self.phrase
        return _fill(wording, parts)

    def id(self) -> str:
        parts = {k: v.id() if isinstance(v, Phrase) else v for k, v in asdict(self).items()}
        return slug(self.phrase.format_map(parts))

    def __str__(self) -> str:
        return self.text()


class Effect(Phrase, frozen=True):
    family = "an effect"
    is_loose: ClassVar[bool] = False
    """Whether its text would run on into whatever follows it."""
    is_joined: ClassVar[bool] = False
    """Whether it is one effect and then another."""
    gives_insight: ClassVar[bool] = False
    reminder: ClassVar[str] = ""
    """Its wording on a card that has room for only a few words."""

    def grouped(self, joined: bool = False) -> str:
        """Its text inside another's, in brackets if they are needed to show where it ends."""
        return f"({self})" if self.is_loose or (joined and self.is_joined) else self.text()

    def gist(self) -> str:
        parts = {k: v.gist() if isinstance(v, Effect) else v for k, v in asdict(self).items()}
        return _fill(self.reminder or self.phrase, parts)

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
    question: ClassVar[str] = "{}"
    """How the prompt words it, with {} for its text."""

    def prompt(self, state: State, by: Cause) -> str:
        return self.question.format(self.text())

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        raise NotImplementedError

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        run.push(option.value)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        menu = Menu()
        self.answers(state, by, menu)
        return None if menu.options else self.impossible(state, by)

    def impossible(self, state: State, by: Cause) -> Refusal:
        return refusals.IMPOSSIBLE(explorer=state.explorers[by.seat], effect=theirs(self.text()))

    def step(self, by: Cause) -> Step:
        return Choose(self, by)


class Condition(Phrase, frozen=True):
    """Something that holds or does not: an action's need, an objective's goal, or an `if`."""

    family = "a condition"
    clause: ClassVar[str] = ""
    """How it reads after "if"."""

    def met(self, state: State, seat: int) -> bool:
        raise NotImplementedError

    def progress(self, state: State) -> tuple[int, int]:
        """How much is done, and how much there is to do. "You" is the active explorer."""
        return self.met(state, state.turn.seat), 1

    def places(self, state: State) -> list[int] | None:
        """The nodes on which it can be met, if it depends on the place."""
        return None

    def pieces(self, state: State) -> list[str]:
        """What it is about."""
        return [pieces.node(node) for node in self.places(state) or ()]

    def statement(self) -> str:
        return _fill(self.clause or self.phrase, asdict(self))

    def as_need(self) -> str:
        return f"that {self.statement()}"

    def as_goal(self) -> str:
        return self.statement()


class Need(Condition, frozen=True):
    """A condition whose text names something that must be present (F5)."""

    def statement(self) -> str:
        return super().statement() if self.clause else f"you have {self}"

    def as_need(self) -> str:
        return self.text()

    def as_deed(self) -> str:
        return f"have {self}"


class Goal(Condition, frozen=True):
    """A condition whose text is an instruction, and which counts its own progress (F18)."""

    def met(self, state: State, seat: int) -> bool:
        done, due = self.progress(state)
        return done >= due

    def statement(self) -> str:
        return super().statement() if self.clause else f'"{self}" is done'

    def as_goal(self) -> str:
        return self.text()


class Amount(Phrase, frozen=True):
    family = "something that can be counted"
    each: ClassVar[str]
    """How it reads after "for each"."""
    bounded: ClassVar[str] = "{count} is {bound} {n}"
    """How to say that it is at least, or at most, a number."""
    none: ClassVar[str] = ""
    """How to say that it is 0, if there is a better way."""

    def value(self, state: State, seat: int) -> int:
        raise NotImplementedError

    def is_within(self, bound: str, n: int) -> str:
        return _fill(self.bounded, {**asdict(self), "count": self, "bound": bound, "n": n})

    def is_zero(self) -> str:
        return _fill(self.none, asdict(self)) or f"{self} is 0"

    def one(self) -> str:
        return _fill(self.each, asdict(self))

    def pieces(self, state: State) -> list[str]:
        return []


class Nodes(Phrase, frozen=True):
    family = "a node or a group of nodes"

    @property
    def is_picked(self) -> bool:
        """Whether the player picks one of its members."""
        return False

    def members(self, state: State, by: Cause) -> list[Node]:
        raise NotImplementedError


class Modifier(Phrase, frozen=True):
    family = "a modifier"
    reaches_everyone: ClassVar[bool] = False
    """Whether, on a node, it applies also to those who are elsewhere."""

    def now(self, state: State, seat: int) -> Modifier | None:
        """What it comes to for this explorer."""
        return self


def phrases_in(*modules: ModuleType) -> tuple[type[Phrase], ...]:
    """Those that a level file can spell, in the order in which they are defined and tried."""
    return tuple(
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Phrase)
        if kind.phrase and kind.__module__ == module.__name__
    )


class Resolve(Step, frozen=True):
    effect: Effect
    by: Cause

    def perform(self, run: Run) -> None:
        if run.steps <= MOST_STEPS:
            self.effect.apply(run, self.by)
        else:
            _break_off(run, self.by)


class Choose(engine.Decision[State], frozen=True):
    effect: Choice
    by: Cause

    def kind(self) -> str:
        return self.effect.kind

    def rule(self) -> str:
        return self.by.rule

    def decider(self, state: State) -> int:
        return self.by.decider(state)

    def prompt(self, state: State) -> str:
        text = self.effect.prompt(state, self.by)
        return f"{self.by.name}: {text}" if self.by.name else capital(text)

    def answers(self, state: State, menu: Menu) -> None:
        self.effect.answers(state, self.by, menu)

    def choose(self, run: Run, option: Option) -> None:
        self.effect.choose(run, self.by, option)


def _break_off(run: Run, by: Cause) -> None:
    """Drops what cards have yet to do. The questions that the rules themselves ask stay."""
    run.agenda[:] = [
        step
        for step in run.agenda
        if not (isinstance(step, Resolve) or (isinstance(step, Choose) and step.effect.phrase))
    ]
    if not any(event.type is events.BROKEN_OFF for event in reversed(run.events)):
        tell(run, by, events.BROKEN_OFF, card=by.name or "A card")


def steps(effects: Iterable[Effect], by: Cause) -> list[Step]:
    return [effect.step(by) for effect in effects]


def first_block(state: State, effects: Iterable[Effect], by: Cause) -> Refusal | None:
    """Each effect is judged with the costs of those before it paid."""
    previous = None
    for effect in effects:
        if previous is not None:
            state = previous.paid(state, by)
        if refusal := effect.blocked(state, by):
            return refusal
        previous = effect
    return None


def unmet(state: State, needs: Iterable[Condition], by: Cause) -> Refusal | None:
    for need in needs:
        if not need.met(state, by.seat):
            return refusals.NEEDS(by.piece, card=by.name, need=need.as_need())
    return None


def tell(run: Run, by: Cause, type: EventType, *pieces: str, **facts: object) -> None:
    rule = type.rule or by.rule
    run.events.append(Event(type, rule, pieces, by.piece, facts, run.state, by.name))


class Announce(Step, frozen=True):
    """Tells that a card acts, and then takes its steps."""

    type: EventType
    by: Cause
    card: str
    then: tuple[Step, ...] = ()

    def perform(self, run: Run) -> None:
        if run.steps > MOST_STEPS:
            _break_off(run, self.by)
            return
        explorer = run.state.explorers[self.by.seat]
        tell(run, self.by, self.type, self.by.piece, card=self.card, explorer=explorer)
        run.push(*self.then)
