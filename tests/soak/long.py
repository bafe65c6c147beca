"""The long soak, on one core. A failure prints its seed, which `--first` then runs again.

python -m tests.soak.long
python -m tests.soak.long games --first 1234 --count 1
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from tests.soak.cards import soak_cards
from tests.soak.editing import soak_adjusting, soak_revising
from tests.soak.games import soak_game
from tests.soak.monkey import soak_window
from tests.soak.mutants import soak_file
from tests.soak.own_dice import soak_own_dice


def soak(name, run, seeds):
    did, start = Counter(), time.process_time()
    for seed in seeds:
        try:
            did += run(seed)
        except (Exception, pytest.fail.Exception):
            did["FAILED"] += 1
            print(f"{name}, seed {seed}:\n{traceback.format_exc(limit=-6)}", flush=True)
    counts = ", ".join(f"{count:,} {what}" for what, count in did.items())
    print(f"{name}: {counts}; {time.process_time() - start:.0f} s of CPU", flush=True)
    return not did["FAILED"]


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["UNSETTLED_HOME"] = folder
        parts = {
            "games": (soak_game, 5_000),
            "own-dice": (soak_own_dice, 1_000),
            "cards": (soak_cards, 1_500),
            "adjusting": (soak_adjusting, 1_000),
            "revising": (partial(soak_revising, folder=Path(folder)), 1_000),
            "files": (partial(soak_file, folder=Path(folder)), 10_000),
            "window": (soak_window, 100),
        }
        parser = argparse.ArgumentParser(description=__doc__)
        parser.add_argument("part", nargs="?", choices=parts, help="default: all of them")
        parser.add_argument("--first", type=int, default=0, help="the first seed")
        parser.add_argument("--count", type=int, help="how many seeds")
        asked = parser.parse_args()
        verdicts = [
            soak(name, run, range(asked.first, asked.first + (asked.count or count)))
            for name, (run, count) in parts.items()
            if asked.part in (None, name)
        ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
