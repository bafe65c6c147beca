"""How often random play wins the shipped puzzles."""

from itertools import islice
from statistics import mean

from game.content.library import built_in_puzzles, load_level
from game.puzzles.checks import random_wins
from tests.benchmarks.measuring import row

GAMES = 1000


def puzzles(inputs):
    won = {
        name: 100 * mean(islice(random_wins(load_level(name)), GAMES))
        for name in built_in_puzzles()
    }
    luckiest = max(won.items(), key=lambda each: each[1])
    yield row("random wins of a puzzle", ("mean", mean(won.values())), luckiest, "%", limit=2)


MEASURES = (puzzles,)
