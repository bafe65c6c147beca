"""The checks that a shipped or a generated puzzle must pass, and its grade."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress

from game.bot.batch import interval
from game.bot.heuristics import heuristics_for
from game.bot.objective import ObjectiveCosts
from game.bot.playout import play_out, random_player
from game.content.level import Level
from game.controller.controller import begin
from game.controller.dealer import PUZZLE_SEED
from game.engine import Action
from game.framework.state import State
from game.framework.words import REST
from game.solver.search import MOST_POSITIONS, Tick, ignore_progress
from game.solver.stepping import MoreMatters, Stepper
from game.solver.ways import Survey, Way

MOST_LUCK = 0.02
"""Random play must win less than this share of a puzzle's games."""
_MOST_RANDOM_GAMES = 600
_GRADES_FROM = (0, 6, 8, 10, 12)


def survey(level: Level, tick: Tick = ignore_progress, most: int = MOST_POSITIONS) -> Survey:
    """Searches every position of a puzzle. Raises TooLarge."""
    game = begin(level)
    found = Survey(Stepper(game.state, game.seeded), tick, most)
    found.complete()
    return found


def grade(way: Way) -> int:
    """Grades a solution from 1 to 5, by its moves, how many kinds they are, and its turns."""
    needs = len(way.moves) + len({move.kind for move in way.moves}) + 2 * (way.turns - 1)
    return bisect_right(_GRADES_FROM, needs)


def random_wins(level: Level) -> Iterator[bool]:
    """Plays random games without end, and yields whether each is won."""
    game, player = begin(level), random_player(level, PUZZLE_SEED)
    start = game.cursor
    while True:
        game.seek(start)
        play_out(game, player)
        yield game.state.result == "won"


def resists_luck(level: Level, tick: Tick = ignore_progress) -> bool:
    """Whether random play wins less than `MOST_LUCK`, with 95% confidence."""
    wins = 0
    for games, won in enumerate(random_wins(level), 1):
        wins += won
        tick(0)
        if interval(wins, games)[1] < MOST_LUCK:
            return True
        if interval(wins, _MOST_RANDOM_GAMES)[1] >= MOST_LUCK:
            break
    return False


def obvious_try(level: Level) -> tuple[list[Action], bool]:
    """Plays greedily toward the goal, and returns the actions and whether they win.

    Where no action brings the goal nearer, a first try leaves the table alone, and a second does
    what the turn requires.
    """
    game = begin(level)
    stepper = Stepper(game.state, game.seeded)
    while True:
        with suppress(MoreMatters):
            first_try = _greedy(stepper, prefers_duties=False)
            return first_try if first_try[1] else _greedy(stepper, prefers_duties=True)


def _greedy(stepper: Stepper, prefers_duties: bool) -> tuple[list[Action], bool]:
    state, line = stepper.start, list[Action]()
    heuristics, reduction = heuristics_for(state), stepper.reduction
    been = {reduction.key(state)}

    def rank(step: tuple[list[Action], State]) -> tuple[float, bool, bool]:
        after = step[1]
        cost = {"won": -math.inf, "lost": math.inf}.get(after.result or "")
        cost = ObjectiveCosts(after, heuristics).remaining() if cost is None else cost
        is_duty = prefers_duties and _duties(after) < _duties(state)
        return round(cost, 6), not is_duty, reduction.table(after) != reduction.table(state)

    while not state.result:
        possible = _whole_actions(stepper, state)
        steps = [step for step in possible if reduction.key(step[1]) not in been]
        if not steps:
            break
        actions, state = min(steps, key=rank)
        line += actions
        been.add(reduction.key(state))
    return line, state.result == "won"


def _duties(state: State) -> int:
    """Returns how many of the things that every turn must have are still to do."""
    return (REST not in state.turn.cubes) + (state.box.planet.unfinished(state) is not None)


def _whole_actions(stepper: Stepper, start: State) -> Iterator[tuple[list[Action], State]]:
    """Yields each action with each way of answering its questions, and the state that results."""
    waiting, seen = [(list[Action](), start)], set()
    for so_far, state in waiting:
        for edge in stepper.edges(state):
            if not edge.state.agenda:
                yield so_far + edge.actions, edge.state
            elif (key := stepper.reduction.key(edge.state)) not in seen:
                seen.add(key)
                waiting.append((so_far + edge.actions, edge.state))


def only_way(level: Level, tick: Tick = ignore_progress, most: int = MOST_POSITIONS) -> Way | None:
    """Returns the solution if it is the only one and takes every turn. Raises TooLarge."""
    found = survey(level, tick, most)
    way = found.way_to(wins) if (wins := found.wins()) else None
    return way if way and way.is_only and way.turns == level.box.turns else None
