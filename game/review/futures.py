"""Weighs a choice by what could have come of it, and not by what did."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from game import engine
from game.bot.evaluation import Scorer
from game.bot.gains import Gains
from game.bot.guessing import Guesser, without_secrets
from game.bot.lines import Budget, Future, Line
from game.bot.search import Effort, Search
from game.content.level import Level
from game.controller import referee
from game.framework.decks import Roll
from game.framework.state import Chance, State
from game.review.chances import chance_after
from game.review.turns import Stretch, ends_turn, has_moved_on

_FUTURES = 3
_FIRST_GUESS = 100
"""The guesses are numbered apart from the planner's own, which would flatter its choice."""
_MOST_POSITIONS = 2500
_REST_OF_TURN = Effort(width=1, endings=2, finished=2)
_NEXT_TURN = Effort(width=1, endings=1, finished=1)
_NEXT_SHARE, _DELAY = 0.6, 1.0
"""The next turn's share in a choice's worth, and the cost of waiting for it."""


class Prospect(NamedTuple):
    """What a choice comes to on average, if the rest of the turn is played well."""

    score: float
    chance: float
    ends: Sequence[State]
    """The table at the end of the turn, in each future."""


class _Spread(engine.Dealer[State]):
    """Deals one of a few futures, which between them take low, middling and high outcomes."""

    def __init__(self, level: Level, state: State, index: int) -> None:
        self._index = index
        self._own = Guesser(level, state, _FIRST_GUESS + index)
        self._shared = Guesser(level, state, _FIRST_GUESS)

    def deal(self, state: State, chance: Chance, count: int) -> Any:
        if not (outcomes := chance.outcomes(state)):
            return self._own.deal(state, chance, count)
        key = f"{chance.stream()}/{count}"
        part = (self._shared.number(key) + self._index) % _FUTURES
        within = 0.5 if isinstance(chance, Roll) else self._own.number(key) % 100 / 100
        return outcomes[int((part + within) / _FUTURES * len(outcomes))]


class Futures:
    """A few guesses at all that is hidden in one state. Every choice meets the same ones."""

    def __init__(self, level: Level, start: State) -> None:
        self._start, seen = start, without_secrets(start)
        self._scorer, self._gains = Scorer(seen), Gains()
        self._dealers = [_Spread(level, seen, index) for index in range(_FUTURES)]

    def prospect(self, choice: Stretch) -> Prospect:
        scores, ends = [], []
        for future, dealer in zip(self._futures(), self._dealers, strict=True):
            line = self._line(self._redealt(choice, dealer))
            if not ends_turn(self._start, line.state):
                line = next(iter(self._search(line, future, _REST_OF_TURN).best_lines(line)), line)
            scores.append(self._with_next_turn(line, future))
            ends.append(line.state)
        return Prospect(fmean(scores), self._chance(ends), ends)

    def luck(self, choice: Stretch) -> float:
        """Returns how far the choice's roll or draw moved the chances from what was likely."""
        start, end = self._start, choice.end
        if end.dealt == start.dealt or has_moved_on(start, end):
            return 0.0
        likely, real = [], []
        for future, dealer in zip(self._futures(), self._dealers, strict=True):
            likely.append(self._settled(self._redealt(choice, dealer), future))
            real.append(self._settled(without_secrets(end), future))
        return self._chance(real) - self._chance(likely)

    def _futures(self) -> list[Future]:
        return [Future(self._scorer, d, Budget(_MOST_POSITIONS), None) for d in self._dealers]

    def _search(self, line: Line, future: Future, effort: Effort) -> Search:
        return Search(line.state.turn.number, future, effort, self._gains)

    def _line(self, state: State) -> Line:
        return Line(state, self._scorer.score(state))

    def _chance(self, ends: Sequence[State]) -> float:
        return fmean(chance_after(self._start, end, self._scorer.heuristics) for end in ends)

    @staticmethod
    def _redealt(choice: Stretch, dealer: _Spread) -> State:
        """Takes the choice's last action again, which is the only one that can meet chance."""
        state, action = choice.last_step
        prompt = referee.ask(seen := without_secrets(state))
        assert prompt is not None
        return referee.play(seen, prompt, referee.find(seen, prompt, action), dealer).state

    def _with_next_turn(self, line: Line, future: Future) -> float:
        if line.state.result:
            return line.score
        later = self._search(line, future, _NEXT_TURN).outlook(Line(line.state, line.score))
        return line.score + _NEXT_SHARE * (later - _DELAY - line.score)

    def _settled(self, state: State, future: Future) -> State:
        """Returns the table once the effect under way is over, by the best answers."""
        if not state.agenda:
            return state
        (prompt, options), root = future.answers(state), self._line(state)
        ends = (end for option in options for end in future.carry_out(root, prompt, option, 1))
        return max(ends, key=lambda end: end.score, default=root).state
