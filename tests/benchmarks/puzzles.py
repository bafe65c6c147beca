"""The solver on each shipped puzzle, the generator at each grade, and the frames meanwhile.

    python -m tests.benchmarks.puzzles [solve] [luck] [generate] [frames]

`solve` needs a POSIX system, for a process's peak memory, and `frames` needs a display.
"""

import os
import subprocess
import sys
import time
from itertools import islice
from statistics import median

from game.content.level import GRADES
from game.content.library import built_in_puzzles, load_level
from game.puzzles import checks, library
from game.puzzles.generator import generate
from game.puzzles.library import Recipe

SEEDS = range(1000, 1011)
RANDOM_GAMES = 1000


def solve():
    """Each in a process of its own, with its start-up."""
    rows = []
    for name in built_in_puzzles():
        start = time.perf_counter()
        run = subprocess.Popen(
            [sys.executable, "-m", "game", "solve", name], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(run.pid, 0)
        assert status == 0, name
        rows.append((time.perf_counter() - start, usage.ru_maxrss / 1024, name))
    seconds, _, slowest = max(rows)
    print(
        f"solve: median {median(row[0] for row in rows):.2f} s, longest {seconds:.2f} s"
        f" ({slowest}), at most {max(row[1] for row in rows):.0f} MB"
    )


def luck():
    wins = {
        name: sum(islice(checks.random_wins(load_level(name)), RANDOM_GAMES))
        for name in built_in_puzzles()
    }
    luckiest = max(wins, key=wins.get)
    print(
        f"random play: {sum(wins.values())} of {len(wins) * RANDOM_GAMES} games;"
        f" at most {wins[luckiest]} of {RANDOM_GAMES} ({luckiest})"
    )


def _seconds(recipe):
    start = time.process_time()
    generate(recipe)
    return time.process_time() - start


def generating():
    every = []
    for planet in library.planets():
        for grade in GRADES:
            every += (times := [_seconds(Recipe(planet, grade, seed)) for seed in SEEDS])
            print(f"{planet} {grade}: median {median(times):.1f} s, longest {max(times):.1f} s")
    print(f"all {len(every)}: median {median(every):.1f} s")


def frames():
    from game.ui.destinations import ToPuzzles
    from game.ui.kit.app import FRAME
    from game.ui.kit.working import Working
    from game.ui.launch import make_app
    from game.ui.screens.puzzles.searching import open_generated
    from tests.benchmarks.hints import frame

    app, costs = make_app((1920, 1080)), []
    for planet in library.planets():
        for seed in SEEDS[:3]:
            app.go(ToPuzzles(planet))
            for _ in range(30):
                frame(app)
            open_generated(app, Recipe(planet, 4, seed))
            # The first frame draws the sheet, and the last opens the table.
            costs += [frame(app) for _ in iter(lambda: isinstance(app.top, Working), False)][1:-1]
    print(
        f"{len(costs)} frames while generating: median {median(costs) * 1000:.1f} ms, longest"
        f" {max(costs) * 1000:.1f} ms, {sum(cost > FRAME for cost in costs)} over a frame"
    )


if __name__ == "__main__":
    parts = {"solve": solve, "luck": luck, "generate": generating, "frames": frames}
    for part in sys.argv[1:] or parts:
        parts[part]()
