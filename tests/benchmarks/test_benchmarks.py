"""The benchmark runs and judges its rows. Its figures are not judged here."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.benchmarks.__main__ import PARTS
from tests.benchmarks.measuring import HEADINGS, row


def test_a_row_is_held_to_its_target():
    small, large = ("few", 10), ("many", 25)
    assert row("x", small, large, most=2) == (
        "x",
        "few: 10 ms",
        "many: 25 ms",
        "2.50",
        "<= 2",
        "MISSED",
    )
    targets = ({"most": 3}, {"least": 3}, {"least": 2}, {"limit": 24}, {"limit": 25}, {})
    verdicts = [row("x", small, large, **target)[-1] for target in targets]
    assert verdicts == ["met", "MISSED", "met", "MISSED", "met", ""]


def test_every_part_loads_and_one_prints_the_table(home):
    assert all(import_module(f"tests.benchmarks.{part}").MEASURES for part in PARTS)
    command = [sys.executable, "-m", "tests.benchmarks", "api", "--only", "starting"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    *_, last = lines = printed.splitlines()
    assert [line.count("|") for line in lines] == [len(HEADINGS) + 1] * 3
    assert "load a task" in last and not home.exists()
