"""Prints how much each planet's own choices and cards decide its games, as Markdown tables.

    python -m tests.benchmarks.bite --cache FOLDER

Seeds count on from --seed, and the crew sizes take turns. Empty the cache after any change to the
rules, the tasks or the planner.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import pairwise
from math import comb

from game.content.library import built_in_levels
from game.controller.setup import BASIC
from tests.benchmarks.games import (
    SIZES,
    add_batch_options,
    heading,
    level_named,
    play,
    ratio,
    row,
    share,
    wins,
)
from tests.benchmarks.summaries import KINDS, summarize

PLANETS = ("luna", "strannos")
RARELY = 0.1
"""A card is rarely used if it is used in less than this share of the games that offer it."""


def planet_of(name):
    return level_named(name).box.planet.name


def pooled(played, planet):
    return [game for name, games in played.items() if planet_of(name) == planet for game in games]


def groups(played, planets=PLANETS):
    """Returns the games of each task and then of its whole planet, by their row's label."""
    found = {}
    for planet in planets:
        found |= {f"`{name}`": games for name, games in played.items() if planet_of(name) == planet}
        if games := pooled(played, planet):
            found[f"All of {planet}"] = games
    return found


def total(counts):
    return sum(map(Counter, counts), Counter())


def games_with(games, count):
    return ratio(sum(count in game.counts for game in games), len(games))


def turning_table(played, at_random):
    heading("Task", "Planner", "Turning at random", "Wins kept")
    for (label, games), others in zip(
        groups(played).items(), groups(at_random).values(), strict=True
    ):
        kept = f"{wins(others) / wins(games):.0%}" if wins(games) else ""
        row(label, share(games), share(others), kept)


def program_table(played):
    fixes = ("Actions on glitches, to cubes set", "Games with such an action")
    heading("Task", "Tile runs glitched", "Triggers with all safe", "Runs with the die set", *fixes)
    shares = ("glitched tiles", "tiles"), ("all safe", "triggers"), ("die set", "runs")
    for label, games in groups(played, ["luna"]).items():
        counts = total(game.counts for game in games)
        cells = (
            ratio(counts[part], counts[whole]) for part, whole in (*shares, ("fixes", "cubes"))
        )
        row(label, *cells, games_with(games, "fixes"))


def facing_table(played):
    walks = ("Games: a walk to the objective or ship changed", "To the objective", "Cut or joined")
    heading("Task", *walks, "Turnings that changed a walk")
    for label, games in groups(played, ["strannos"]).items():
        cells = (games_with(games, count) for count in ("way", "objective", "cut or joined"))
        turnings = total(game.turnings for game in games).total()
        row(label, *cells, ratio(total(game.counts for game in games)["way"], turnings))
    heading("Cause", "Turnings")
    causes = total(game.turnings for game in pooled(played, "strannos"))
    for cause, count in causes.most_common():
        row(cause, ratio(count, causes.total()))


def use_table(played):
    rates = ("Used in any game", "Used in a game that offered it")
    heading("Planet", "Kind", *rates, "Idle (games on offer)", "Rarely used (games)")
    for planet in PLANETS:
        offered = total(game.offered for game in pooled(played, planet))
        used = total(game.used for game in pooled(played, planet))
        for kind in ("action", "free action", *KINDS.values()):
            if cards := {n: (used[k, n], offered[k, n]) for k, n in sorted(offered) if k == kind}:
                row(planet, kind, *_use_cells(cards))


def _use_cells(cards):
    idle = [f"{name} ({of})" for name, (n, of) in cards.items() if not n]
    rare = [f"{name} ({n} of {of})" for name, (n, of) in cards.items() if 0 < n < RARELY * of]
    in_games = ratio(*map(sum, zip(*cards.values(), strict=True)))
    return ratio(len(cards) - len(idle), len(cards)), in_games, ", ".join(idle), ", ".join(rare)


def difficulties_table(by_difficulty):
    heading("Task", *(f"`{difficulty}`" for difficulty in by_difficulty))
    columns = [groups(played) for played in by_difficulty.values()]
    for label in columns[0]:
        row(label, *(share(column[label]) for column in columns))
    pools = [[game for games in each.values() for game in games] for each in by_difficulty.values()]
    for size in SIZES:
        row(f"{size} explorers", *(share([g for g in pool if g.crew == size]) for pool in pools))
    row("All", *map(share, pools))
    row("Sign test's p", "", *(f"{sign_test(*pair):.2g}" for pair in pairwise(pools)))


def sign_test(easier, harder):
    """Returns the two-sided chance of so uneven a split of the deals that only one side won."""
    differing = [a.won for a, b in zip(easier, harder, strict=True) if a.won != b.won]
    fewer = min(differing.count(True), differing.count(False))
    return min(1, 2 * sum(comb(len(differing), n) for n in range(fewer + 1)) / 2 ** len(differing))


def main(words=None):
    parser = argparse.ArgumentParser(description="Measure how much the planets decide games.")
    parser.add_argument("tasks", nargs="*", help="by default, all of LUNA's and Strannos's")
    parser.add_argument("--seed", type=int, default=40_000, help="the first seed")
    parser.add_argument("--games", type=int, default=20, help="for each task, at basic")
    parser.add_argument("--deals", type=int, default=10, help="for each task, at every difficulty")
    add_batch_options(parser)
    arguments = parser.parse_args(words)
    names = arguments.tasks or [name for name in built_in_levels() if planet_of(name) in PLANETS]
    batch = partial(play, measure=summarize, processes=arguments.processes, cache=arguments.cache)

    def played(count, **how):
        seeds = range(arguments.seed, arguments.seed + count)
        return {name: batch(name, seeds, **how) for name in names}

    basic = played(max(arguments.games, arguments.deals))
    if arguments.games > 0:
        games = {name: each[: arguments.games] for name, each in basic.items()}
        program_table(games)
        facing_table(games)
        use_table(games)
        turning_table(games, played(arguments.games, bot="random-turning"))
    if arguments.deals > 0:
        deals = {name: each[: arguments.deals] for name, each in basic.items()}
        harder = [each for each in level_named(names[0]).box.difficulties if each != BASIC]
        others = {each: played(arguments.deals, difficulty=each) for each in harder}
        difficulties_table({BASIC: deals} | others)


if __name__ == "__main__":
    main()
