"""Fits the review's chances to finished games, and writes levels/chances.toml.

    python -m tests.benchmarks.fit_chances FOLDER…

It reads every save in the folders, such as those that a benchmark's --cache has filled. Keep out
of them the seeds on which the chances will be checked.
"""

import argparse
import sys
from pathlib import Path

from game.content.errors import BadFile
from game.content.folders import shipped
from game.review.chances import WEIGHTS_FILE, estimate, features
from game.review.turns import turns_of
from game.storage import saves

HEAD = """\
# The weights of the review's chance of winning, for the features in game/review/chances.py.
# `python -m tests.benchmarks.fit_chances` wrote them, from {games} games.
"""
RIDGE = 1.0
ROUNDS = 15


def examples(game):
    return [(features(turn.start), game.state.result == "won") for turn in turns_of(game)]


def finished_games(paths):
    """Leaves out a crew that only ever plays at random, which is nothing like a player."""
    for path in (each for each in paths if "_random_" not in each.name):
        try:
            game = saves.read(path)
        except BadFile:
            print(f"{path} does not open, and is left out", file=sys.stderr)
        else:
            yield from [game] * bool(game.state.result)


def solved(rows):
    """Solves a positive definite system, given each equation's coefficients and then its total."""
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]


def fitted(rows):
    """Returns the weights of a logistic regression, by Newton's method."""
    names = list(rows[0][0])
    weights = dict.fromkeys(names, 0.0)
    for _ in range(ROUNDS):
        system = [[RIDGE * (a == b) for b in names] + [-RIDGE * weights[a]] for a in names]
        for found, won in rows:
            chance = estimate(found, weights)
            terms = [*(chance * (1 - chance) * value for value in found.values()), won - chance]
            for equation, value in zip(system, found.values(), strict=True):
                equation[:] = [a + value * b for a, b in zip(equation, terms, strict=True)]
        weights = {n: weights[n] + step for n, step in zip(names, solved(system), strict=True)}
    return weights


def main():
    parser = argparse.ArgumentParser(description="Fit the review's chances to finished games.")
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    paths = sorted(path for each in parser.parse_args().folders for path in each.rglob("*.json"))
    games = [examples(game) for game in finished_games(paths)]
    if not games:
        parser.error("the folders hold no finished game")
    weights = fitted([row for game in games for row in game])
    text = HEAD.format(games=len(games)) + "".join(f"{n} = {w:.4f}\n" for n, w in weights.items())
    (shipped("levels") / WEIGHTS_FILE).write_text(text, encoding="utf-8")
    print(text, end="")


if __name__ == "__main__":
    main()
