"""The planner: a good next action and its reason, from nothing but what the players can see."""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct

from game.bot.evaluation import Scorer, Stalls
from game.bot.guessing import Guesser, without_secrets
from game.bot.heuristics import heuristics_for
from game.bot.lines import Budget, PlanStep
from game.bot.lookahead import Lookahead
from game.bot.reasons import why
from game.bot.turn_plan import TurnPlan, turn_plan
from game.content.level import Level
from game.controller import referee
from game.controller.referee import Prompt
from game.controller.routes import actions_that_matter, preview, through_trigger
from game.engine import Action
from game.framework.own_dice import WhatCameUp
from game.framework.state import State
from game.framework.task import ChooseNext
from game.framework.window import PASS, Window


class Advice(Struct, frozen=True):
    action: Action
    why: str
    plan: TurnPlan | None = None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses the garbage collector. A search makes no cycles, and frees all that it made."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Planner:
    """Picks actions. It follows its plan while the game does, so a turn needs few searches."""

    def __init__(
        self, level: Level, budget: int = 3500, seats: Collection[int] | None = None
    ) -> None:
        """`budget` limits the positions in a search, and `seats` whose free actions it takes."""
        self._level, self._budget, self._seats = level, budget, seats
        self._plan: Sequence[PlanStep] = ()
        self._stalls = Stalls()

    def advise(self, state: State) -> Advice:
        """Returns the next action, with a reason and a plan. Raises ValueError after the end."""
        seen = without_secrets(state)
        steps = self._steps_from(seen)
        plan = turn_plan(state, steps) if state.turn.number else None
        return Advice(steps[0].option.action, why(steps, heuristics_for(seen)), plan)

    def planned(self, state: State) -> Action | None:
        """Returns the answer that the last plan has for this state, if any. It does not search."""
        steps = self._planned_from(without_secrets(state))
        return steps[0].option.action if steps else None

    def explain(self, state: State, action: Action) -> Advice:
        """Returns the reason for an answer that has been suggested, and searches for no other."""
        if self.planned(state) == action:
            return self.advise(state)
        seen = without_secrets(state)
        option = referee.find(seen, referee.ask(seen), action)
        after, outcome = preview(seen, [action])
        step = PlanStep(seen, option, after, outcome.events)
        return Advice(action, why([step], heuristics_for(seen)))

    def choose(self, state: State) -> Action:
        """Like `advise`, but skips the work of wording a reason."""
        return self._steps_from(without_secrets(state))[0].option.action

    def _planned_from(self, state: State) -> Sequence[PlanStep]:
        """Returns the plan from its last visit to this state, since a handover can be undone."""
        if state.agenda and isinstance(state.agenda[-1], ChooseNext):
            return ()  # A search that ran through a fork had nothing to choose by.
        key, plan = state.key(), self._plan
        last_first = reversed(range(len(plan)))
        return next((plan[n:] for n in last_first if plan[n].before.key() == key), ())

    def _steps_from(self, state: State) -> Sequence[PlanStep]:
        if steps := self._planned_from(state):
            return steps
        prompt = referee.ask(state)
        if prompt is None:
            raise ValueError("The game is over.")
        if isinstance(prompt.decision, WhatCameUp):
            raise ValueError("Only the players can say what came up.")
        if isinstance(prompt.decision, Window) and prompt.decision.is_minor:
            return [self._at_minor_pause(state, prompt)]
        options, is_fork = prompt.answers.options, isinstance(prompt.decision, ChooseNext)
        # The estimates cannot compare objectives, so the way at a fork is picked at random.
        pick = Guesser(self._level, state).number("fork") if is_fork else 0
        first = options[pick % len(options)]
        fallback = [PlanStep(state, first, state, ())]
        if is_fork or (len(options) == 1 and not prompt.free.options):
            return fallback
        self._stalls.note(state)
        budget = Budget(self._budget)
        with _collector_paused():
            line = Lookahead(self._level, state, budget, self._seats, self._stalls).best_line()
        self._plan = line.steps
        return self._planned_from(state) or fallback

    def _at_minor_pause(self, state: State, prompt: Prompt) -> PlanStep:
        """Passes and keeps its plan, unless a trade or a forfeit makes a trigger do less harm."""
        ends = actions_that_matter(state, prompt)
        steps = [
            PlanStep(state, option, ends[option.action], ())
            for option in prompt.free.options
            if option.action in ends and (self._seats is None or option.action.actor in self._seats)
        ]
        if not steps:
            return PlanStep(state, PASS, state, ())
        passing = PlanStep(state, PASS, through_trigger(state, prompt, PASS)[0], ())
        scorer = Scorer(state)
        return max([passing, *steps], key=lambda step: scorer.score(step.after))
