"""The hollow victory: taking off with some of the crew left behind (F18)."""

from __future__ import annotations

from game.engine import Menu, Option
from game.framework import events, task, verbs
from game.framework.conditions.goals import CrewAboard
from game.framework.state import Run, State, Step
from game.framework.words import SCARAB

_LEFT = "left some behind"


class Leave(Step, frozen=True):
    def perform(self, run: Run) -> None:
        run.set(result="lost", spent=(*run.state.spent, _LEFT))
        run.tell(events.LEFT_BEHIND)


_LEAVE = Option(verbs.LEAVE(), Leave(), label="Leave without the others")


def list_leaving(state: State, menu: Menu) -> None:
    """Offers to leave, if only the way home is left to do and a crewmate is still out."""
    objective = task.current(state)
    if objective is None or objective.next or CrewAboard() not in objective.goals:
        return
    required = (part for part in task.open_parts(state) if not part.optional)
    rest = (goal for part in required for goal in part.goals if goal != CrewAboard())
    is_done = all(goal.met(state, state.turn.seat) for goal in rest)
    if is_done and any(state.nodes[explorer.node].card != SCARAB for explorer in state.explorers):
        menu.add(_LEAVE)


def is_hollow(state: State) -> bool:
    return _LEFT in state.spent
