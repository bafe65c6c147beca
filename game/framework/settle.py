"""What time has reached waits until the action or step that spent it is done (F7)."""

from __future__ import annotations

from game.framework.state import Play, Step


class Settle(Step, frozen=True):
    """Marks the end of an action or step, where what its time has reached comes due."""

    due: tuple[Step, ...] = ()

    def perform(self, run: Play) -> None:
        run.push(*self.due)


SETTLE = Settle()


def owe(run: Play, due: tuple[Step, ...]) -> None:
    agenda = run.agenda
    for index in range(len(agenda) - 1, -1, -1):
        step = agenda[index]
        if isinstance(step, Settle):
            agenda[index] = Settle(step.due + due)
            return
    agenda.insert(0, Settle(due))
