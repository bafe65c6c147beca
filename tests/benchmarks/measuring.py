"""What the benchmark's parts share: the rows of its table, its clocks and its inputs."""

import os
import shutil
import time
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import median

from game.storage import saves
from tests.packs.packing import EXAMPLE
from tests.support import field

HEADINGS = (
    "Interface",
    "Feature",
    "Small input, or yardstick",
    "Large input",
    "Ratio",
    "Target",
    "",
)
AS_QUICKLY = 1.2
"""The ratio up to which two times count as the same."""
SHAPES = ("one turn", "many turns")


def row(feature, small, large, unit="ms", *, most=None, least=None, limit=None):
    """Compares two (label, figure). `most` and `least` bound the ratio, and `limit` the figures."""
    ratio = large[1] / small[1] if small[1] else None
    target, is_met = "", None
    if most is not None:
        target, is_met = f"<= {most}", ratio <= most
    elif least is not None:
        target, is_met = f">= {least}", large[1] >= least * small[1]
    elif limit is not None:
        target, is_met = f"{limit:g} {unit}", max(small[1], large[1]) <= limit
    cells = (f"{label}: {float(f'{figure:.3g}'):,g} {unit}" for label, figure in (small, large))
    verdict = {None: "", True: "met", False: "MISSED"}[is_met]
    return feature, *cells, "" if ratio is None else f"{ratio:.2f}", target, verdict


def cpu(work):
    """Returns the milliseconds of this thread's CPU time that some work takes."""
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


def in_turns(measure, cases, times=5):
    """Returns each (label, median figure). The cases take turns, so a busy machine slows all."""
    rounds = [[measure(case) for case in cases.values()] for _ in range(times)]
    return list(zip(cases, map(median, zip(*rounds, strict=True)), strict=True))


@dataclass(frozen=True)
class Inputs:
    folder: Path
    against: Path | None
    games: int
    frames: int

    def go_home(self, packs):
        """Makes the user's folder one with so many copies of the manual's pack."""
        home = self.folder / f"home-{packs}"
        for number in range(0 if home.exists() else packs):
            shutil.copytree(EXAMPLE, home / "packs" / f"box-{number}")
        os.environ["UNSETTLED_HOME"] = str(home)

    def saves(self, shape):
        """Returns a short and a long save, by label."""
        return {f"{n:,} actions": _save(self.folder, shape, n) for n in (200, 20_000)}


@cache
def _save(folder, shape, actions):
    rest = {"effects": ["advance time 1", "everyone: gain 1 endurance"]}
    game = field(cards={"action": {"Rest": rest}})
    waver = partial(game.do, "Kofi pursues robotics", "Kofi pursues chemistry")
    while game.controller.cursor < actions:
        (waver if shape == SHAPES[0] else game.finish_turn)()
    saves.write(game.controller, path := folder / f"{shape} {actions}.json")
    return path
