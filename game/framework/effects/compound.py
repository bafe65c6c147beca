"""Effects made of effects: for whom, one or another, if able, may."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import cast

from msgspec.structs import astuple, replace

from game.engine import Menu, Option, Reason, Refusal
from game.engine.templates import Subject, as_heading, join, say
from game.framework import refusals, verbs
from game.framework.effects.control import If
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import (
    THEM,
    YOU,
    Cause,
    Choice,
    Effect,
    Person,
    first_block,
    lacking,
    steps,
)
from game.framework.state import Explorer, Run, State

ONE = ("any explorer", "a crewmate", "a local crewmate", "a local explorer", "an explorer by LUNA")
ALL = ("everyone", "everyone here", "everyone by LUNA", "every crewmate")
ONE_OF = dict(zip(ALL, ("any explorer", "a local explorer", ONE[-1], "a crewmate"), strict=True))
_OTHERS = frozenset(("a crewmate", "a local crewmate", "every crewmate"))
_LOCAL = frozenset(("a local crewmate", "a local explorer", "everyone here"))
_BY_LUNA = frozenset(("an explorer by LUNA", "everyone by LUNA"))
_MAY_BE_NOBODY = ("a local crewmate", "an explorer by LUNA")


def _outside(state: State, who: str, by: Cause, explorer: Explorer) -> Reason | None:
    """Returns why an explorer is not among `who`."""
    if explorer.seat == by.seat and who in _OTHERS:
        return refusals.NOT_A_CREWMATE
    if who in _LOCAL and explorer.node != state.explorers[by.seat].node:
        return refusals.NOT_LOCAL
    if who in _BY_LUNA and explorer.node not in state.box.planet.luna_nodes(state):
        return refusals.NOT_BY_LUNA
    return None


class ForWhom(Effect, frozen=True):
    """An effect whose two fields are the words for some explorers, and what happens to them."""

    is_simple = False

    def text(self, person: Person = YOU) -> str:
        """Returns, for example, "a crewmate gains an insight" or "for a crewmate, time +1"."""
        who, effect = cast("tuple[str, Effect]", astuple(self))
        who = self.terms.get(who, who)
        named = Person(Subject(who, is_singular=True), they=True)
        if effect.takes_subject:
            return effect.text(named)
        if type(effect) is If and effect.effect.is_simple and effect.effect.takes_subject:
            return effect.fill("{effect} if {condition}", named)
        return say(
            "for {who}, {effect}", who=who, effect=effect.bracketed(THEM.restated, effect.is_series)
        )


class ForOne(ForWhom, Choice, frozen=True):
    phrase = "{one}: {effect}"
    words = {"one": ONE}
    kind = "explorer"
    question = "{effect}; pick who"
    one: str
    effect: Effect

    @property
    def can_be_blocked(self) -> bool:
        return self.one in _MAY_BE_NOBODY or self.effect.can_be_blocked

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        nearest = None
        for explorer in state.explorers:
            if _outside(state, self.one, by, explorer) is None:
                nearest = self.effect.blocked(state, replace(by, seat=explorer.seat))
                if nearest is None:
                    return None
        return nearest or lacking(self.one, by.piece, by.name)

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for explorer in state.crew():
            picked = replace(by, seat=explorer.seat)
            option = Option(verbs.CHOOSE(explorer.name), self.effect.step(picked), explorer.piece)
            if not (why := _outside(state, self.one, by, explorer)):
                menu.add(option, self.effect.blocked(state, picked))
            elif menu.wide:
                menu.add(option, why(explorer.piece, rule=by.rule, explorer=explorer))


class ForAll(ForWhom, frozen=True):
    phrase = "{all}: {effect}"
    words = {"all": ALL}
    all: str
    effect: Effect

    def members(self, state: State, by: Cause) -> list[Explorer]:
        return [e for e in state.crew() if _outside(state, self.all, by, e) is None]

    def apply(self, run: Run, by: Cause) -> None:
        crew = self.members(run.state, by)
        run.push(*[self.effect.step(replace(by, seat=explorer.seat)) for explorer in crew])


def _series(parts: Sequence[Effect], person: Person) -> list[str]:
    """Words the parts of an "and" or an "or", so that each says plainly whom it is about."""
    texts = []
    for part in parts:
        is_short = isinstance(part, ForWhom) and astuple(part)[1].is_simple
        texts.append(part.bracketed(person, not (part.is_simple or is_short or type(part) is Both)))
        if any(isinstance(inner, ForWhom) for inner in all_phrases(part)):
            person = person.restated
        elif person.who.is_singular:
            person = person._replace(who=Subject(is_singular=True))
    return texts


def _share_subject(parts: Iterable[Effect]) -> bool:
    return all(part.takes_subject and (part.is_simple or type(part) is Both) for part in parts)


class Both(Effect, frozen=True):
    phrase = "{first} and {second}"
    is_simple, is_series = False, True
    first: Effect
    second: Effect

    @property
    def takes_subject(self) -> bool:
        return _share_subject(astuple(self))

    def text(self, person: Person = YOU) -> str:
        first, second = _series(astuple(self), person)
        is_apart = isinstance(self.first, ForWhom)
        return say("{first}{apart:|,} and {second}", first=first, second=second, apart=is_apart)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return first_block(state, (self.first, self.second), by)

    def paid(self, state: State, by: Cause) -> State:
        return self.second.paid(self.first.paid(state, by), by)

    def apply(self, run: Run, by: Cause) -> None:
        run.push(*steps((self.first, self.second), by))


class IfAble(Effect, frozen=True):
    phrase = "{effect} if able"
    is_simple = False
    effect: Effect

    @property
    def takes_subject(self) -> bool:
        return self.effect.is_simple and self.effect.takes_subject

    def text(self, person: Person = YOU) -> str:
        return self.fill(
            "{effect}, if able" if self.effect.is_simple else "if able, {effect}", person
        )

    def apply(self, run: Run, by: Cause) -> None:
        if self.effect.blocked(run.state, by) is None:
            run.push(self.effect.step(by))


@lru_cache(maxsize=512)
def _label(branch: Effect) -> str:
    return str(as_heading(branch.text()))


class Branching(Choice, frozen=True):
    """Lists a branch's own answers where it can, so one gesture picks the branch and answer."""

    def branches(self) -> tuple[Effect, ...]:
        return astuple(self)

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        inlined: set[str] = set()
        picks: list[str] = []
        for branch in self.branches():
            refusal = branch.blocked(state, by)
            inner = Menu(menu.wide)
            if isinstance(branch, Choice) and branch.kind not in inlined:
                inlined.add(branch.kind)
                branch.answers(state, by, inner)
            for option, why in inner.refused:
                menu.add(replace(option, value=(branch, option)), why)
            # A lone answer with no piece, such as a payment, would not show which branch it is.
            if refusal is None and (inner.options[1:] or any(o.piece for o in inner.options)):
                for option in inner.options:
                    menu.add(replace(option, value=(branch, option)))
            else:
                picks.append(branch.id())
                # "share +1 focus" and "share -1 focus" have one id, so a repeat gets a number.
                nth = picks.count(picks[-1])
                pick = verbs.PICK(f"{picks[-1]}-{nth}" if nth > 1 else picks[-1])
                menu.add(Option(pick, (branch, None), label=_label(branch)), refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        branch, inner = option.value
        if inner is not None:
            branch.choose(run, by, inner)
        elif branch is not None:
            run.push(branch.step(by))


class Either(Branching, frozen=True):
    phrase = "{first} or {second}"
    kind = "either"
    is_simple, is_series = False, True
    first: Effect
    second: Effect

    @property
    def takes_subject(self) -> bool:
        return _share_subject(self.branches())

    def text(self, person: Person = YOU) -> str:
        return join(_series(self.branches(), person), ", or ")

    def branches(self) -> tuple[Effect, ...]:
        rest = self.second.branches() if isinstance(self.second, Either) else (self.second,)
        return (self.first, *rest)

    @property
    def can_be_blocked(self) -> bool:
        return self.first.can_be_blocked and self.second.can_be_blocked

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        refusal = self.first.blocked(state, by)
        return refusal if refusal and self.second.blocked(state, by) else None

    def paid(self, state: State, by: Cause) -> State:
        possible = [branch for branch in self.branches() if not branch.blocked(state, by)]
        return possible[0].paid(state, by) if len(possible) == 1 else state


class May(Branching, frozen=True):
    phrase = "may {effect}"
    kind = "may"
    is_simple = False
    blocked = Effect.blocked
    effect: Effect

    @property
    def takes_subject(self) -> bool:
        return self.effect.takes_subject and not isinstance(self.effect, May)

    def text(self, person: Person = YOU) -> str:
        if not self.takes_subject:
            return self.fill("if {they:you|they} wish, {effect}", person)
        effect = self.effect.text(Person(they=person.they))
        who = person.who if person.who.words else person.restated.who
        return say("{who:may|may} {effect}", who=who, effect=effect)

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        super().answers(state, by, menu)
        menu.add(Option(verbs.DECLINE(), (None, None), label="Decline"))
