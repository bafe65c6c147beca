"""Where in a game's history each objective began, so that undo can go back there."""

from __future__ import annotations

from typing import NamedTuple

from game.controller.history import History
from game.framework import task
from game.framework.cards import Objective
from game.framework.state import State


class Checkpoint(NamedTuple):
    cursor: int
    objective: Objective
    state: State


def checkpoints(game: History) -> list[Checkpoint]:
    """Returns where each objective began, in order. It reads no events, which a save may lack."""
    past = game.past
    found: dict[int, Checkpoint] = {}
    for cursor, entry in enumerate(past[:-1]):
        state, objective = entry.state, task.current(entry.state)
        # Undo never stops inside a gesture, and a story with one way on has nothing to replay.
        is_stop = state.turn.number and not past[cursor + 1].joined
        if is_stop and objective and (objective.next[1:] or not objective.is_story):
            found.setdefault(state.task.objective, Checkpoint(cursor, objective, state))
    return list(found.values())
