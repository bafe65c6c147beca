"""Makes tasks, and prints how long that takes and how often the planner wins them on fresh deals.

    python -m tests.benchmarks.made_tasks

It uses one core. Each task is played once with each size of crew.
"""

import argparse
import time
from statistics import median

from game.bot.batch import interval
from game.bot.playout import play_game
from game.controller.setup import make_setup
from game.tasks.maker import make_task, task_level
from game.tasks.parts import planets
from tests.benchmarks.games import SIZES, heading, row, share, wins

RANDOM_GAMES = 5


def played(level, crew, seed, bot):
    game = play_game(level, make_setup(level, crew, seed), bot)
    assert not game.error, f"{level.name}: {game.error}"
    return game


def planet_row(planet, seeds):
    seconds, games, random, attempts = [], [], [], 0
    for seed in seeds:
        start = time.process_time()
        made = make_task(planet, seed)
        seconds.append(time.process_time() - start)
        level, attempts = task_level(planet, seed, made.attempt), attempts + made.attempt
        games += [played(level, crew, 100 * seed + crew, "planner") for crew in SIZES]
        random += [played(level, 2, 100 * seed + n, "random") for n in range(RANDOM_GAMES)]
    low, high = interval(wins(games), len(games))
    row(
        planet,
        f"{len(seeds)} of {attempts}",
        f"{median(seconds):.1f} s / {max(seconds):.1f} s",
        share(games),
        f"{low * 100:.0f}–{high:.0%}",
        " / ".join(str(wins(games[n :: len(SIZES)])) for n in range(len(SIZES))),
        f"{median(game.turns for game in games if game.won):g}" if wins(games) else "",
        f"{wins(random)} of {len(random)}",
    )


def main():
    parser = argparse.ArgumentParser(description="Measure the tasks that `unsettled task` makes.")
    parser.add_argument("planets", nargs="*", help="by default, all")
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--tasks", type=int, default=20, help="for each planet")
    arguments = parser.parse_args()
    making = ("Candidates kept", "CPU to make one: median / longest")
    crews = f"Wins with {' / '.join(map(str, SIZES))}"
    heading("Planet", *making, "Planner", "95% interval", crews, "Median turns", "Random")
    for planet in arguments.planets or planets():
        planet_row(planet, range(arguments.seed, arguments.seed + arguments.tasks))


if __name__ == "__main__":
    main()
