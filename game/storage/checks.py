"""The small checks from which a snapshot's soundness is judged. Each yields any problems."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from game.content import problems
from game.content.errors import suggest
from game.content.problems import Problem, ProblemType
from game.content.section import shown

Problems = Iterator[Problem]


def holds(key: str, condition: bool, otherwise: ProblemType) -> Problems:
    if not condition:
        yield otherwise().under(key)


def within(key: str, values: Iterable[int | None], low: int, high: int) -> Problems:
    for value in values:
        if value is not None and not low <= value <= high:
            yield problems.OUT_OF_RANGE(value=shown(value), low=low, high=high).under(key)


def known(key: str, names: Iterable[str], among: Collection[str]) -> Problems:
    for name in names:
        if name not in among:
            yield problems.UNKNOWN(value=shown(name), suggestion=suggest(name, among)).under(key)


def counted(key: str, items: Collection[object], due: int) -> Problems:
    if len(items) != due:
        yield problems.WRONG_COUNT(count=len(items), due=due).under(key)


def distinct(key: str, items: Collection[object]) -> Problems:
    return holds(key, len(set(items)) == len(items), problems.NOT_DISTINCT)
