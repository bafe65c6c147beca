"""The planner on the six tasks of the first release, beside that release's own planner.

    git worktree add ../release fad764e
    python -m tests.benchmarks.planner ../release

The two take turns, a task at a time, with the same seeds and crews. Time is CPU time.
"""

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from game.bot.batch import cores
from tests.benchmarks.games import SIZES, by_crew, heading, play_one, row, share, wins
from tests.bot.released_tasks import NAMES


def simulated(release, name, crew, seeds, bot):
    """The wins of the release's `simulate`, and the seconds that it and its workers took."""
    options = f"--bot {bot} --players {crew} --seed {seeds.start} --games {len(seeds)} --json"
    command = [sys.executable, "-m", "game", "simulate", name.replace("-", "/"), *options.split()]
    before = os.times()
    printed = subprocess.run(command, cwd=release, capture_output=True, check=True).stdout
    after = os.times()
    seconds = after.children_user + after.children_system
    return json.loads(printed)["wins"], seconds - before.children_user - before.children_system


def released(release, name, crew, seeds):
    """Less the time to start, which random play stands for."""
    won, seconds = simulated(release, name, crew, seeds, "planner")
    return won, seconds - simulated(release, name, crew, seeds, "random")[1]


def main():
    parser = argparse.ArgumentParser(description="Measure the planner against a release's.")
    parser.add_argument("release", type=Path, help="a checkout of the release")
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--games", type=int, default=10, help="for each task and crew size")
    arguments = parser.parse_args()
    crews = " / ".join(map(str, SIZES))
    heading("Task", "Wins", f"With {crews}", "Seconds a game", f"Released: with {crews}", "Seconds")
    now, then = [], []
    for name in NAMES:
        games, old = [], []
        for index, crew in enumerate(SIZES):
            first = arguments.seed + index * arguments.games
            seeds = range(first, first + arguments.games)
            with ProcessPoolExecutor(cores()) as pool:
                games += pool.map(play_one, repeat(name), repeat(crew), seeds)
            old.append((crew, *released(arguments.release, name, crew, seeds)))
        report(f"`{name}`", games, old)
        now += games
        then += old
    report("All", now, then)
    fours = [game for game in now if game.crew == SIZES[-1]]
    ratio = sum(game.seconds for game in now) / sum(seconds for _, _, seconds in then)
    print(f"\nWith four: {wins(fours) / len(fours):.0%}. Time: {ratio:.2f} times the release's.")


def report(name, games, old):
    old_wins = (sum(won for crew, won, _ in old if crew == size) for size in SIZES)
    row(
        name,
        share(games),
        by_crew(games),
        f"{sum(game.seconds for game in games) / len(games):.1f}",
        " / ".join(map(str, old_wins)),
        f"{sum(seconds for _, _, seconds in old) / len(games):.1f}",
    )


if __name__ == "__main__":
    main()
