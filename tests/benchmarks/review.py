"""Prints how well the review finds mistakes, what it costs, and how true its chances are.

    python -m tests.benchmarks.review

It takes --games planner games of each task, and spoils one turn of each. It reviews the first
--reviews of each task, spoilt and not, and checks the chances of all. With --cache, only one game
of each task is played again, to be timed.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from game.bot.batch import cores, interval
from game.bot.evaluation import Scorer
from game.bot.guessing import without_secrets
from game.review.chances import chance
from game.review.reviewing import reviewing
from game.review.turns import has_moved_on, turns_of
from tests.benchmarks.games import add_batch_options, heading, level_named, ratio, row
from tests.benchmarks.spoiling import careless_game, deals, planned_game, spoilt_game, turn_to_spoil

HARMLESS = 1.0
"""A random turn is harmless if the planner scores its table within this of its own turn's."""
BANDS = 5


class Reviewed(NamedTuple):
    forecasts: list[tuple[float, bool]]
    turns: list[int] | None = None
    costs: list[float] | None = None


class Trial(NamedTuple):
    planned: Reviewed
    spoilt: Reviewed
    spoilt_turn: int
    is_harmless: bool


def reviewed(game, is_whole):
    won = game.state.result == "won"
    forecasts = [(chance(turn.start), won) for turn in turns_of(game)]
    if not is_whole:
        return Reviewed(forecasts)
    *_, review = reviewing(game)
    return Reviewed(forecasts, [m.turn for m in review.mistakes], [m.cost for m in review.mistakes])


def is_harmless(own, random):
    """Compares the two tables as the turn really ended, without the review's own judgement."""
    if random.end.result == "lost" or own.end.result == "lost":
        return own.end.result == "lost"
    if has_moved_on(own.start, own.end) or has_moved_on(own.start, random.end):
        return has_moved_on(own.start, random.end)
    score = Scorer(without_secrets(own.start)).score
    return score(without_secrets(random.end)) > score(without_secrets(own.end)) - HARMLESS


def trial(deal, cache, before_seed):
    planned = planned_game(*deal, cache)
    spoilt, turn = spoilt_game(planned, cache), turn_to_spoil(planned)
    harmless = is_harmless(*(turns_of(game)[turn - 1] for game in (planned, spoilt)))
    is_whole = deal[2] < before_seed
    return Trial(reviewed(planned, is_whole), reviewed(spoilt, is_whole), turn, harmless)


def timed(deal, cache):
    """Returns the CPU time of a planner's game, of its review, and of a careless game's review."""

    def seconds(work):
        start = time.process_time()
        return work(), time.process_time() - start

    level_named(deal[0])
    game, playing = seconds(partial(planned_game, *deal))
    games = game, careless_game(*deal, cache)
    return playing, *(seconds(partial(reviewed, each, True))[1] for each in games)


def mistakes_table(trials):
    heading("Measure", "Result", "Target")

    def found(name, some, target=""):
        hits = sum(each.spoilt_turn in each.spoilt.turns for each in some)
        row(name, ratio(hits, len(some)) or "No such game", target)

    found("The spoilt turn is among the three", trials, "80%")
    found("The same, where it did harm", [each for each in trials if not each.is_harmless])
    found("The same, where it was harmless", [each for each in trials if each.is_harmless])
    clean = sum(not each.planned.turns for each in trials)
    row("Unspoilt games with no mistake", ratio(clean, len(trials)), "Most")
    blame = fmean(sum(each.planned.costs) for each in trials)
    count = fmean(len(each.planned.turns) for each in trials)
    row("Mistakes in an unspoilt game", f"{count:.2f}, costing {blame * 100:.1f} points", "")


def cost_table(times):
    heading("CPU time", "Median", "Over a planner's game, in all", "At most", "Target")
    playing = [each[0] for each in times]
    row("A planner's game", f"{median(playing):.1f} s", "", "", "")
    for name, column in (("Its review", 1), ("A careless game's review", 2)):
        own = [each[column] for each in times]
        most = max(each[column] / each[0] for each in times)
        row(
            name, f"{median(own):.1f} s", f"{sum(own) / sum(playing):.1f} ×", f"{most:.1f} ×", "3 ×"
        )


def reliability_table(games):
    """The turns of a game share one outcome, so each interval counts games and not turns."""
    heading("Chance given", "Turns", "Games", "Mean chance", "Won", "95% interval")
    for band in range(BANDS):
        within = [[f for f in game if int(f[0] * BANDS) == band] for game in games]
        if turns := [forecast for game in within for forecast in game]:
            count, won = sum(map(bool, within)), fmean(won for _, won in turns)
            low, high = interval(won * count, count)
            given = f"{band * 100 // BANDS}–{(band + 1) / BANDS:.0%}"
            mean = fmean(chance for chance, _ in turns)
            row(
                given, len(turns), count, f"{mean:.0%}", f"{won:.0%}", f"{low * 100:.0f}–{high:.0%}"
            )


def brier_table(groups):
    heading("Games", "Turns", "Mean chance", "Won", "Brier score", "The base rate's")
    for name, games in groups.items():
        turns = [forecast for game in games for forecast in game]
        rate, mean = fmean(won for _, won in turns), fmean(chance for chance, _ in turns)
        scores = fmean((chance - won) ** 2 for chance, won in turns), rate * (1 - rate)
        cells = f"{mean:.0%}", f"{rate:.0%}", *(f"{score:.3f}" for score in scores)
        row(f"{name}, {len(games)}", len(turns), *cells)


def main():
    parser = argparse.ArgumentParser(description="Measure the review of a game.")
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--games", type=int, default=24, help="for each task")
    parser.add_argument("--reviews", type=int, default=8, help="how many of those are reviewed")
    add_batch_options(parser)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.processes or cores()) as pool:
        one = partial(trial, cache=args.cache, before_seed=args.seed + args.reviews)
        trials = list(pool.map(one, deals(args.seed, args.games)))
        planned = [each.planned.forecasts for each in trials]
        spoilt = [each.spoilt.forecasts for each in trials]
        reliability_table(planned + spoilt)
        brier_table({"Unspoilt": planned, "Spoilt": spoilt, "All": planned + spoilt})
        if whole := [each for each in trials if each.planned.turns is not None]:
            mistakes_table(whole)
            cost_table(list(pool.map(partial(timed, cache=args.cache), deals(args.seed, 1))))


if __name__ == "__main__":
    main()
