"""Lines of play, and how one grows by a whole step, with all its hops or choices."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from operator import attrgetter

from msgspec import Struct

from game import engine
from game.bot import pruning
from game.bot.evaluation import Scorer
from game.controller import referee
from game.controller.referee import Prompt
from game.engine import Menu, Option
from game.framework.moving import Move
from game.framework.rules import RULES, Framework
from game.framework.state import Event, State

_MOVE_WIDTH = 4
_MOST_CHOICES = 40
_SCORE = attrgetter("score")


class PlanStep(Struct, gc=False):
    before: State
    option: Option
    after: State
    events: Sequence[Event]
    answers: Menu | None = None
    """The answers to the question that `after` stops at, if the rules have listed them."""


Steps = tuple[PlanStep, ...]


class Line(Struct, gc=False):
    """A position, with its score and the steps that lead to it."""

    state: State
    score: float
    steps: Steps = ()
    likeness: int | None = None
    """A number that lines which end alike share. It is set when the line is first compared."""


class Budget:
    """A limit on a search, in positions and not seconds, so that its advice never varies."""

    def __init__(self, most: int) -> None:
        self.most, self.used = most, 0

    @property
    def is_spent(self) -> bool:
        return self.used >= self.most


class _WithoutFreeActions(Framework):
    """The rules for a question at which the search would try no free action."""

    def free(self, state: State, menu: Menu) -> None:
        pass


_ANSWERS_ONLY = _WithoutFreeActions()


class Future:
    """Plays options by the real rules, with one guess at the luck, and scores where they lead."""

    def __init__(
        self,
        scorer: Scorer,
        dealer: engine.Dealer[State],
        budget: Budget,
        seats: Collection[int] | None,
    ) -> None:
        self._scorer, self._dealer, self.budget, self._seats = scorer, dealer, budget, seats
        self._likenesses: dict[Hashable, int] = {}

    def ask(self, state: State, free: bool = True, listed: Menu | None = None) -> Prompt | None:
        prompt = engine.ask(state, RULES if free else _ANSWERS_ONLY, answers=listed)
        if prompt and self._seats is not None:
            prompt.free.options = [o for o in prompt.free.options if o.action.actor in self._seats]
        return prompt

    def answers(self, state: State, listed: Menu | None = None) -> tuple[Prompt, list[Option]]:
        """Returns the question in mid-effect, and the answers to try."""
        prompt = self.ask(state, pruning.tries_abilities(state.agenda[-1]), listed)
        assert prompt is not None
        return prompt, pruning.answers(prompt)

    def replay(self, step: PlanStep) -> Line:
        """Returns what a step of another future comes to in this one."""
        prompt = self.ask(step.before)
        assert prompt is not None
        return self._scored((self._play(step.before, prompt, step.option),))

    def carry_out(self, line: Line, prompt: Prompt, option: Option, count: int) -> list[Line]:
        """Returns the best ways through the choices that an option leads to, the best first."""
        ends: list[Line] = []
        reached = [(*line.steps, self._play(line.state, prompt, option))]
        for _ in range(_MOST_CHOICES):
            waiting = []
            for steps in reached:
                if steps[-1].after.agenda:
                    waiting.append(steps)
                else:
                    ends.append(self._scored(steps))
            if not waiting:
                break
            reached = []
            for steps in self._likeliest(waiting):
                state = steps[-1].after
                prompt, options = self.answers(state, steps[-1].answers)
                if not self._scorer.is_personal:
                    options = pruning.plain_best(state, options)
                reached += [(*steps, self._play(state, prompt, each)) for each in options]
        return self.best(ends, count)

    def best(self, lines: Iterable[Line], count: int) -> list[Line]:
        """Returns the best lines, one for each table, since most orders of play end alike."""
        ranked = sorted(lines, key=_SCORE, reverse=True)
        if count == 1 or len(ranked) == 1:
            return ranked[:1]
        distinct: dict[int, Line] = {}
        for line in ranked:
            if line.likeness is None:
                line.likeness = self._likeness(line.state)
            distinct.setdefault(line.likeness, line)
            if len(distinct) == count:
                break
        return list(distinct.values())

    def _likeness(self, state: State) -> int:
        agenda = state.agenda
        passenger = agenda[-1].passenger if agenda and isinstance(agenda[-1], Move) else None
        key = self._scorer.table_key(state), len(agenda), passenger
        return self._likenesses.setdefault(key, len(self._likenesses))

    def _likeliest(self, waiting: list[Steps]) -> list[Steps]:
        """Returns the half-made choices to go on with. One that has no rival needs no score."""
        if len(waiting) == 1:
            return waiting
        moving = any(isinstance(steps[-1].after.agenda[-1], Move) for steps in waiting)
        best = self.best(map(self._scored, waiting), _MOVE_WIDTH if moving else 1)
        return [line.steps for line in best]

    def _scored(self, steps: Steps) -> Line:
        return Line(steps[-1].after, self._scorer.score(steps[-1].after), steps)

    def _play(self, state: State, prompt: Prompt, option: Option) -> PlanStep:
        self.budget.used += 1
        run = referee.play(state, prompt, option, self._dealer)
        return PlanStep(state, option, run.state, run.events, run.answers)
