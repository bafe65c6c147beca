"""New puzzles, and the one for each day."""

import os
import subprocess
import sys
from datetime import date, timedelta

import pytest

from game.content.library import level_from_document
from game.puzzles import checks, library
from game.puzzles.generator import generate
from game.puzzles.library import Recipe


@pytest.mark.parametrize(
    "recipe",
    [
        Recipe("luna", 2, 1),
        Recipe("luna", 4, 1),
        Recipe("strannos", 1, 1),
        Recipe("strannos", 3, 1),
    ],
    ids=lambda recipe: recipe.name,
)
def test_a_new_puzzle_passes_the_checks_at_its_grade(recipe):
    level = level_from_document(generate(recipe), "new", "new")
    way = checks.only_way(level)
    assert level.is_puzzle and level.box.planet.name == recipe.planet
    assert checks.grade(way) == level.notes.grade == recipe.grade
    assert level.notes.idea and level.notes.rules
    assert not checks.obvious_try(level)[1] and checks.resists_luck(level)


@pytest.mark.parametrize("planet", library.planets())
def test_a_seed_gives_the_same_puzzle_in_every_process(planet, tmp_path):
    made = set()
    for salt in ("1", "2"):
        command = ["-m", "game", "puzzle", planet, "--seed=1", "--grade=2", "-o", tmp_path / salt]
        subprocess.run(
            [sys.executable, *command], env=os.environ | {"PYTHONHASHSEED": salt}, check=True
        )
        made.add((tmp_path / salt).read_text())
    assert len(made) == 1


def test_a_fortnight_has_both_planets_every_grade_and_no_repeat():
    days = [library.daily(date(2027, 1, 4) + timedelta(n)) for n in range(14)]
    assert days[0] == Recipe("strannos", 1, 20270104) and len(set(days)) == 14
    assert {(day.planet, day.grade) for day in days} == {
        (planet, grade) for planet in ("luna", "strannos") for grade in range(1, 6)
    }
