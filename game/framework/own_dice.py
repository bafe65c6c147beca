"""Asks what came up, in a game that is played with the crew's own dice and cards (F34)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.engine import Asking, Menu, Option
from game.framework import verbs
from game.framework.decks import Roll
from game.framework.state import Chance, Decision, Run, State
from game.framework.words import slug

KIND = "came up"
LEAVE_IT = Option(verbs.LEAVE_TO_GAME(), label="Let the game choose")


class WhatCameUp(Decision, frozen=True):
    """Stands in for a roll, a draw or a reveal, until the players have named its outcome."""

    of_kind = KIND
    under_rule = "F34"
    chance: Chance
    said: tuple[str, ...] = ()
    """The parts that are named so far, of an outcome that has several."""

    def asking(self, state: State) -> Asking:
        return self.chance.asking(state, self.said)

    def decider(self, state: State) -> int:
        seat = self.asking(state).seat
        return state.turn.seat if seat is None else seat

    def prompt(self, state: State) -> str:
        return self.asking(state).prompt

    def outcomes(self, state: State) -> list[Any]:
        """Returns the outcomes that agree with what has been said."""
        parts, count = self.chance.parts, len(self.said)
        return [each for each in self.chance.possible(state) if parts(each)[:count] == self.said]

    def answers(self, state: State, menu: Menu) -> None:
        """Lists the names of the next part. The value of each is an outcome that has it."""
        named = {self.chance.parts(each)[len(self.said)]: each for each in self.outcomes(state)}
        for name, outcome in named.items():
            menu.add(Option(verbs.GOT(slug(name)), outcome, label=name))
        if len(named) > 1:
            menu.add(LEAVE_IT)

    def choose(self, run: Run, option: Option) -> None:
        if option.action == LEAVE_IT.action:
            run.push(LeftToGame(self))
        elif (said := (*self.said, option.label)) == self.chance.parts(option.value):
            self.chance.come_out(run, option.value)
        else:
            run.push(replace(self, said=said))


class LeftToGame(Chance, frozen=True):
    """A question that goes back to the dealer. It is chance again, so no preview can show it."""

    question: WhatCameUp

    def stream(self) -> str:
        return self.question.chance.stream()

    def outcomes(self, state: State) -> Sequence[Any]:
        return self.question.outcomes(state)

    def resolve(self, run: Run, outcome: Any) -> None:
        self.question.chance.resolve(run, outcome)


def waiting(state: State) -> WhatCameUp | None:
    """Returns the question, if the game waits to be told what came up."""
    step = state.agenda[-1] if state.agenda else None
    return step if isinstance(step, WhatCameUp) else None


def waits_for_roll(state: State) -> bool:
    question = waiting(state)
    return question is not None and isinstance(question.chance, Roll)
