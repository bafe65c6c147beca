"""An objective's free actions, which anyone can take without a cube (F6, F18)."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.cards import ActionSpace
from game.framework.in_play import is_used_up
from game.framework.phrases import Cause, first_block, steps, tell, unmet
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step


def free_actions(state: State) -> list[ActionSpace]:
    """Returns the free actions of the open objective, and of those beside it."""
    if not (state.box.has_free_actions and state.task.open):
        return []
    parts = state.box.objectives[state.task.objective].open_parts(state.task.done)
    return [action for part in parts for action in part.actions if action.is_free]


def cause(action: ActionSpace, seat: int) -> Cause:
    return Cause(seat, action.rule, action.name, pieces.slot(action.id))


def cannot_take(state: State, action: ActionSpace, seat: int) -> Refusal | None:
    by = cause(action, seat)
    if is_used_up(state, action):
        return refusals.USED_UP(by.piece, rule=action.rule, space=action)
    return unmet(state, action.needs, by) or first_block(state, action.effects, by)


def list_contributions(state: State, menu: Menu) -> None:
    for action in free_actions(state):
        for explorer in state.crew():
            if explorer.conscious:
                option = _option(action, explorer.seat, explorer.name)
                menu.add(option, cannot_take(state, action, explorer.seat))


@lru_cache(maxsize=256)
def _option(action: ActionSpace, seat: int, who: str) -> Option:
    step, label = Contribute(action, cause(action, seat)), f"{who} uses {action.name}"
    return Option(verbs.USE(who, action.id, actor=seat), step, step.by.piece, label=label)


class Contribute(Step, frozen=True):
    card: ActionSpace
    by: Cause

    def perform(self, run: Run) -> None:
        state, action, by = run.state, self.card, self.by
        if action.uses:
            run.set(spent=(*state.spent, action.id))
        tell(run, by, events.USED, by.piece, explorer=state.explorers[by.seat], card=action.name)
        objective = state.box.objectives[state.task.objective]
        counts = objective.times and objective.actions[-1] == action
        count = [_Count(state.task.objective)] if counts else []
        run.push(*steps(action.effects, by), *count, SETTLE)


class _Count(Step, frozen=True):
    """Counts a free action toward its objective. It comes last, so that the cost is paid first."""

    objective: int

    def perform(self, run: Run) -> None:
        task = run.state.task
        if task.open and task.objective == self.objective:
            run.set(task=replace(task, progress=task.progress + 1))
