"""The steps that wait: decisions for a player, and chance for the dealer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol

from msgspec.structs import replace

from game.engine.menu import Menu, Option
from game.engine.run import Run, S, Step


class Decision(Step[S], frozen=True):
    """Blocks the agenda until it is answered. With no legal answer it is dropped."""

    may_wait = True
    always_asks: ClassVar[bool] = False
    """Whether the decision is put to a player even when it has only one answer."""
    of_kind: ClassVar[str]
    under_rule: ClassVar[str]

    def kind(self) -> str:
        return self.of_kind

    def rule(self) -> str:
        return self.under_rule

    def decider(self, state: S) -> int:
        raise NotImplementedError

    def prompt(self, state: S) -> str:
        raise NotImplementedError

    def question(self, state: S) -> str:
        return f"{self.prompt(state)}."

    def answers(self, state: S, menu: Menu) -> None:
        raise NotImplementedError

    def choose(self, run: Run[S], option: Option) -> None:
        if option.value is not None:
            run.agenda.append(option.value)

    def allows_free(self) -> bool:
        return self.always_asks

    def take(self, run: Run[S], dealer: Dealer[S] | None) -> bool:
        self.answers(run.state, menu := Menu())
        if options := menu.options:
            if len(options) > 1 or self.always_asks:
                run.answers = menu
                return False
            self.choose(run, options[0])
        return True


class Chance(Step[S], frozen=True):
    """A roll or a draw. Only the dealer knows how it will come out."""

    may_wait = True
    of_stream: ClassVar[str]

    def stream(self) -> str:
        return self.of_stream

    def outcomes(self, state: S) -> Sequence[Any]:
        """Returns equally likely results, or none if only the dealer knows them."""
        return ()

    def resolve(self, run: Run[S], outcome: Any) -> None:
        raise NotImplementedError

    def take(self, run: Run[S], dealer: Dealer[S] | None) -> bool:
        if dealer is None:
            return False
        state, stream = run.state, self.stream()
        count = state.dealt.get(stream, 0)
        outcome = dealer.deal(state, self, count)
        run.outcomes.append(f"{stream}: {outcome}")
        run.state = replace(state, dealt={**state.dealt, stream: count + 1})
        self.resolve(run, outcome)
        return True


class Dealer(Protocol[S]):
    def deal(self, state: S, chance: Chance[S], count: int) -> Any:
        """Returns the outcome of the stream's `count`th use."""
