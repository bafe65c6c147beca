"""Scores a position. Higher is better."""

from __future__ import annotations

from game.bot import holdings
from game.bot.heuristics import Heuristics
from game.bot.objective import ObjectiveCosts
from game.framework.moving import MOVE
from game.framework.state import State
from game.framework.words import REST

_URGENCY = 1.5
"""The objective outweighs comfort, or the crew would never enter a node that costs anything."""
_MET = 3.0
_LOST = -1000.0
_SPARE_STEP = 0.5


def evaluate(state: State, heuristics: Heuristics) -> float:
    """Expects a state `without_secrets`, in which "won" means that this objective is met."""
    if state.result == "lost":
        return _LOST
    worth = holdings.total(state) - sum(heuristics.hazards(state).values())
    if state.result is None:
        return worth - _URGENCY * ObjectiveCosts(state, heuristics).remaining()
    # Winning early in the turn leaves more for the next objective, but one cube must still rest.
    turn = state.turn
    spare = turn.cubes.count("") + (MOVE not in turn.done)
    return worth + _MET + _SPARE_STEP * spare - (REST not in turn.cubes)
