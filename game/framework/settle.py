"""Triggers that time has reached wait until the action that spent the time is done (F7)."""

from __future__ import annotations

from game.framework.state import Run, Step


class Settle(Step, frozen=True):
    """Marks the end of an action or a step. The triggers in `due` fire there."""

    due: tuple[Step, ...] = ()
    urgent: bool = False
    """Whether triggers reached here cannot wait, so that those reached earlier fire here too."""

    def perform(self, run: Run) -> None:
        run.agenda += self.due[::-1]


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
