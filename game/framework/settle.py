"""Triggers that time has reached wait until the action that spent the time is done (F7)."""

from __future__ import annotations

from game.framework.state import Run, Step


class ResultStep(Step, frozen=True):
    """A step that can end the game. It happens even if the whole crew is unconscious (F18)."""


class Settle(Step, frozen=True):
    """Marks the end of an action or a step. The triggers in `due` fire there."""

    due: tuple[Step, ...] = ()

    def perform(self, run: Run) -> None:
        for explorer in run.state.explorers:
            if explorer.endurance > 0:
                run.agenda += self.due[::-1]
                return
        # The crew is out, and the action has finished. Nothing later can still win the game.
        run.agenda[:] = [step for step in run.agenda if isinstance(step, ResultStep)]


SETTLE = Settle()


def defer(run: Run, due: tuple[Step, ...]) -> None:
    """Queues triggers behind any that are waiting, or else for the end of the current step."""
    ends = [(index, step) for index, step in enumerate(run.agenda) if isinstance(step, Settle)]
    if not ends:
        run.agenda.insert(0, Settle(due))
        return
    index, end = next(((i, step) for i, step in ends if step.due), ends[-1])
    run.agenda[index] = Settle(end.due + due)
