"""What time has reached waits until the action or step that spent it is done (F7)."""

from __future__ import annotations

from game.framework.state import Run, Step


class ResultStep(Step, frozen=True):
    """A step toward the result, which happens even once the whole crew is unconscious (F18)."""


class Settle(Step, frozen=True):
    """Marks the end of an action or step, where what its time has reached comes due."""

    due: tuple[Step, ...] = ()

    def perform(self, run: Run) -> None:
        for explorer in run.state.explorers:
            if explorer.endurance > 0:
                run.agenda += self.due[::-1]
                return
        # What was under way has finished. Anything later is too late for a tie.
        run.agenda[:] = [step for step in run.agenda if isinstance(step, ResultStep)]


SETTLE = Settle()


def owe(run: Run, due: tuple[Step, ...]) -> None:
    """Behind whatever time has already reached, or else at the nearest end."""
    ends = [(index, step) for index, step in enumerate(run.agenda) if isinstance(step, Settle)]
    if not ends:
        run.agenda.insert(0, Settle(due))
        return
    index, end = next(((i, step) for i, step in ends if step.due), ends[-1])
    run.agenda[index] = Settle(end.due + due)
