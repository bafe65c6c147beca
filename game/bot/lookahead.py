"""Picks among a turn's best lines by how each fares in several futures, and in the next turn."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from operator import add

from game.bot.evaluation import Scorer, Stalls
from game.bot.gains import Gains
from game.bot.guessing import Guesser
from game.bot.lines import Budget, Future, Line, PlanStep
from game.bot.search import Effort, Search
from game.content.level import Level
from game.framework.state import State

_FULL = Effort(width=3, endings=3, finished=6)
_QUICK = Effort(width=1, endings=1, finished=1)
_CANDIDATES = 4
_FUTURES = 2
_MARGIN = 2.5
"""A line that is this far behind the best is not worth a second look."""
_CLOSE = 1.5
"""Another future is tried only between the best two, and only if they are this close."""
_NEXT_TURN = 0.6
"""The next turn's share in a line's worth. It is below 1, since that turn is searched less well."""
_DELAY = 1.0


def sure_steps(steps: Sequence[PlanStep]) -> Sequence[PlanStep]:
    """Returns the steps through the first roll, draw or reveal. Later ones rest on a guess."""
    for count, step in enumerate(steps, 1):
        if step.after.dealt != step.before.dealt:
            return steps[:count]
    return steps


class Lookahead:
    def __init__(
        self,
        level: Level,
        state: State,
        budget: Budget,
        seats: Collection[int] | None,
        stalls: Stalls,
    ) -> None:
        self._state, self._budget = state, budget
        self._scorer = Scorer(state, stalls)
        self._gains = Gains()
        self._futures = [
            Future(self._scorer, Guesser(level, state, n), budget, seats) for n in range(_FUTURES)
        ]

    def _search(self, turn: int, future: int, effort: Effort = _QUICK) -> Search:
        return Search(turn, self._futures[future], effort, self._gains)

    def best_line(self) -> Line:
        state = self._state
        root = Line(state, self._scorer.score(state))
        lines = self._candidates(self._search(state.turn.number, 0, _FULL).best_lines(root))
        if len(lines) < 2 or not state.turn.number:
            return lines[0] if lines else root
        totals = [0.0] * len(lines)
        for future in range(_FUTURES):
            found = [self._worth(line, future) for line in lines]
            # A future that ran out of budget was not searched alike for every line.
            if self._budget.is_spent:
                break
            ranked = sorted(zip(map(add, totals, found), lines, strict=True), key=lambda x: -x[0])
            close = [each for each in ranked[:2] if each[0] > ranked[0][0] - _CLOSE]
            totals, lines = [total for total, _ in close], [line for _, line in close]
            if len(lines) == 1:
                break
        return lines[0]

    def _candidates(self, lines: list[Line]) -> list[Line]:
        """Returns the best lines that differ before any chance, after which the plan is remade."""
        distinct: dict[Hashable, Line] = {}
        for line in lines:
            if line.steps and line.score > lines[0].score - _MARGIN:
                last = sure_steps(line.steps)[-1].after
                distinct.setdefault((self._scorer.table_key(last), last.time, last.result), line)
        return list(distinct.values())[:_CANDIDATES]

    def _worth(self, line: Line, future: int) -> float:
        turn, sure = self._state.turn.number, sure_steps(line.steps)
        if future and sure[-1].after.dealt != self._state.dealt:
            line = self._futures[future].replay(sure[-1])
            if not line.state.result:
                line = next(iter(self._search(turn, future).best_lines(line)), line)
        if line.state.result:
            return line.score
        later = self._search(line.state.turn.number, future).outlook(Line(line.state, line.score))
        return line.score + _NEXT_TURN * (later - _DELAY - line.score)
