"""Scores a position. Higher is better."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from math import inf

from game.bot import holdings, scarab
from game.bot.heuristics import Heuristics, heuristics_for
from game.bot.objective import ObjectiveCosts
from game.bot.wants import wants
from game.framework import task
from game.framework.effects.opportunities import under_cube
from game.framework.moving import MOVE
from game.framework.phrases import Goal
from game.framework.state import State
from game.framework.words import REST

URGENCY = 1.5
"""The objective's weight against comfort. Without it, the crew would avoid costly nodes."""
_LAST_URGENCY = 2.0
"""A further factor for the last objective, after which comfort is of no use."""
_MET = 3.0
_LOST = -1000.0
_SPARE_STEP = 0.5
_PROGRESS = 0.3
_PATIENCE = 1
"""How many turns without progress go unpunished, since one may only await a crewmate's."""
_STALLED = 1.0


class Stalls:
    """Gets the crew off a table where every first step looks worse than standing still.

    Each turn that gains nothing raises the cost of the table as it lies, until another is cheaper.
    """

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
        self._idle = 0 if left < self._least - _PROGRESS else self._idle + 1
        self._least = min(left, self._least)
        if self._idle > _PATIENCE:
            self._counts.update(heuristics.arrangements(state))

    def cost(self, state: State, heuristics: Heuristics) -> float:
        if not self._counts:
            return 0.0
        return _STALLED * sum([self._counts[each] for each in heuristics.arrangements(state)])


class Scorer:
    """Scores the states that follow a `without_secrets` one, where "won" means objective met."""

    def __init__(self, state: State, stalls: Stalls | None = None) -> None:
        self._stalls = stalls or Stalls()
        self.heuristics = heuristics_for(state)
        objective = task.current(state)
        self._urgency = URGENCY * (_LAST_URGENCY if objective and not objective.next else 1)
        goals = (goal for part in task.open_parts(state) for goal in part.goals)
        self.is_personal = not all(isinstance(goal, Goal) for goal in goals)
        """Whether a goal may depend on an explorer's focus, insight or the like."""
        self._tables: dict[Hashable, tuple[float, dict[int, float]]] = {}
        """Each table's own cost, and the cost of its dangers by the time."""

    def table_key(self, state: State) -> Hashable:
        """Returns a key for all that the objective and hazards read, but for the time."""
        turn, crew = state.turn, state.explorers
        return (
            state.nodes,
            state.world,
            state.tokens,
            state.opportunities,
            tuple([under_cube(state, o) for o in state.opportunities])
            if state.opportunities
            else (),
            state.structures,
            (state.data, state.materials, state.power, state.task, state.removed),
            wants(state).disciplines and tuple([(e.pursuit, e.insight) for e in crew]),
            (turn.seat, MOVE in turn.done, *state.counters.values()),
            (crew, state.high_trust, state.time)
            if self.is_personal
            else tuple([(e.node, e.endurance, e.comprehension, e.discoveries) for e in crew]),
        )

    def score(self, state: State) -> float:
        if state.result == "lost":
            return _LOST
        if state.result:
            # Winning early in the turn leaves more for the next objective, but one cube must rest.
            turn = state.turn
            spare = turn.cubes.count("") + (MOVE not in turn.done)
            worth = self._in_hand(state) - sum(self.heuristics.dangers(state).values())
            return worth + _MET + _SPARE_STEP * spare - (REST not in turn.cubes)
        key = self.table_key(state)
        if (table := self._tables.get(key)) is None:
            left = self._urgency * ObjectiveCosts(state, self.heuristics).remaining()
            table = self._tables[key] = (left + self._stalls.cost(state, self.heuristics), {})
        cost, dangers = table
        if state.time not in dangers:
            dangers[state.time] = sum(self.heuristics.dangers(state).values())
        return self._in_hand(state) - cost - dangers[state.time]

    def _in_hand(self, state: State) -> float:
        worth = holdings.total(state) + self.heuristics.spared(state)
        return worth + scarab.prospects(state, self.heuristics) if state.ability else worth
