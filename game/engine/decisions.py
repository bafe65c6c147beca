"""What an agenda holds: steps that just happen, decisions for players, and chance."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct

from game.engine.menu import Menu, Option, Refusal
from game.engine.run import Run, S


class Step(Struct, Generic[S], frozen=True, gc=False):
    """Plain data for something still owed. It finds its targets when it reaches the top."""

    def perform(self, run: Run[S]) -> None:
        raise NotImplementedError

    def source(self) -> str:
        """The name of the card behind this step, if there is one."""
        return ""


class Decision(Step[S], frozen=True):
    """Blocks the agenda until it is answered. With no legal answer it is dropped."""

    always_asks: ClassVar[bool] = False
    """Otherwise a lone answer is taken without asking."""

    def kind(self) -> str:
        raise NotImplementedError

    def rule(self) -> str:
        raise NotImplementedError

    def decider(self, state: S) -> int:
        raise NotImplementedError

    def prompt(self, state: S) -> str:
        raise NotImplementedError

    def answers(self, state: S, menu: Menu) -> None:
        raise NotImplementedError

    def choose(self, run: Run[S], option: Option) -> None:
        if option.value is not None:
            run.push(option.value)

    def allows_free(self) -> bool:
        """Whether free actions can go ahead of this decision."""
        return False

    def unknown_action(self, state: S, said: str) -> Refusal:
        """The refusal for words that match no answer, legal or not."""
        return Refusal(self.rule(), '"{}" does not answer this: {}', (said, self.prompt(state)))


class Chance(Step[S], frozen=True):
    """A roll or a draw. Only the dealer knows how it will come out."""

    def stream(self) -> str:
        raise NotImplementedError

    def outcomes(self, state: S) -> Sequence[Any]:
        """Equally likely results; repeat one to weight it."""
        raise NotImplementedError

    def resolve(self, run: Run[S], outcome: Any) -> None:
        raise NotImplementedError
