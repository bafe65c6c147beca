"""Judges a turn, choice by choice, against what the planner would have chosen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import log1p
from typing import NamedTuple

from game import engine
from game.bot.planner import Planner
from game.content.level import Level
from game.controller.history import Entry, History
from game.framework import verbs
from game.framework.state import State
from game.framework.task import ChooseNext
from game.review.chances import worth_of_time
from game.review.futures import Futures, Prospect
from game.review.turns import Stretch, brings_news, choices_in, ends_turn

_LEAST_LOSS = 1.5
"""A mistake loses this much of the planner's score, which is a quarter of what a turn gains."""
_LEAST_COST = 0.005
"""A mistake also takes this much from the chance of winning."""
_MENDED = 0.2
"""The most of a mistake's cost that can remain in a try which mends it."""
_SLIGHT = 0.75
"""The better turn keeps the players' own first choices, while they lose no more than this."""
_A_TURNS_GAIN, _SPACES = 6.0, 2.2
"""Losing a turn's gain in score wastes about a turn's time. Greater losses are overstated."""
_MOST_ACTIONS = 400


class Difference(NamedTuple):
    """A choice that the planner would have made otherwise."""

    taken: int
    """How many of the turn's actions came before it."""
    played: Prospect
    planned: Prospect

    @property
    def loss(self) -> float:
        """The fall in the planner's score. A sure win loses nothing, however little it spares."""
        return 0 if self.played.chance == 1 else self.planned.score - self.played.score


class Judgement(NamedTuple):
    differences: Sequence[Difference] = ()
    cost: float = 0
    """What the turn's choices took from the chance of winning."""
    luck: Sequence[tuple[float, Stretch]] = ()
    """What chance added to the chance of winning, at each choice that met it."""

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.differences)

    @property
    def is_mistake(self) -> bool:
        return self.loss >= _LEAST_LOSS and self.cost >= _LEAST_COST

    def mends(self, cost: float) -> bool:
        """Whether it is about as good as the best, as another try at a turn that cost this much."""
        # In a game that is all but decided, even a bad turn costs too little to be a mistake.
        return self.loss < _LEAST_LOSS or self.cost < min(_LEAST_COST, _MENDED * cost)

    @property
    def sound_actions(self) -> int:
        """How many of a mistaken turn's actions came before the choice that went wrong."""
        lost = 0.0
        for each in self.differences:
            if (lost := lost + each.loss) > _SLIGHT:
                return each.taken
        return 0


def judge(level: Level, planner: Planner, turn: Stretch) -> Judgement:
    """Judges a whole turn. One that is unfinished, or was changed by hand, is left alone."""
    if not turn.can_be_judged:
        return Judgement()
    differences, luck, taken = [], [], 0
    for choice in choices_in(turn):
        if not _is_at_fork(choice):
            futures, other = Futures(level, choice.start), _next_choice(planner, choice.start)
            if not (_is_at_fork(other) or _are_alike(choice, other)):
                differences.append(Difference(taken, *map(futures.prospect, (choice, other))))
            if lucky := futures.luck(choice):
                luck.append((lucky, choice))
        taken += len(choice.entries)
    return Judgement(differences, _cost(turn.start, differences), luck)


def _cost(start: State, differences: Sequence[Difference]) -> float:
    """The model of the chances is blind to much that the planner sees, so a loss sets a floor."""
    if (loss := sum(each.loss for each in differences)) <= 0:
        return 0
    fall = sum(each.planned.chance - each.played.chance for each in differences)
    floor = worth_of_time(start, _SPACES * log1p(loss / _A_TURNS_GAIN))
    return min(max(fall, floor), max(each.planned.chance for each in differences))


def planned(
    planner: Planner,
    start: State,
    dealer: engine.Dealer[State] | None,
    stops_at: Callable[[State], bool],
) -> Stretch:
    """Has the planner play on, at most to the turn's end. With no dealer, it stops at chance."""
    game = History(Entry(None, start), dealer)
    while game.prompt and game.cursor < _MOST_ACTIONS:
        state = game.do(planner.choose(game.state)).state
        if ends_turn(start, state) or stops_at(state):
            break
    return Stretch(start, game.past[1:])


def _next_choice(planner: Planner, start: State) -> Stretch:
    return planned(planner, start, None, lambda state: brings_news(start, state))


def _is_at_fork(choice: Stretch) -> bool:
    """Whether the choice picks an objective. The ways on are secret, so none is wrong."""
    is_due = any(isinstance(step, ChooseNext) for step in choice.start.agenda)
    return is_due or any(action.verb is verbs.NEXT for action in choice.actions)


def _are_alike(one: Stretch, other: Stretch) -> bool:
    (first, action), (second, other_action) = one.last_step, other.last_step
    return action == other_action and first.key() == second.key()
