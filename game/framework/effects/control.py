"""Effects that depend on a condition or a count, and those that feed them (F27)."""

from __future__ import annotations

from typing import ClassVar

from game.framework import events, pieces
from game.framework.decks import Roll
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import YOU, Amount, Cause, Condition, Effect, Person, tell
from game.framework.state import Run

MOST_COUNTER = 999
MOST_REPEATS = 99


class If(Effect, frozen=True):
    """A conditional effect. It bars no action, since earlier effects can change its condition."""

    phrase = "if {condition} then {effect}"
    wording = "if {condition}, {effect}"
    is_simple = False
    condition: Condition
    effect: Effect

    def apply(self, run: Run, by: Cause) -> None:
        if self.condition.met(run.state, by.seat):
            run.push(self.effect.step(by))


class IfElse(If, frozen=True):
    phrase = "if {condition} then {effect} else {otherwise}"
    wording = "if {condition}, {effect}; otherwise {otherwise}"
    otherwise: Effect

    def text(self, person: Person = YOU) -> str:
        has_if = any(isinstance(part, If) for part in all_phrases(self.effect))
        return self.fill(self.wording, person, effect=self.effect.bracketed(person, has_if))

    def apply(self, run: Run, by: Cause) -> None:
        met = self.condition.met(run.state, by.seat)
        run.push((self.effect if met else self.otherwise).step(by))


class ForEach(Effect, frozen=True):
    phrase = "for each {count}: {effect}"
    wording = "for each {count}, {effect}"
    is_simple = False
    count: Amount
    effect: Effect

    def text(self, person: Person = YOU) -> str:
        effect = self.effect.bracketed(person, self.effect.is_series)
        return self.fill(self.wording, person, count=self.count.one(person), effect=effect)

    def apply(self, run: Run, by: Cause) -> None:
        times = min(MOST_REPEATS, self.count.value(run.state, by.seat))
        run.push(*[self.effect.step(by)] * times)


class RollDie(Effect, frozen=True):
    phrase = "roll the die"
    wording = "{who:roll|rolls} the die"

    def apply(self, run: Run, by: Cause) -> None:
        run.push(Roll(by.rule))


class AddToCounter(Effect, frozen=True):
    phrase = "add {n} to {counter}"
    wording = "{who:add|adds} {n} to {counter}"
    sign: ClassVar[int] = 1
    n: int
    counter: str

    def apply(self, run: Run, by: Cause) -> None:
        counters = run.state.counters
        value = max(0, min(MOST_COUNTER, counters[self.counter] + self.sign * self.n))
        if value != counters[self.counter]:
            run.set(counters={**counters, self.counter: value})
            tell(run, by, events.COUNTED, pieces.OBJECTIVE, counter=self.counter, value=value)


class TakeFromCounter(AddToCounter, frozen=True):
    phrase = "take {n} from {counter}"
    wording = "{who:take|takes} {n} from {counter}"
    sign = -1


class LoseGame(Effect, frozen=True):
    phrase = "lose the game"
    wording = "{who:lose|loses} the game"

    def apply(self, run: Run, by: Cause) -> None:
        run.set(result="lost")
        tell(run, by, events.LOST_OUTRIGHT, card=by.name or "A card")
