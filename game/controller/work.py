"""Calculations that pause after each small step, so that they can be spread over frames."""

from __future__ import annotations

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]

_SLICE = 28
"""The steps that one frame can afford. A step takes about as long as one action of the rules."""


def finish(work: Work[T]) -> T:
    """Does all that is left of a calculation at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


class Paced(Generic[T]):
    """A calculation that is done a slice at a time. The first slice is done at once."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.result: T | None = None
        self.advance()

    def advance(self) -> bool:
        """Does the next slice, and returns whether there was any work left."""
        if self.result is not None:
            return False
        try:
            for _ in range(_SLICE):
                next(self._work)
        except StopIteration as done:
            self.result = done.value
        return True
