"""Short games with a known blunder in them."""

from game.bot.playout import planning_player
from game.content.reading import read_whole
from game.controller.controller import begin
from tests.replays import recorded

IDLE = ("recover wonder", "theorize awareness", "rest energy")
"""The cubes of a turn that does nothing for the objective."""


def recorded_level(name="luna-a", change=lambda document: document):
    level = recorded.opening(name)[0].level
    return read_whole(change(level.document), level.name, level.name)


def play_turn(game, player):
    number = game.state.turn.number
    while game.state.turn.number == number and not game.state.result:
        game.do(player(game))
    return game


def planned_turn(game):
    return play_turn(game, planning_player(game.level, 0))


def idly(game):
    options = {option.action.spelling: option.action for option in game.prompt.answers.options}
    wanted = (options[each] for each in (*IDLE, "run", "end") if each in options)
    return next(wanted, next(iter(options.values())))


def idle_turn(game):
    return play_turn(game, idly)


def opened(level=None, seed=1, **setup):
    return begin(level or recorded_level(), seed=seed, **setup)
