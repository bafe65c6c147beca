"""Card text that the players resolve themselves, and goals that they judge themselves (F29)."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine import Menu, Option
from game.framework import events, pieces, verbs
from game.framework.phrases import CardDecision, Cause, Effect, Goal, tell
from game.framework.state import Run, State, Step
from game.framework.words import slug

_DONE = Option(verbs.DONE(), label="Nothing changes")


class ByHand(Effect, frozen=True):
    wording = "{said}"
    is_sentence = True
    said: str

    def step(self, by: Cause) -> Step:
        return ResolveByHand(by, self.said)


class ResolveByHand(CardDecision, frozen=True):
    of_kind = "by hand"
    always_asks = True
    said: str

    def rule(self) -> str:
        return "F29"

    def allows_free(self) -> bool:
        return False

    def prompt(self, state: State) -> str:
        return f"{self.by.name}: {self.said}"

    def question(self, state: State) -> str:
        return self.prompt(state)

    def answers(self, state: State, menu: Menu) -> None:
        menu.add(_DONE)

    def choose(self, run: Run, option: Option) -> None:
        tell(run, self.by, events.DONE_BY_HAND, self.by.piece, card=self.by.name)


class JudgedByHand(Goal, frozen=True):
    """A goal that holds from when the players say so."""

    wording = "{said}"
    said: str
    objective: str
    mark: str
    """Its entry in `spent`, which no other goal of the task shares."""

    def progress(self, state: State) -> tuple[int, int]:
        return self.mark in state.spent, 1

    def option(self, is_main: bool) -> Option:
        label = "Mark the objective as met" if is_main else f"Mark {self.objective} as met"
        return Option(verbs.MET(slug(self.objective)), _SayMet(self), label=label)


class _SayMet(Step, frozen=True):
    goal: JudgedByHand

    def perform(self, run: Run) -> None:
        run.set(spent=(*run.state.spent, self.goal.mark))
        run.tell(events.MET_BY_HAND, pieces.OBJECTIVE, card=self.goal.objective)


def has_by_hand(effects: Iterable[Effect]) -> bool:
    return any(isinstance(effect, ByHand) for effect in effects)


def waiting(state: State) -> ResolveByHand | None:
    """Returns the card that the game waits for the players to resolve, if there is one."""
    step = state.agenda[-1] if state.agenda else None
    return step if isinstance(step, ResolveByHand) else None


def adjusting(state: State, table: State) -> Run:
    """Puts `table` in the state's place. Whatever was under way goes on, except a waiting card."""
    run = Run(replace(table, agenda=state.agenda, steps=state.steps))
    if card := waiting(state):
        run.agenda.pop()
        card.choose(run, _DONE)
    else:
        run.tell(events.ADJUSTED)
    return run
