"""Prints the win rates behind docs/figures.md, as Markdown tables.

    python -m tests.benchmarks.balance

Seeds count on from --seed, and the crew sizes take turns. The same arguments give the same tables.
"""

import argparse
from math import comb
from statistics import fmean, median

from game.bot.batch import interval
from game.content.library import built_in_levels, load_level
from tests.benchmarks.games import SIZES, by_crew, heading, play, row, share, wins

EASIER, HARDER = "discomforting", "excruciating"
RANDOM_GAMES = 200


def tasks_table(played, first_seed):
    crews = f"Wins with {' / '.join(map(str, SIZES))}"
    extras = ("Optional done", "Won with someone unconscious", "Resources left lying")
    heading("Task", "Planner", "95% interval", crews, "Median turns", *extras, "Random")
    for name, games in played:
        low, high = interval(wins(games), len(games))
        random = play(name, range(first_seed, first_seed + RANDOM_GAMES), "random")
        row(
            f"`{name}`",
            share(games),
            f"{low * 100:.0f}–{high:.0%}",
            by_crew(games),
            f"{median(game.turns for game in games if game.won):g}" if wins(games) else "",
            sum(game.did_optional for game in games),
            sum(game.one_is_out for game in games),
            round(fmean(game.lying for game in games)),
            f"{wins(random)} of {RANDOM_GAMES}",
        )
        yield name, games


def forks_table(played):
    heading("Task", "Way", "Wins")
    for name, games in played:
        forks = (each.next for each in load_level(name).box.objectives if each.next[1:])
        for way in (way for fork in forks for _, way in fork):
            taken = [game for game in games if way in game.objectives]
            row(f"`{name}`", way, share(taken) if taken else "Never taken")


def difficulty_table(names, seeds):
    heading("Task", "Pairs", f"Wins at `{EASIER}`", f"Wins at `{HARDER}`")
    easy, hard = [], []
    for name in names:
        easier, harder = (play(name, seeds, difficulty=each) for each in (EASIER, HARDER))
        row(f"`{name}`", len(seeds), wins(easier), wins(harder))
        easy += easier
        hard += harder
    row("Pooled", len(easy), wins(easy), wins(hard))
    split = [a.won for a, b in zip(easy, hard, strict=True) if a.won != b.won]
    chance = sum(comb(len(split), n) for n in range(sum(split), len(split) + 1)) / 2 ** len(split)
    print(
        f"\nOf the {len(split)} pairs that ended differently, {sum(split)} were won at `{EASIER}`"
        f" (one-sided sign test, p = {chance:.2g})."
    )


def main():
    parser = argparse.ArgumentParser(description="Measure the balance of the built-in tasks.")
    parser.add_argument("tasks", nargs="*", help="by default, all")
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--games", type=int, default=48, help="for each task, at basic")
    parser.add_argument("--pairs", type=int, default=6, help="for each task, at two difficulties")
    arguments = parser.parse_args()
    names, first = arguments.tasks or built_in_levels(), arguments.seed
    if arguments.games > 0:
        played = ((name, play(name, range(first, first + arguments.games))) for name in names)
        forks_table(list(tasks_table(played, first)))
    if arguments.pairs > 0:
        difficulty_table(names, range(first, first + arguments.pairs))


if __name__ == "__main__":
    main()
