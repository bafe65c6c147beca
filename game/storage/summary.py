"""What a list of saves says of a game."""

from __future__ import annotations

from game.controller.history import History
from game.framework import task
from game.framework.state import State


def progress_of(state: State) -> str:
    turn = state.turn.number
    if state.result:
        return f"{state.result.title()} on turn {turn}"
    if not turn:
        return "Setting up"
    if task.current(state) is None:
        return f"Turn {turn}"
    done, due = task.progress(state)
    stage = task.stage(state.box, state.task.objective)
    return f"Turn {turn}, {stage} ({done}/{due})"


def progress_with_redo(game: History) -> str:
    turn, furthest = game.state.turn.number, game.history[-1].state.turn.number
    return (
        f"Turn {turn}, with redo to turn {furthest}" if furthest > turn else progress_of(game.state)
    )
