"""Prints the win rates behind docs/figures.md, as Markdown tables.

    python -m tests.benchmarks.balance

Seeds count on from --seed, and the crew sizes take turns. The same arguments give the same tables.
"""

import argparse
from functools import partial
from statistics import fmean, median

from game.bot.batch import interval
from game.content.library import built_in_levels, load_level
from tests.benchmarks.games import (
    SIZES,
    add_batch_options,
    by_crew,
    heading,
    play,
    row,
    share,
    wins,
)


def tasks_table(played, at_random):
    crews = f"Wins with {' / '.join(map(str, SIZES))}"
    extras = ("Optional done", "Won with someone unconscious", "Resources left lying")
    heading("Task", "Planner", "95% interval", crews, "Median turns", *extras, "Random")
    for name, games in played:
        low, high = interval(wins(games), len(games))
        random = at_random(name)
        row(
            f"`{name}`",
            share(games),
            f"{low * 100:.0f}–{high:.0%}",
            by_crew(games),
            f"{median(game.turns for game in games if game.won):g}" if wins(games) else "",
            sum(game.did_optional for game in games),
            sum(game.one_is_out for game in games),
            round(fmean(game.lying for game in games)),
            f"{wins(random)} of {len(random)}",
        )
        yield name, games


def forks_table(played):
    heading("Task", "Way", "Wins")
    for name, games in played:
        forks = (each.next for each in load_level(name).box.objectives if each.next[1:])
        for way in (way for fork in forks for _, way in fork):
            taken = [game for game in games if way in game.objectives]
            row(f"`{name}`", way, share(taken) if taken else "Never taken")


def main():
    parser = argparse.ArgumentParser(description="Measure the balance of the built-in tasks.")
    parser.add_argument("tasks", nargs="*", help="by default, all")
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--games", type=int, default=48, help="for each task, at basic")
    parser.add_argument("--random", type=int, default=200, help="games of random play, for each")
    add_batch_options(parser)
    arguments = parser.parse_args()

    def batch(count, name, **how):
        seeds = range(arguments.seed, arguments.seed + count)
        return play(name, seeds, processes=arguments.processes, **how)

    names = arguments.tasks or built_in_levels()
    played = ((name, batch(arguments.games, name, cache=arguments.cache)) for name in names)
    forks_table(list(tasks_table(played, partial(batch, arguments.random, bot="random"))))


if __name__ == "__main__":
    main()
