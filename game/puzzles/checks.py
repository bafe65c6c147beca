"""What a shipped or a generated puzzle must pass, and its grade."""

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
from game.solver.search import MOST_POSITIONS, Tick, unwatched
from game.solver.stepping import MoreMatters, Stepper
from game.solver.ways import Survey, Way

MOST_LUCK = 0.02
"""The share of random games that a puzzle must stay under."""
_MOST_RANDOM_GAMES = 600
_GRADES_FROM = (0, 6, 8, 10, 12)


def survey(level: Level, tick: Tick = unwatched, most: int = MOST_POSITIONS) -> Survey:
    """Raises TooLarge."""
    game = begin(level)
    found = Survey(Stepper(game.state, game.seeded), tick, most)
    found.complete()
    return found


def grade(way: Way) -> int:
    """By the moves that the solution needs, how many kinds of move they are, and its turns."""
    needs = len(way.moves) + len({move.kind for move in way.moves}) + 2 * (way.turns - 1)
    return bisect_right(_GRADES_FROM, needs)


def random_wins(level: Level) -> Iterator[bool]:
    """Game after game, in which any legal option is as likely as another."""
    game, player = begin(level), random_player(level, PUZZLE_SEED)
    start = game.cursor
    while True:
        game.seek(start)
        play_out(game, player)
        yield game.state.result == "won"


def resists_luck(level: Level, tick: Tick = unwatched) -> bool:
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
    """At each point, the whole action that looks to bring the goal nearest. Says if that wins.

    Where nothing does, one try leaves the table alone, and another does what the turn requires.
    """
    game = begin(level)
    stepper = Stepper(game.state, game.seeded)
    while True:
        with suppress(MoreMatters):
            patient = _greedy(stepper, is_dutiful=False)
            return patient if patient[1] else _greedy(stepper, is_dutiful=True)


def _greedy(stepper: Stepper, is_dutiful: bool) -> tuple[list[Action], bool]:
    state, line = stepper.start, list[Action]()
    heuristics, reduction = heuristics_for(state), stepper.reduction
    been = {reduction.key(state)}

    def rank(step: tuple[list[Action], State]) -> tuple[float, bool, bool]:
        after = step[1]
        cost = {"won": -math.inf, "lost": math.inf}.get(after.result or "")
        cost = ObjectiveCosts(after, heuristics).remaining() if cost is None else cost
        is_duty = is_dutiful and _duties(after) < _duties(state)
        return round(cost, 6), not is_duty, reduction.table(after) != reduction.table(state)

    while not state.result:
        steps = [
            step for step in _whole_actions(stepper, state) if reduction.key(step[1]) not in been
        ]
        if not steps:
            break
        actions, state = min(steps, key=rank)
        line += actions
        been.add(reduction.key(state))
    return line, state.result == "won"


def _duties(state: State) -> int:
    """How many of the things that every turn must have are still to do."""
    return (REST not in state.turn.cubes) + (state.box.planet.unfinished(state) is not None)


def _whole_actions(stepper: Stepper, start: State) -> Iterator[tuple[list[Action], State]]:
    """Each action, with every way of answering its questions."""
    waiting, seen = [(list[Action](), start)], set()
    for so_far, state in waiting:
        for edge in stepper.edges(state):
            if not edge.state.agenda:
                yield so_far + edge.actions, edge.state
            elif (key := stepper.reduction.key(edge.state)) not in seen:
                seen.add(key)
                waiting.append((so_far + edge.actions, edge.state))


def only_way(level: Level, tick: Tick = unwatched, most: int = MOST_POSITIONS) -> Way | None:
    """None unless there is one way through, and it takes all of the turns. Raises TooLarge."""
    found = survey(level, tick, most)
    way = found.way_to(wins) if (wins := found.wins()) else None
    return way if way and way.is_only and way.turns == level.box.turns else None
