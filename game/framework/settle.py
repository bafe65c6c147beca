"""What comes due waits until its action is done, and then the crew picks the order (F7, F19)."""

from __future__ import annotations

from game.engine import Menu, Option
from game.framework import verbs
from game.framework.state import ActiveDecision, Run, State, Step, without
from game.framework.words import slug


class Settle(Step, frozen=True):
    """Marks the end of an action or a step. The triggers in `due` fire there."""

    due: tuple[Step, ...] = ()
    urgent: bool = False
    """Whether triggers reached here cannot wait, so that those reached earlier fire here too."""

    def perform(self, run: Run) -> None:
        if self.due:
            run.push(*self.due)


SETTLE = Settle()
BEFORE_ENTRY = Settle(urgent=True)


def defer(run: Run, due: tuple[Step, ...]) -> None:
    """Queues triggers behind any that are waiting, or else for the end of the current step."""
    ends = [(index, step) for index, step in enumerate(run.agenda) if isinstance(step, Settle)]
    if not ends:
        run.agenda.insert(0, Settle(due))
        return
    index, end = next(((i, step) for i, step in ends if step.due), ends[-1])
    nearest, last = ends[-1]
    if last.urgent and index != nearest:
        run.agenda[index], run.agenda[nearest] = SETTLE, Settle(end.due + last.due + due, True)
    else:
        run.agenda[index] = Settle(end.due + due, end.urgent)


class InOrder(ActiveDecision, frozen=True):
    of_kind = "order"
    cites: str
    waiting: tuple[tuple[str, Step], ...]

    def rule(self) -> str:
        return self.cites

    def prompt(self, state: State) -> str:
        return "These come due together: choose the next"

    def answers(self, state: State, menu: Menu) -> None:
        for name, step in dict(self.waiting).items():
            menu.add(Option(verbs.FIRST(slug(name)), (name, step), label=name))

    def choose(self, run: Run, option: Option) -> None:
        run.push(option.value[1], InOrder(self.cites, without(self.waiting, option.value)))
