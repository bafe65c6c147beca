"""Conditions made of other conditions, or of a count and a number."""

from __future__ import annotations

from game.framework.conditions.counts import Counter, LyingHere
from game.framework.conditions.goals import the
from game.framework.conditions.needs import AtNode, Company
from game.framework.phrases import Amount, Condition, Need
from game.framework.state import State
from game.framework.words import amount

_NEGATIONS = (
    (" is ", " is not "),
    (" are ", " are not "),
    (" has ", " does not have "),
    ("you have ", "you do not have "),
)


class Pair(Condition, frozen=True):
    left: Condition
    right: Condition

    def pieces(self, state: State) -> list[str]:
        return self.left.pieces(state) + self.right.pieces(state)


class Or(Pair, frozen=True):
    phrase = "{left} or {right}"

    def statement(self) -> str:
        return f"{self.left.statement()} or {self.right.statement()}"

    def as_goal(self) -> str:
        return f"{self.left.as_goal()}, or {self.right.as_goal()}"

    def as_need(self) -> str:
        return f"either {self.left.as_need()} or {self.right.as_need()}"

    def met(self, state: State, seat: int) -> bool:
        return self.left.met(state, seat) or self.right.met(state, seat)


class And(Pair, frozen=True):
    phrase = "{left} and {right}"

    def statement(self) -> str:
        sides = (self.left, self.right)
        return " and ".join(f"({s.statement()})" if type(s) is Or else s.statement() for s in sides)

    def as_goal(self) -> str:
        if isinstance(self.left, AtNode) and isinstance(self.right, Company):
            return f"bring {amount(self.right.n, 'explorers')} to {the(self.left.node)}"
        if isinstance(self.left, Need) and isinstance(self.right, Need):
            return f"{self.left.as_deed()} and {self.right.as_deed()}"
        return self.statement()

    def met(self, state: State, seat: int) -> bool:
        return self.left.met(state, seat) and self.right.met(state, seat)


class Not(Condition, frozen=True):
    phrase = "not {condition}"
    condition: Condition

    def statement(self) -> str:
        if isinstance(either := self.condition, Or):
            return And(Not(either.left), Not(either.right)).statement()
        if isinstance(self.condition, Zero):
            return AtLeast(self.condition.count, 1).statement()
        said = self.condition.statement()
        if not isinstance(self.condition, Pair | Not):
            for verb, negated in _NEGATIONS:
                if verb in said:
                    return said.replace(verb, negated, 1)
        return f"it is not so that ({said})"

    def met(self, state: State, seat: int) -> bool:
        return not self.condition.met(state, seat)


class Comparison(Condition, frozen=True):
    count: Amount

    def pieces(self, state: State) -> list[str]:
        return self.count.pieces(state)


class AtLeast(Comparison, frozen=True):
    phrase = "{count} at least {n}"
    n: int

    def statement(self) -> str:
        return self.count.is_within("at least", self.n)

    def as_need(self) -> str:
        if isinstance(self.count, LyingHere):
            return f"{amount(self.n, self.count.loose)} on your node"
        return super().as_need()

    def as_goal(self) -> str:
        is_counter = isinstance(self.count, Counter)
        return f"raise {self.count} to {self.n}" if is_counter else self.statement()

    def met(self, state: State, seat: int) -> bool:
        return self.count.value(state, seat) >= self.n

    def progress(self, state: State) -> tuple[int, int]:
        return self.count.value(state, state.turn.seat), self.n


class AtMost(Comparison, frozen=True):
    phrase = "{count} at most {n}"
    n: int

    def statement(self) -> str:
        return self.count.is_within("at most", self.n)

    def met(self, state: State, seat: int) -> bool:
        return self.count.value(state, seat) <= self.n


class Exactly(Comparison, frozen=True):
    phrase = "{count} is {n}"
    n: int

    def met(self, state: State, seat: int) -> bool:
        return self.count.value(state, seat) == self.n


class Zero(Comparison, frozen=True):
    phrase = "no {count}"

    def statement(self) -> str:
        return self.count.is_zero()

    def met(self, state: State, seat: int) -> bool:
        return not self.count.value(state, seat)
