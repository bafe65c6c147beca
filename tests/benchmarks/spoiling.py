"""Planner games with random turns in them, to test the review on and to fit its chances to."""

from itertools import cycle
from random import Random

from game.bot.playout import planning_player, play_out, random_player
from game.controller.controller import begin
from game.controller.setup import BASIC
from game.review.turns import turn_starts
from game.storage import saves
from tests.benchmarks.games import SIZES, cache_file, finished_game, level_named

TASKS = [f"{planet}/{task}" for task in "abc" for planet in ("luna", "strannos")]
CARELESS = 0.15
"""The share of a careless crew's turns that are played at random."""


def deals(seed, games):
    """Yields a task, a crew size and a seed for each of so many games of each task."""
    for crew, each in zip(cycle(SIZES), range(seed, seed + games)):
        yield from ((task, crew, each) for task in TASKS)


def planned_game(task, crew, seed, folder=None):
    return finished_game(task, crew, seed, "planner", BASIC, folder)


def turn_to_spoil(game):
    dice = Random(f"{game.level.name}/{game.setup.seed}")
    return 1 + int(dice.random() * max(turn_starts(game)))


def played_on(game, is_random):
    """Plays to the end: at random in the turns whose number `is_random`, and else as planned."""
    level, seed = game.level, game.setup.seed
    players = planning_player(level, seed), random_player(level, seed)
    play_out(game, lambda now: players[is_random(now.state.turn.number)](now))
    return game


def _kept(play, folder, *deal):
    path = folder and cache_file(folder, *deal, BASIC)
    if path and path.exists():
        return saves.read(path)
    game = play()
    if path:
        folder.mkdir(parents=True, exist_ok=True)
        saves.write(game, path)
    return game


def spoilt_game(planned, folder=None):
    """Returns the planner's game with one turn played at random, and the rest planned anew."""

    def play():
        game, turn = planned.branch(), turn_to_spoil(planned)
        game.seek(turn_starts(game)[turn])
        return played_on(game, lambda number: number == turn)

    setup = planned.setup
    return _kept(play, folder, planned.level.name, len(setup.names), setup.seed, "spoilt")


def careless_game(task, crew, seed, folder=None):
    def is_random(number):
        return Random(f"{task}/{seed}/{number}").random() < CARELESS

    def play():
        return played_on(begin(level_named(task), crew, seed), is_random)

    return _kept(play, folder, task, crew, seed, "careless")
