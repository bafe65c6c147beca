"""A beam search to the end of the turn, over the real rules.

Each step is complete: a move with all its hops, an action with all its choices. Lines compete
only with those that have used the same parts of the turn, since a line that has yet to pay for
its Rest or its second action would otherwise crowd out the ones that have.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec import Struct

from game.bot import pruning
from game.bot.evaluation import evaluate
from game.bot.guessing import Guesser
from game.bot.heuristics import heuristics_for
from game.content.level import Level
from game.controller import referee
from game.controller.referee import Prompt
from game.engine import Option
from game.framework.moving import Move
from game.framework.state import Event, State
from game.framework.walking import SCAN
from game.framework.words import REST

Stage = tuple[int, bool, tuple[str, ...]]

_WIDTH = 2
"""How many lines are kept at each stage of a turn."""
_MOVE_WIDTH = 4
_ENDINGS = 3
"""How many ways of carrying out one step go forward."""
_MOST_FREE = 4
_MOST_CHOICES = 40
_GAIN = 0.01


class PlanStep(Struct):
    before: State
    option: Option
    after: State
    events: Sequence[Event]


class Line(Struct):
    """A position, and the way to it."""

    state: State
    score: float
    steps: tuple[PlanStep, ...] = ()


def _best(lines: Iterable[Line], count: int) -> list[Line]:
    """Lines with the same score are nearly always one position, reached in another order."""
    distinct: dict[tuple[float, int], Line] = {}
    for line in lines:
        distinct.setdefault((round(line.score, 6), line.state.active.node), line)
    return sorted(distinct.values(), key=lambda line: -line.score)[:count]


def _stage(state: State) -> Stage:
    turn = state.turn
    # A piece's id marks a card as used, which is no part of the turn.
    parts = tuple(sorted(part for part in turn.done if ":" not in part and part != SCAN))
    return 3 - turn.cubes.count("") + len(parts), REST in turn.cubes, parts


class Search:
    def __init__(
        self, level: Level, state: State, budget: int, seats: Collection[int] | None
    ) -> None:
        self._start, self._budget, self._seats = state, budget, seats
        self._heuristics = heuristics_for(state)
        self._guesser = Guesser(level, state)
        self.positions = 0

    def best_line(self) -> Line:
        state = self._start
        root = Line(state, evaluate(state, self._heuristics))
        finished: list[Line] = []
        stages: dict[Stage, list[Line]] = {}

        def keep(lines: Iterable[Line]) -> None:
            for line in lines:
                if line.state.result or line.state.turn.number != state.turn.number:
                    finished.append(line)
                else:
                    stages.setdefault(_stage(line.state), []).append(line)

        keep(self._opening(root) if state.agenda else [root])
        searched: set[Stage] = set()
        while stages:
            # Once the budget is spent, only the furthest line is taken to the end of the turn.
            spent = self.positions >= self._budget
            if spent and finished:
                break
            stage = max(stages) if spent else min(stages)
            lines = stages.pop(stage)
            if stage not in searched:
                searched.add(stage)
                for line in _best(lines, 1 if spent else _WIDTH):
                    keep(self._steps(line))
        return max(finished, key=lambda line: line.score, default=root)

    def _opening(self, root: Line) -> Iterator[Line]:
        """Every answer to the decision that is open now is followed up."""
        prompt, options = self._answers(root)
        for option in options:
            yield from self._carry_out(root, prompt, option)

    def _steps(self, line: Line) -> Iterator[Line]:
        line, prompt = self._after_free_actions(line)
        if prompt is None:
            yield line
            return
        for option in pruning.turn_options(line.state, prompt):
            yield from self._carry_out(line, prompt, option)

    def _after_free_actions(self, line: Line) -> tuple[Line, Prompt | None]:
        """A free action is taken only if it pays at once, so none is ever taken back and forth."""
        prompt = self._ask(line)
        for _ in range(_MOST_FREE):
            if prompt is None:
                break
            tried = [
                end
                for option in pruning.free_options(prompt)
                for end in self._carry_out(line, prompt, option)
                if end.score > line.score + _GAIN
            ]
            if not tried:
                break
            line = _best(tried, 1)[0]
            prompt = self._ask(line)
        return line, prompt

    def _carry_out(self, line: Line, prompt: Prompt, option: Option) -> list[Line]:
        """The best ways through the choices that an option leads to."""
        ends: list[Line] = []
        reached = self._play(line, prompt, [option])
        for _ in range(_MOST_CHOICES):
            ends += [step for step in reached if not step.state.agenda]
            waiting = [step for step in reached if step.state.agenda]
            if not waiting:
                break
            moving = any(isinstance(step.state.agenda[-1], Move) for step in waiting)
            reached = []
            for step in _best(waiting, _MOVE_WIDTH if moving else 1):
                reached += self._play(step, *self._answers(step))
        return _best(ends, _ENDINGS) if len(ends) > 1 else ends

    def _play(self, line: Line, prompt: Prompt, options: list[Option]) -> list[Line]:
        lines = []
        for option in options:
            self.positions += 1
            run = referee.play(line.state, prompt, option, self._guesser)
            score = evaluate(run.state, self._heuristics)
            step = PlanStep(line.state, option, run.state, run.events)
            lines.append(Line(run.state, score, (*line.steps, step)))
        return lines

    def _ask(self, line: Line) -> Prompt | None:
        prompt = referee.ask(line.state)
        if prompt and self._seats is not None:
            prompt.free.options = [o for o in prompt.free.options if o.action.actor in self._seats]
        return prompt

    def _answers(self, line: Line) -> tuple[Prompt, list[Option]]:
        prompt = self._ask(line)
        assert prompt is not None
        return prompt, pruning.answers(prompt)
