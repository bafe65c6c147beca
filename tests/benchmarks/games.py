"""Whole games on every core, with more about each than `simulate` keeps, and tables of them."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import NamedTuple

from game.bot.batch import cores
from game.bot.playout import BOTS, play_out
from game.content.cards import CREW_SIZES
from game.content.library import load_level
from game.controller.controller import Controller
from game.controller.history import checkpoints
from game.controller.score import optional_objectives
from game.controller.setup import BASIC, make_setup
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


def play_one(name, crew, seed, bot="planner", difficulty=BASIC):
    level, start = level_named(name), time.process_time()
    game = Controller(level, make_setup(level, crew, seed, difficulty))
    game.take_defaults()
    play_out(game, BOTS[bot](level, seed))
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


def play(name, seeds, bot="planner", difficulty=BASIC):
    """The crew sizes take turns."""
    with ProcessPoolExecutor(cores()) as pool:
        games = [
            pool.submit(play_one, name, SIZES[index % len(SIZES)], seed, bot, difficulty)
            for index, seed in enumerate(seeds)
        ]
        return [game.result() for game in games]


def wins(games):
    return sum(game.won for game in games)


def share(games):
    return f"{wins(games)} of {len(games)}, {wins(games) / len(games):.0%}"


def by_crew(games):
    return " / ".join(str(wins([g for g in games if g.crew == size])) for size in SIZES)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print(f"{'|---' * len(cells)}|")
