"""Gets the crew off a table where every first step looks worse than standing still.

Each turn that gains nothing raises the cost of the table as it lies, until another is cheaper.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from math import inf

from game.bot.heuristics import Heuristics, heuristics_for
from game.bot.objective import ObjectiveCosts
from game.framework.state import State

_GAIN = 0.3
_PATIENCE = 1
"""How many turns without progress go unpunished, since one may only await a crewmate's."""
_COST = 1.0


class Stalls:
    def __init__(self) -> None:
        self._objective, self._turn, self._least, self._idle = -1, 0, inf, 0
        self._counts: Counter[Hashable] = Counter()

    def note(self, state: State) -> None:
        if state.task.objective != self._objective or state.turn.number < self._turn:
            self._objective, self._least = state.task.objective, inf
            self._counts.clear()
        elif state.turn.number == self._turn:
            return
        self._turn, heuristics = state.turn.number, heuristics_for(state)
        left = ObjectiveCosts(state, heuristics).remaining()
        self._idle = 0 if left < self._least - _GAIN else self._idle + 1
        self._least = min(left, self._least)
        if self._idle > _PATIENCE:
            self._counts.update(heuristics.arrangements(state))

    def cost(self, state: State, heuristics: Heuristics) -> float:
        if not self._counts:
            return 0.0
        return _COST * sum([self._counts[each] for each in heuristics.arrangements(state)])
