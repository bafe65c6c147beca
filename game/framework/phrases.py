"""The families of phrase that cards are written in, and the steps that carry an effect out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import ModuleType
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from game import engine
from game.engine import EventType, Menu, Option, Refusal
from game.engine.facts import Event
from game.engine.templates import Subject, as_heading, say
from game.framework import events, pieces, refusals
from game.framework.table import Node, TableState
from game.framework.words import WORDS, amount, node_name, slug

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


MOST_STEPS = 3_000
"""The steps in one action after which cards stop acting, to end an endless chain (F19)."""


class Person(NamedTuple):
    """Whom a phrase is said about. By default it tells the reader what to do."""

    who: Subject = Subject()
    they: bool = False
    """Whether it is about someone other than the reader."""
    no: bool = False
    """Whether a condition is denied."""

    @property
    def restated(self) -> Person:
        """This person with a pronoun as the subject, for a clause after one about others."""
        return Person(Subject(say("{they:you|they}", they=self.they)), self.they)


YOU, THEM = Person(), Person(they=True)
_ID_FIELDS = ("cube", "discipline", "resource", "loose", "measure", "side")


class Phrase(Struct, frozen=True, cache_hash=True):
    """A part of a card's rule. Its spelling in a file, its id and its text are independent."""

    family: ClassVar[str]
    """What a message calls phrases of this kind."""
    phrase: ClassVar[str] = ""
    """How a level file spells it, if it can. Each {placeholder} fills the field of that name."""
    words: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """What may stand for each placeholder that is the phrase's own."""
    among: ClassVar[Mapping[str, str]] = {}
    """For a placeholder that takes only some of its usual names, the list that they are in."""
    wording: ClassVar[str] = ""
    """The template of its text. The facts are its fields, those of a `Person`, and `amount`."""
    terms: ClassVar[Mapping[str, str]] = {}
    """The template of each of its `words` that a card does not print as it is spelled."""
    keywords: ClassVar[str] = ""
    """Other words by which an author may look for it, such as print's. Any verb comes first."""

    def text(self, person: Person = YOU) -> str:
        return _filled(self, self.wording, person)

    def fill(self, template: str, person: Person = YOU, **more: object) -> str:
        facts = {**person._asdict(), **asdict(self), **more}
        if "n" in facts and (resource := facts.get("resource") or facts.get("loose")):
            facts["amount"] = amount(facts["n"], resource)
        for name, value in asdict(self).items():
            if name in more:
                continue
            if isinstance(value, Condition):
                facts[name] = value.statement(Person(they=person.they))
            elif isinstance(value, Phrase):
                facts[name] = value.text(person)
            elif name == "node":
                facts[name] = node_name(value)
            elif name in self.words and value in self.terms:
                facts[name] = say(self.terms[value], they=person.they)
            elif name in _ID_FIELDS:
                facts[name] = WORDS.get(value, value)
        return say(template, **facts)

    def spelling(self) -> str:
        """Returns the phrase as a level file spells it."""
        parts = {k: v.spelling() if isinstance(v, Phrase) else v for k, v in asdict(self).items()}
        return self.phrase.format_map(parts)

    def id(self) -> str:
        """Returns the word by which a `pick` action names it."""
        return _id(self)

    def __str__(self) -> str:
        return self.text()


@lru_cache(maxsize=2048)
def _filled(phrase: Phrase, template: str, person: Person) -> str:
    return phrase.fill(template, person)


@lru_cache(maxsize=1024)
def _id(phrase: Phrase) -> str:
    return slug(phrase.spelling())


class Effect(Phrase, frozen=True):
    family = "an effect"
    is_simple: ClassVar[bool] = True
    """False if it is made of other effects, so that a reader may need to see where it ends."""
    is_series: ClassVar[bool] = False
    """Whether it lists other effects, with "and" or "or"."""
    is_sentence: ClassVar[bool] = False
    """Whether its text is whole sentences, which bring their own capitals and stops."""
    gives_insight: ClassVar[bool] = False

    @property
    def takes_subject(self) -> bool:
        """Whether its text has a place for whoever does it, as "a crewmate gains trust" has."""
        return "{who:" in self.wording

    def bracketed(self, person: Person, is_needed: bool) -> str:
        return say("({effect})", effect=self.text(person)) if is_needed else self.text(person)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        """Returns why the effect cannot be carried out in full, which bars its action (F5)."""
        return None

    @property
    def can_be_blocked(self) -> bool:
        """False if `blocked` need never be asked."""
        return type(self).blocked is not Effect.blocked

    def paid(self, state: State, by: Cause) -> State:
        """Returns the state with this effect's cost paid, for judging the effects after it."""
        return state

    def apply(self, run: Run, by: Cause) -> None:
        """Does as much of the effect as can be done (F19)."""
        raise NotImplementedError

    def step(self, by: Cause) -> Step:
        return Resolve(self, by)


