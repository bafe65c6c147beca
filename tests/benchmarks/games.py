"""Whole games on every core, with more about each than `simulate` keeps, and tables of them."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random
from typing import NamedTuple

from game.bot.batch import cores
from game.bot.playout import BOTS, planning_player, play_out
from game.content.cards import CREW_SIZES
from game.content.library import load_level
from game.controller.controller import Controller
from game.controller.history import checkpoints
from game.controller.score import optional_objectives
from game.controller.setup import BASIC, make_setup
from game.planets.luna.rules.verbs import TURN_NEXUS
from game.planets.strannos.rules.verbs import TURN_NODE
from tests.bot import released_tasks

SIZES = tuple(CREW_SIZES)


class Played(NamedTuple):
    crew: int
    won: bool
    turns: int
    objectives: tuple[str, ...]
    did_optional: bool
    one_is_out: bool
    lying: int
    seconds: float


@cache
def level_named(name):
    """A name with a hyphen for its slash is a task as it was first released."""
    return released_tasks.released_task(name) if name in released_tasks.NAMES else load_level(name)


def turning_at_random(player, seed):
    """Returns the player, except that chance picks which card it turns, and which way."""
    dice = Random(seed)

    def choose(game):
        action = player(game)
        if action.verb not in (TURN_NEXUS, TURN_NODE):
            return action
        turns = [each.action for each in game.prompt.options if each.action.verb is action.verb]
        return turns[int(dice.random() * len(turns))]

    return choose


PLAYERS = {
    **BOTS,
    "random-turning": lambda level, seed: turning_at_random(planning_player(level, seed), seed),
}


def finished_game(name, crew, seed, bot, difficulty):
    level = level_named(name)
    game = Controller(level, make_setup(level, crew, seed, difficulty))
    game.take_defaults()
    play_out(game, PLAYERS[bot](level, seed))
    return game


def play_one(name, crew, seed, bot, difficulty):
    level_named(name)  # Loading is no part of a game's time.
    start = time.process_time()
    game = finished_game(name, crew, seed, bot, difficulty)
    seconds, state = time.process_time() - start, game.state
    won = state.result == "won"
    return Played(
        crew,
        won,
        state.turn.number,
        tuple(each.objective.name for each in checkpoints(game)),
        optional_objectives(game)[0] > 0,
        won and not all(explorer.conscious for explorer in state.explorers),
        sum(node.data + node.materials for node in state.laid),
        seconds,
    )


def play(name, seeds, bot="planner", difficulty=BASIC, *, one=play_one, processes=None):
    """Returns what `one` gives for each seed. The crew sizes take turns."""
    with ProcessPoolExecutor(processes or cores()) as pool:
        games = [
            pool.submit(one, name, SIZES[index % len(SIZES)], seed, bot, difficulty)
            for index, seed in enumerate(seeds)
        ]
        return [game.result() for game in games]


def wins(games):
    return sum(game.won for game in games)


def ratio(part, whole):
    return f"{part} of {whole}, {part / whole:.0%}" if whole else ""


def share(games):
    return ratio(wins(games), len(games))


def by_crew(games):
    return " / ".join(str(wins([g for g in games if g.crew == size])) for size in SIZES)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print(f"{'|---' * len(cells)}|")
