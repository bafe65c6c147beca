"""The apply loop: from an answer, through everything forced, to the next real decision."""

from __future__ import annotations

from typing import Generic, Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.engine.decisions import Dealer, Decision
from game.engine.menu import Menu, Option, spelled_apart
from game.engine.run import Run, S, Step

MOST_STEPS = 100_000
"""The steps after which one action counts as endless. The rules should end it long before."""


class EndlessLoop(Exception):
    """A chain of steps has not ended, which is a fault in the rules."""


class Rules(Protocol[S]):
    def over(self, state: S, /) -> object:
        """Returns something true, such as the result, once the game is over."""

    def idle(self, state: S) -> Step[S]:
        """Returns the step to take when the agenda is empty."""

    def watch(self, run: Run[S]) -> None:
        """Makes the standing checks, whenever a step has changed the state."""

    def may_repeat(self, state: S) -> bool:
        """Whether two options could be spelled alike. Ruling it out saves a check of every menu."""
        return True

    def free(self, state: S, menu: Menu) -> None:
        """Lists the free actions. The value of each is a step."""


class Prompt(Struct, Generic[S], frozen=True, gc=False):
    """A decision with its answers, and the free actions that may go first."""

    decision: Decision[S]
    answers: Menu
    free: Menu
    options: list[Option]
    """The legal options of both menus."""


def ask(
    state: S, rules: Rules[S], wide: bool = False, answers: Menu | None = None
) -> Prompt[S] | None:
    """Returns the decision that is waiting, or None if the game is over or a preview met chance."""
    if rules.over(state):
        return None
    decision = state.agenda[-1] if state.agenda else rules.idle(state)
    if not isinstance(decision, Decision):
        return None
    if answers is None:
        decision.answers(state, answers := Menu(wide))
    free = Menu(wide)
    if decision.allows_free():
        rules.free(state, free)
    if rules.may_repeat(state):
        return Prompt(decision, answers, free, spelled_apart(answers, free))
    return Prompt(decision, answers, free, answers.options + free.options)


def answer(
    state: S, prompt: Prompt[S], option: Option, rules: Rules[S], dealer: Dealer[S] | None
) -> Run[S]:
    """Takes one of the prompt's legal options. Without a dealer, it stops at the first chance."""
    run = Run(state)
    if option.action.actor is not None:
        run.agenda.append(option.value)
    else:
        if run.agenda:
            run.agenda.pop()
        prompt.decision.choose(run, option)
        if run.state is not state:
            rules.watch(run)
    return advance(run, rules, dealer)


def advance(run: Run[S], rules: Rules[S], dealer: Dealer[S] | None) -> Run[S]:
    agenda, state, steps = run.agenda, run.state, run.steps
    over = rules.over(state)
    while not over:
        if agenda:
            step = agenda.pop()
        elif (step := rules.idle(state)).may_wait:
            break
        if not step.may_wait:
            step.perform(run)
        elif not step.take(run, dealer):
            agenda.append(step)
            break
        if run.state is not state:
            rules.watch(run)
            state = run.state
            over = rules.over(state)
        run.steps = steps = steps + 1
        if steps == MOST_STEPS:
            raise EndlessLoop(f"{type(step).__name__} is step {steps} of one action")
    else:
        agenda.clear()
    if agenda or state.agenda:
        run.state = replace(state, agenda=tuple(agenda), steps=steps if agenda else 0)
    return run
