"""The steps that wait: decisions for a player, and chance for the dealer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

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


class Asking(NamedTuple):
    """How to ask for the outcome of a chance that the players have dealt themselves."""

    prompt: str
    kind: str = ""
    """The kind of card that the answers name, if they name one."""
    piece: str = ""
    """The piece on the table that the question is about."""
    seat: int | None = None
    """The seat that it happens to, if that need not be the active one."""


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

    def possible(self, state: S) -> Sequence[Any]:
        """Returns every result that real components could give, however they have been handled."""
        return self.outcomes(state)

    def parts(self, outcome: Any) -> tuple[str, ...]:
        """Returns the names by which the players give an outcome, one question for each."""
        return (str(outcome),)

    def asking(self, state: S, said: tuple[str, ...]) -> Asking:
        """Returns how to ask for the part that follows those `said`."""
        return Asking("Say what came up")

    def take(self, run: Run[S], dealer: Dealer[S] | None) -> bool:
        if dealer is None:
            return False
        outcome = dealer.deal(run.state, self, run.state.dealt.get(self.stream(), 0))
        if isinstance(outcome, Decision):
            run.agenda.append(outcome)
        else:
            self.come_out(run, outcome)
        return True

    def come_out(self, run: Run[S], outcome: Any) -> None:
        """Counts and logs an outcome, and resolves it."""
        state, stream = run.state, self.stream()
        run.outcomes.append(f"{stream}: {outcome}")
        run.state = replace(state, dealt={**state.dealt, stream: state.dealt.get(stream, 0) + 1})
        self.resolve(run, outcome)


class Dealer(Protocol[S]):
    def deal(self, state: S, chance: Chance[S], count: int) -> Any:
        """Returns the outcome of the stream's `count`th use, or a decision that will give it."""
