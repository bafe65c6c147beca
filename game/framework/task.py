"""Objectives, winning and losing (F18)."""

from __future__ import annotations

from msgspec.structs import replace

from game.framework import events, pieces
from game.framework.cards import Objective
from game.framework.phrases import Cause, steps
from game.framework.settle import SETTLE, ResultStep
from game.framework.state import Run, State, Task


def current(state: State) -> Objective | None:
    """The open objective. Later ones are secret (F20)."""
    objectives = state.box.objectives
    return objectives[state.task.objective] if state.task.objective < len(objectives) else None


def progress(state: State) -> tuple[int, int]:
    objective = current(state)
    if objective is None:
        return 0, 0
    if objective.times:
        return state.task.progress, objective.times
    parts = [goal.progress(state) for goal in objective.goals]
    return sum(max(0, min(done, due)) for done, due in parts), sum(due for _, due in parts)


def concerned(state: State) -> list[str]:
    """The pieces that the objective is about."""
    objective = current(state)
    if objective is None:
        return []
    found = [piece for goal in objective.goals for piece in goal.pieces(state)]
    for action in objective.actions:
        found.append(pieces.slot(action.id))
        for need in action.needs:
            found += map(pieces.node, need.places(state) or ())
    return found


def _cause(state: State, objective: Objective) -> Cause:
    return Cause(state.turn.seat, "F18", objective.name, pieces.OBJECTIVE)


class LayOutObjective(ResultStep, frozen=True):
    def perform(self, run: Run) -> None:
        if objective := current(run.state):
            run.tell(events.OBJECTIVE_OPENED, pieces.OBJECTIVE, goal=objective.text())
            run.push(*steps(objective.setup, _cause(run.state, objective)), OpenObjective(), SETTLE)


class OpenObjective(ResultStep, frozen=True):
    def perform(self, run: Run) -> None:
        run.set(task=replace(run.state.task, open=True))


def watch_goals(run: Run) -> None:
    state = run.state
    if not state.task.open:
        return
    objective = state.box.objectives[state.task.objective]
    for goal in objective.goals:
        done, due = goal.progress(state)
        if done < due:
            return
    if not objective.times:
        _complete(run, objective)


def count_action(run: Run, space_id: str) -> None:
    objective = current(run.state)
    if objective and objective.times and objective.actions[-1].id == space_id:
        run.set(task=replace(run.state.task, progress=run.state.task.progress + 1))


def complete_by_action(run: Run) -> None:
    objective = current(run.state)
    if objective and 0 < objective.times <= run.state.task.progress:
        _complete(run, objective)


def _complete(run: Run, objective: Objective) -> None:
    run.set(task=Task(run.state.task.objective + 1))
    if current(run.state) is None:
        run.set(result="won")
        run.tell(events.WON)
    else:
        run.tell(events.OBJECTIVE_MET, pieces.OBJECTIVE, objective=objective)
        reward = steps(objective.reward, _cause(run.state, objective))
        run.push(*reward, SETTLE, LayOutObjective())
