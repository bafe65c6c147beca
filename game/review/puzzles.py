"""Reviews a puzzle. Nothing in one is hidden, so the solver can say whether it can be won."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from game.controller.controller import Controller
from game.controller.history import Entry, History
from game.review.report import Luck, Misplay, Review
from game.review.turns import Stretch, ends_turn
from game.solver.solving import Solution, solve

_CHANCES = {True: 1.0, False: 0.0, None: 0.5}
"""The chance of winning, by whether the solver finds a way. It is even if the solver gives up."""
_WHY = "The puzzle could be solved before this turn, and could not after it."


def puzzle_review(game: Controller, turns: Sequence[Stretch]) -> Review:
    states = [*(turn.start for turn in turns), game.state]
    verdicts = [solve(state, game.seeded, fewest=False) for state in states]
    mistakes = tuple(
        Misplay(turn.number, 1, _WHY, (), _first_turn(game, turn, before.solution))
        for turn, before, after in zip(turns, verdicts, verdicts[1:], strict=False)
        if before.solution and after.solvable is False
    )
    chances = tuple(_CHANCES[verdict.solvable] for verdict in verdicts[:-1])
    numbers = tuple(turn.number for turn in turns)
    costs = tuple(float(any(mistake.turn == n for mistake in mistakes)) for n in numbers)
    return Review(numbers, chances, (Luck(),) * len(turns), costs, mistakes, is_done=True)


def _first_turn(game: Controller, turn: Stretch, solution: Solution) -> tuple[str, ...]:
    ahead = History(Entry(None, turn.start), game.seeded)
    due = takewhile(lambda _: not ends_turn(turn.start, ahead.state), solution.actions)
    return tuple(action.spelling for action in due if ahead.do(action))
