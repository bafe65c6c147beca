"""A beam search to the end of a turn, over the real rules.

Each step is complete: a move with all its hops, an action with all its choices. The work comes
first: the steps that change the table, whose order matters. Lines of work compete only with those
that have used the same parts of the turn. The best are then finished with whatever is left over.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence

from msgspec import Struct

from game import engine
from game.bot import pruning
from game.bot.evaluation import Scorer
from game.controller import referee
from game.controller.referee import Prompt
from game.engine import Option
from game.framework.moving import Move
from game.framework.state import Event, State
from game.framework.walking import SCAN
from game.framework.words import REST

Stage = tuple[int, bool, tuple[str, ...]]

_MOVE_WIDTH = 4
_MOST_FREE = 4
_MOST_CHOICES = 40
_GAIN = 0.01
_SPARE_CUBE = 0.1
"""About what a line has still to gain from each unset cube that is free for an action."""
_RESTING = -0.6
"""About what a line has still to gain from its Rest."""


class Effort(Struct, frozen=True):
    width: int
    """How many lines are kept at each stage of the work."""
    endings: int
    """How many ways of carrying out one step go forward."""
    finished: int
    """How many lines are taken to the end of the turn."""


class PlanStep(Struct, gc=False):
    before: State
    option: Option
    after: State
    events: Sequence[Event]


class Line(Struct, gc=False):
    """A position, with its score and the steps that lead to it."""

    state: State
    score: float
    steps: tuple[PlanStep, ...] = ()


class Budget:
    """A limit on a search, in positions and not seconds, so that its advice never varies."""

    def __init__(self, most: int) -> None:
        self.most, self.used = most, 0

    @property
    def is_spent(self) -> bool:
        return self.used >= self.most


def _stage(state: State) -> Stage:
    turn = state.turn
    # An entry with a colon is the id of a used card, and not a part of the turn.
    parts = tuple(sorted(part for part in turn.done if ":" not in part and part != SCAN))
    return 3 - turn.cubes.count("") + len(parts), REST in turn.cubes, parts


class Search:
    """A beam search of one turn, in one guessed future."""

    def __init__(
        self,
        turn: int,
        scorer: Scorer,
        dealer: engine.Dealer[State],
        effort: Effort,
        budget: Budget,
        seats: Collection[int] | None,
    ) -> None:
        self._turn, self._scorer, self._dealer = turn, scorer, dealer
        self._effort, self._budget, self._seats = effort, budget, seats

    def best_lines(self, root: Line) -> list[Line]:
        """Returns lines that go to the end of the turn, the best first."""
        worked = sorted(self._work(root), key=self._estimate, reverse=True)
        lines = map(self._finished, worked[: self._effort.finished])
        return sorted(lines, key=lambda line: -line.score)

    def outlook(self, root: Line) -> float:
        """Estimates the turn's final score, by taking the best step while one improves it."""
        line = root
        if root.state.agenda:
            line = max(self._opening(root), key=self._estimate, default=root)
        while not (self._is_over(line) or self._budget.is_spent) and (prompt := self._ask(line)):
            options = pruning.work(line.state, prompt)
            ends = (end for option in options for end in self._carry_out(line, prompt, option))
            best = max(ends, key=self._estimate, default=line)
            if self._estimate(best) <= self._estimate(line):
                break
            line = best
        return self._estimate(line)

    def taking(self, line: Line, option: Option) -> Line:
        prompt = self._ask(line)
        assert prompt is not None
        return self._play(line, prompt, [option])[0]

    def _is_over(self, line: Line) -> bool:
        return bool(line.state.result) or line.state.turn.number != self._turn

    def _estimate(self, line: Line) -> float:
        """Returns the line's score, plus a guess at what its unset cubes will add."""
        if self._is_over(line):
            return line.score
        cubes = line.state.turn.cubes
        rests = REST not in cubes
        return line.score + _SPARE_CUBE * (cubes.count("") - rests) + _RESTING * rests

    def _best(self, lines: Iterable[Line], count: int) -> list[Line]:
        """Returns the best lines, one for each table, since most orders of play end alike."""
        distinct: dict[Hashable, Line] = {}
        for line in sorted(lines, key=lambda line: -line.score):
            agenda = line.state.agenda
            passenger = agenda[-1].passenger if agenda and isinstance(agenda[-1], Move) else None
            distinct.setdefault((self._scorer.table_key(line.state), len(agenda), passenger), line)
            if len(distinct) == count:
                break
        return list(distinct.values())

    def _work(self, root: Line) -> list[Line]:
        found: list[Line] = []
        stages: dict[Stage, list[Line]] = {}

        def keep(lines: Iterable[Line]) -> None:
            for line in lines:
                into = found if self._is_over(line) else stages.setdefault(_stage(line.state), [])
                into.append(line)

        keep(self._opening(root) if root.state.agenda else [root])
        searched: set[Stage] = set()
        while stages:
            lines = stages.pop(stage := min(stages))
            for line in self._best(lines, self._effort.width):
                if stage not in searched and not self._budget.is_spent:
                    line, prompt = self._after_free_actions(line)
                    if prompt:
                        for option in pruning.work(line.state, prompt):
                            keep(self._carry_out(line, prompt, option))
                found.append(line)
            searched.add(stage)
        return found

    def _finished(self, line: Line) -> Line:
        while not self._is_over(line):
            if "" in line.state.turn.cubes:
                prompt = self._ask(line)
            else:
                line, prompt = self._after_free_actions(line)
            if prompt is None:
                break
            options = pruning.leftovers(line.state, prompt)
            ends = [end for option in options for end in self._carry_out(line, prompt, option)]
            if not ends:
                break
            line = max(ends, key=lambda end: end.score)
        return line

    def _opening(self, root: Line) -> Iterator[Line]:
        """Yields the lines that follow from each answer to the decision that is open now."""
        prompt, options = self._answers(root)
        for option in options:
            yield from self._carry_out(root, prompt, option)

    def _after_free_actions(self, line: Line) -> tuple[Line, Prompt | None]:
        """Takes the free actions that pay at once. Any other could be taken back and forth."""
        for _ in range(_MOST_FREE):
            if self._is_over(line) or (prompt := self._ask(line)) is None:
                return line, None
            tried = [
                end
                for option in pruning.free_options(prompt)
                for end in self._carry_out(line, prompt, option)
                if end.score > line.score + _GAIN
            ]
            if not tried:
                return line, prompt
            line = max(tried, key=lambda end: end.score)
        return line, None if self._is_over(line) else self._ask(line)

    def _carry_out(self, line: Line, prompt: Prompt, option: Option) -> list[Line]:
        """Returns the best ways through the choices that an option leads to."""
        ends: list[Line] = []
        reached = self._play(line, prompt, [option])
        for _ in range(_MOST_CHOICES):
            ends += [step for step in reached if not step.state.agenda]
            waiting = [step for step in reached if step.state.agenda]
            if not waiting:
                break
            moving = any(isinstance(step.state.agenda[-1], Move) for step in waiting)
            reached = []
            if len(waiting) > 1:
                waiting = self._best(waiting, _MOVE_WIDTH if moving else 1)
            for step in waiting:
                reached += self._play(step, *self._answers(step))
        return self._best(ends, self._effort.endings) if len(ends) > 1 else ends

    def _play(self, line: Line, prompt: Prompt, options: list[Option]) -> list[Line]:
        lines = []
        for option in options:
            self._budget.used += 1
            run = referee.play(line.state, prompt, option, self._dealer)
            step = PlanStep(line.state, option, run.state, run.events)
            lines.append(Line(run.state, self._scorer.score(run.state), (*line.steps, step)))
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
