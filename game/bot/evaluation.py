"""One number for a position: the more, the better."""

from __future__ import annotations

from game.bot.heuristics import Heuristics
from game.bot.objective import ObjectiveCosts
from game.bot.upkeep import upkeep
from game.framework.moving import MOVE
from game.framework.state import State
from game.framework.words import REST

_URGENCY = 1.5
"""The objective outweighs comfort, or the crew would never enter a node that costs anything."""
_MET = 3.0
_LOST = -1000.0
_SPARE_STEP = 0.5


def evaluate(state: State, heuristics: Heuristics) -> float:
    """Expects a blindfolded state, in which "won" means that the objective is met."""
    if state.result == "lost":
        return _LOST
    worth = upkeep(state) - sum(heuristics.troubles(state).values())
    if state.result is None:
        return worth - _URGENCY * ObjectiveCosts(state, heuristics).remaining()
    # The sooner in the turn, the more is left for the next objective; but Rest is still owed.
    turn = state.turn
    spare = turn.cubes.count("") + (MOVE not in turn.done)
    return worth + _MET + _SPARE_STEP * spare - (REST not in turn.cubes)
