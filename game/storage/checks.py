"""The small checks that a snapshot must pass. Each raises Invalid, naming the key."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from game.content import problems
from game.content.errors import Invalid, suggest
from game.content.problems import Problem
from game.content.section import shown


def holds(key: str, condition: object, otherwise: Problem) -> None:
    if not condition:
        raise Invalid(otherwise.under(key))


def within(key: str, values: Iterable[int | None], low: int, high: int) -> None:
    for value in values:
        if value is not None and not low <= value <= high:
            raise Invalid(problems.OUT_OF_RANGE(value=shown(value), low=low, high=high).under(key))


def known(key: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            problem = problems.UNKNOWN(value=shown(name), suggestion=suggest(name, among))
            raise Invalid(problem.under(key))


def counted(key: str, items: Collection[object], due: int) -> None:
    holds(key, len(items) == due, problems.WRONG_COUNT(count=len(items), due=due))


def distinct(key: str, items: Collection[object]) -> None:
    holds(key, len(set(items)) == len(items), problems.NOT_DISTINCT())
