"""Makes a task: writes candidates until the planner wins one that random play does not."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from game.bot.playout import BOTS, play_game, play_out
from game.content.level import Level
from game.content.library import level_from_text
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.engine import Action
from game.puzzles.maker import Dice
from game.tasks.joining import task_document
from game.tasks.outline import pick_outline
from game.tasks.parts import parts_box, planets
from game.tasks.text import task_toml

RANDOM_GAMES = 5


class MadeTask(NamedTuple):
    text: str
    """The level file."""
    attempt: int
    """Which of the seed's candidates was kept, counting from 1."""
    winning_seed: int
    """The deal that the planner won, with two explorers at the basic difficulty."""


def task_name(planet: str, seed: int, attempt: int) -> str:
    return f"{planet}/task-{seed}-{attempt}"


def task_text(planet: str, seed: int, attempt: int) -> str:
    """Returns a candidate's level file, untried. Raises ValueError for a bad planet or seed."""
    if planet not in planets():
        raise ValueError(f'No task can be made for "{planet}"; choose {" or ".join(planets())}.')
    if type(seed) is not int or abs(seed) >= 10**18:
        raise ValueError("The seed must be a whole number of at most 18 digits.")
    box, dice = parts_box(planet), Dice(task_name(planet, seed, attempt))
    document = task_document(box.level, pick_outline(box, dice), dice)
    return f"# Made by: unsettled task {planet} --seed {seed}\n{task_toml(document)}"


def task_level(planet: str, seed: int, attempt: int) -> Level:
    name = task_name(planet, seed, attempt)
    return level_from_text(task_text(planet, seed, attempt), name, name)


def make_task(
    planet: str, seed: int, progress: Callable[[str], None] = lambda news: None
) -> MadeTask:
    """Returns the first candidate that is worth playing. Raises ValueError as `task_text` does.

    `progress` is told what is going on before each of the planner's decisions.
    """
    attempts = count(1)
    while True:
        level = task_level(planet, seed, attempt := next(attempts))
        # Each candidate has its own deal, so that one hard deal cannot fail them all.
        deal = abs(seed) + attempt
        if _planner_wins(level, deal, progress) and not _luck_wins(level, progress):
            return MadeTask(task_text(planet, seed, attempt), attempt, deal)


def _planner_wins(level: Level, deal: int, progress: Callable[[str], None]) -> bool:
    game, planner = Controller(level, make_setup(level, seed=deal)), BOTS["planner"](level, deal)

    def choose(game: Controller) -> Action:
        progress(f"The planner is testing “{level.title}”: turn {max(1, game.state.turn.number)}")
        return planner(game)

    game.take_defaults()
    play_out(game, choose)
    return game.state.result == "won"


def _luck_wins(level: Level, progress: Callable[[str], None]) -> bool:
    for deal in range(RANDOM_GAMES):
        progress(f"Making sure that luck cannot win “{level.title}”")
        if play_game(level, make_setup(level, seed=deal), "random").won:
            return True
    return False
