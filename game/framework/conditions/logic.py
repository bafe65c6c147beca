"""Conditions made of other conditions, or of a count and a number."""

from __future__ import annotations

from game.engine.templates import say
from game.framework.conditions.counts import Counter, LyingHere
from game.framework.conditions.needs import AtNode, Company
from game.framework.phrases import YOU, Amount, Condition, Need, Person
from game.framework.state import State


class Pair(Condition, frozen=True):
    left: Condition
    right: Condition

    def pieces(self, state: State) -> list[str]:
        return self.left.pieces(state) + self.right.pieces(state)


class Or(Pair, frozen=True):
    phrase = "{left} or {right}"

    def statement(self, person: Person = YOU) -> str:
        if person.no:
            return And(Not(self.left), Not(self.right)).statement(person._replace(no=False))
        return self.fill("{left} or {right}", person)

    def as_goal(self) -> str:
        return say("{left}, or {right}", left=self.left.as_goal(), right=self.right.as_goal())

    def as_need(self) -> str:
        return say("either {left} or {right}", left=self.left.as_need(), right=self.right.as_need())

    def met(self, state: State, seat: int) -> bool:
        return self.left.met(state, seat) or self.right.met(state, seat)


def _side(condition: Condition, person: Person) -> str:
    """Words one side of an "and", in brackets if it has an "or" of its own."""
    is_denied, inner = False, condition
    while isinstance(inner, Not):
        is_denied, inner = not is_denied, inner.condition
    has_or = isinstance(inner, Or) and not is_denied
    return say("{has_or:{side}|({side})}", has_or=has_or, side=condition.statement(person))


class And(Pair, frozen=True):
    phrase = "{left} and {right}"

    def statement(self, person: Person = YOU) -> str:
        left, right = (_side(side, Person(they=person.they)) for side in (self.left, self.right))
        both = say("{left} and {right}", left=left, right=right)
        return say("{no:{both}|it is not so that ({both})}", no=person.no, both=both)

    def as_goal(self) -> str:
        left, right = self.left, self.right
        if isinstance(left, AtNode) and isinstance(right, Company):
            return left.fill("bring {n:# explorer|# explorers} to {node}", n=right.n)
        if isinstance(left, Need) and isinstance(right, Need):
            return say("{left} and {right}", left=left.as_deed(), right=right.as_deed())
        return self.statement()

    def met(self, state: State, seat: int) -> bool:
        return self.left.met(state, seat) and self.right.met(state, seat)


class Not(Condition, frozen=True):
    phrase = "not {condition}"
    condition: Condition

    def statement(self, person: Person = YOU) -> str:
        return self.condition.statement(person._replace(no=not person.no))

    def met(self, state: State, seat: int) -> bool:
        return not self.condition.met(state, seat)


class Comparison(Condition, frozen=True):
    count: Amount

    def pieces(self, state: State) -> list[str]:
        return self.count.pieces(state)


class AtLeast(Comparison, frozen=True):
    phrase = "{count} at least {n}"
    n: int

    def statement(self, person: Person = YOU) -> str:
        return self.count.is_within(self.n, person, most=False)

    def as_need(self) -> str:
        if isinstance(self.count, LyingHere):
            return self.count.fill("{amount} on your node", n=self.n)
        return super().as_need()

    def as_goal(self) -> str:
        is_counter = isinstance(self.count, Counter)
        return self.fill("raise {count} to {n}") if is_counter else self.statement()

    def met(self, state: State, seat: int) -> bool:
        return self.count.value(state, seat) >= self.n

    def progress(self, state: State) -> tuple[int, int]:
        return self.count.value(state, state.turn.seat), self.n


class AtMost(Comparison, frozen=True):
    phrase = "{count} at most {n}"
    n: int

    def statement(self, person: Person = YOU) -> str:
        return self.count.is_within(self.n, person, most=True)

    def met(self, state: State, seat: int) -> bool:
        return self.count.value(state, seat) <= self.n


class Exactly(Comparison, frozen=True):
    phrase = "{count} is {n}"
    clause = "{count} {no:is|is not} {n}"
    n: int

    def met(self, state: State, seat: int) -> bool:
        return self.count.value(state, seat) == self.n


class Zero(Comparison, frozen=True):
    phrase = "no {count}"
    keywords = "is 0"

    def statement(self, person: Person = YOU) -> str:
        if person.no:
            return self.count.is_within(1, person._replace(no=False), most=False)
        return self.count.fill(self.count.none, person, count=self.count.text(person))

    def met(self, state: State, seat: int) -> bool:
        return not self.count.value(state, seat)
