"""A few seeds of each soak. `tests/soak/long.py` runs thousands."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.content.library import built_in_levels
from game.framework.base_game import BaseGame
from game.framework.vocabulary import VOCABULARY
from game.manifest import part
from tests.soak.cards import PLANETS, generated, soak_cards
from tests.soak.editing import soak_adjusting, soak_revising
from tests.soak.games import digest, soak_game
from tests.soak.monkey import soak_window
from tests.soak.mutants import soak_file
from tests.soak.own_dice import soak_own_dice

TASKS = len(built_in_levels())


@pytest.mark.parametrize("seed", range(3 * TASKS))
def test_a_random_game_keeps_every_promise(seed):
    soak_game(seed, probe_rate=0.08, save_rate=0.006)


def test_saying_what_the_seed_would_have_dealt_gives_the_ordinary_game():
    did = sum(map(soak_own_dice, range(TASKS)), Counter())
    assert {"luna", "strannos", "generic"} <= set(did)
    assert {"die", "trait", "node", "nexus", "tile", "distress", "tempest"} <= set(did)


def test_one_seed_gives_one_game_in_any_process():
    program = f"from tests.soak.games import digest; print(*map(digest, range({TASKS})))"
    env = {**os.environ, "PYTHONHASHSEED": "12345"}
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", program], env=env, cwd=root, text=True)
    assert printed.split() == [digest(seed) for seed in range(TASKS)]


def test_a_mutated_file_is_refused_or_can_be_played(tmp_path):
    did = sum((soak_file(seed, tmp_path) for seed in range(120)), Counter())
    assert did["refused"] > 30 and did["played"] > 10


@pytest.mark.parametrize("seed", [0, 1, 2 * TASKS - 2])
def test_random_input_leaves_every_piece_where_the_state_says(seed):
    assert soak_window(seed, events=300)["rests checked"] == 3


@pytest.mark.parametrize("seed", range(60))
def test_generated_cards_never_crash_hang_or_leave_a_dead_end(seed):
    assert soak_cards(seed)["levels"] == 1


@pytest.mark.parametrize("seed", range(12))
def test_a_game_goes_on_from_any_possible_adjustment_and_survives_a_save(seed):
    assert soak_adjusting(seed)["adjustments"]


def test_a_revised_file_opens_as_it_was_left_and_keeps_all_else(tmp_path):
    did = sum((soak_revising(seed, tmp_path) for seed in range(42)), Counter())
    assert 5 < did["impossible"] < 37


def test_the_generated_cards_use_every_phrase():
    used = set().union(*(generated(seed)[1] for seed in range(60)))
    planets = [part(name, "rules", BaseGame) for name in PLANETS]
    assert used == {*VOCABULARY, *(kind for planet in planets for kind in planet.vocabulary)}
