"""The planner: a good next action and its reason, from nothing but what the players can see."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct

from game.bot.guessing import Guesser, without_secrets
from game.bot.heuristics import heuristics_for
from game.bot.reasons import why
from game.bot.search import PlanStep, Search
from game.content.level import Level
from game.controller import referee
from game.engine import Action
from game.framework.state import State


class Effort(Struct, frozen=True):
    """Counted in positions, not seconds, so that the same state always gets the same advice."""

    width: int = 2
    """The lines kept at each stage of a turn."""
    positions: int = 1500
    """After this many, a search finishes its best line and stops."""


USUAL = Effort()


class Advice(Struct, frozen=True):
    action: Action
    why: str


class Planner:
    """Keeps to its plan for as long as the game does, so a turn takes only a few searches."""

    def __init__(
        self, level: Level, effort: Effort = USUAL, seats: Collection[int] | None = None
    ) -> None:
        """With `seats`, it takes free actions only for those explorers."""
        self._seats = seats
        self._level = level
        self._effort = effort
        self._plan: list[PlanStep] = []
        self.positions = 0
        """How many it has searched in all."""

    def advise(self, state: State) -> Advice:
        """Raises ValueError if the game is over."""
        seen = without_secrets(state)
        steps = self._steps_from(seen)
        return Advice(steps[0].option.action, why(steps, heuristics_for(seen)))

    def choose(self, state: State) -> Action:
        """The action of `advise` alone."""
        return self._steps_from(without_secrets(state))[0].option.action

    def _steps_from(self, state: State) -> list[PlanStep]:
        key = state.key()
        for index, step in enumerate(self._plan):
            if step.before.key() == key:
                return self._plan[index:]
        prompt = referee.ask(state)
        if prompt is None:
            raise ValueError("The game is over.")
        fallback = [PlanStep(state, prompt.answers.options[0], state, ())]
        if len(prompt.answers.options) == 1 and not prompt.free.options:
            return fallback
        effort = self._effort
        guesser = Guesser(self._level, state)
        search = Search(heuristics_for(state), guesser, effort.width, effort.positions, self._seats)
        self._plan = search.best_line(state).steps()
        self.positions += search.positions
        return self._plan or fallback


def advise(level: Level, state: State, effort: Effort = USUAL) -> Advice:
    """A hint. Of the level it reads only which cards a face-down node could be."""
    return Planner(level, effort).advise(state)