class Choice(Effect, frozen=True):
    kind: ClassVar[str]
    question: ClassVar[str] = "{effect}"
    """The template of its prompt, in which `effect` is its text."""
    lack: ClassVar[str] = "Nothing to act on"
    """What is missing when it has no answer, in the few words that a well has room for."""

    def prompt(self, state: State, by: Cause) -> str:
        return say(self.question, effect=self.text())

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        raise NotImplementedError

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        run.push(option.value)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        menu = Menu()
        self.answers(state, by, menu)
        return None if menu.options else self.impossible(state, by)

    def impossible(self, state: State, by: Cause) -> Refusal:
        explorer = state.explorers[by.seat]
        return refusals.IMPOSSIBLE(explorer=explorer, effect=self.text(THEM), lack=self.lack)

    def step(self, by: Cause) -> Step:
        return Choose(by, self)


class Condition(Phrase, frozen=True):
    """Something that holds or does not: an action's need, an objective's goal, or an `if`."""

    family = "a condition"
    clause: ClassVar[str] = ""
    """The template for after "if". It declares how it is denied, as in {no:is|is not}."""

    def text(self, person: Person = YOU) -> str:
        return super().text(person) if self.wording else self.statement(person)

    def met(self, state: State, seat: int) -> bool:
        raise NotImplementedError

    def progress(self, state: State) -> tuple[int, int]:
        """Returns how much is done and how much there is to do. "You" is the active explorer."""
        return self.met(state, state.turn.seat), 1

    def places(self, state: State) -> list[int] | None:
        """Returns the nodes on which the condition can be met, if it depends on the place."""
        return None

    def pieces(self, state: State) -> list[str]:
        """Returns the pieces that the condition is about."""
        return [pieces.node(node) for node in self.places(state) or ()]

    def statement(self, person: Person = YOU) -> str:
        text = self.fill(self.wording, Person(they=person.they))
        return self.fill(self.clause, person, text=text)

    def as_need(self) -> str:
        return say("that {statement}", statement=self.statement())

    def as_check(self) -> str:
        """Returns the need as a line of a checklist, to go beside a tick or a cross."""
        if (need := self.as_need()) != Condition.as_need(self):
            return need
        return say("only if {statement}", statement=self.statement())

    def as_goal(self) -> str:
        return self.statement()


class Need(Condition, frozen=True):
    """A condition whose text names something that must be present (F5)."""

    clause = "{they:you|they} {no:have|do not have} {text}"

    def as_need(self) -> str:
        return self.text()

    def as_deed(self) -> str:
        return say("have {need}", need=self.text())


class Goal(Condition, frozen=True):
    """A condition whose text is an instruction, and which counts its own progress (F18)."""

    clause = '"{text}" {no:is|is not} done'

    def met(self, state: State, seat: int) -> bool:
        done, due = self.progress(state)
        return done >= due

    def as_goal(self) -> str:
        return self.text()


class Amount(Phrase, frozen=True):
    family = "something that can be counted"
    each: ClassVar[str]
    """The template for after "for each"."""
    bounded: ClassVar[str] = "{count} {no:is|is not} {most:at least|at most} {n}"
    """The template for comparing it with a number."""
    none: ClassVar[str] = "{count} is 0"

    def value(self, state: State, seat: int) -> int:
        raise NotImplementedError

    def is_within(self, n: int, person: Person, most: bool) -> str:
        return self.fill(self.bounded, person, count=self.text(person), n=n, most=most)

    def one(self, person: Person = YOU) -> str:
        return self.fill(self.each, person)

    def pieces(self, state: State) -> list[str]:
        return []


class Nodes(Phrase, frozen=True):
    family = "a node or a group of nodes"

    @property
    def is_picked(self) -> bool:
        return False

    def members(self, state: State, by: Cause) -> list[Node]:
        raise NotImplementedError


class Modifier(Phrase, frozen=True):
    family = "a modifier"
    reaches_everyone: ClassVar[bool] = False
    """Whether, on a node, it applies also to those who are elsewhere."""

    def now(self, state: State, seat: int) -> Modifier | None:
        """Returns the modifier that applies to this explorer now, if any does."""
        return self


def phrases_in(*modules: ModuleType) -> tuple[type[Phrase], ...]:
    """Returns the modules' phrases that a level can spell, in the order in which they are tried."""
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


class CardDecision(engine.Decision[State], frozen=True):
    """A question that a card puts to the explorer whom it affects."""

    by: Cause

    def rule(self) -> str:
        return self.by.rule

    def decider(self, state: State) -> int:
        """Returns the explorer's seat or, if they are unconscious, the active explorer's."""
        return self.by.seat if state.explorers[self.by.seat].conscious else state.turn.seat


class Choose(CardDecision, frozen=True):
    effect: Choice

    def kind(self) -> str:
        return self.effect.kind

    def prompt(self, state: State) -> str:
        text = self.effect.prompt(state, self.by)
        return f"{self.by.name}: {text}" if self.by.name else str(as_heading(text))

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
    """Returns the first effect's refusal, judging each with the costs of those before it paid."""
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
            return lacking(need, by.piece, by.name)
    return None


@lru_cache(maxsize=1024)
def lacking(need: Condition | str, piece: str, card: str) -> Refusal:
    return refusals.NEEDS(piece, card=card, need=need if isinstance(need, str) else need.as_need())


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
