"""Which candidate is kept, the text that is written for it, and the `task` command."""

import hashlib
import tomllib

import pytest

from game.bot.playout import play_game
from game.cli import main
from game.controller.setup import make_setup
from game.tasks import maker
from game.tasks.parts import planets
from game.tasks.text import task_toml

PINNED = {"luna": "06671b9fdfbd533a", "strannos": "f415cdaa8740fe86"}
SHORT = """
format = 1
planet = "strannos"
title = "Short"
turns = 2
node = [{{ at = [0, 0], card = "The Scarab" }}]
objective = [{{ name = "Only", goals = ["{goal}"] }}]
"""
TOO_HARD, TOO_EASY, FAIR = "stock 99 data", "the turn at least 1", "stock 4 power"


@pytest.fixture
def candidates(monkeypatch):
    """Puts tasks of two turns in place of the real candidates."""

    def use(*goals):
        texts = [SHORT.format(goal=goal) for goal in goals]
        monkeypatch.setattr(maker, "task_text", lambda planet, seed, n: texts[n - 1])
        return texts

    return use


@pytest.mark.parametrize("planet", planets())
def test_a_seed_gives_the_same_text_as_ever(planet):
    texts = "".join(maker.task_text(planet, seed, 1) for seed in range(20))
    assert hashlib.sha256(texts.encode()).hexdigest()[:16] == PINNED[planet]
    assert max(map(len, texts.splitlines())) <= 100


def test_the_text_reads_back_as_its_document():
    prose = "A back\\slash, and so on. " * 9 + 'End.\n\nShe said, "' + "La " * 40 + 'la."'
    document = {
        "story": prose,
        "node": [{"at": [x, 0], "draw": True} for x in range(9)],
        "cards": {"counter": {"Chef's Count": {}, "Calm": {"start": 2}}},
        "objective": [{"name": "One", "side": [{"name": "Two", "action": [{"name": "Act"}]}]}],
    }
    assert tomllib.loads(task_toml(document)) == document


def test_it_keeps_the_first_that_the_planner_wins_and_luck_does_not(candidates):
    texts, news = candidates(TOO_HARD, TOO_EASY, FAIR), []
    made = maker.make_task("strannos", 7, news.append)
    assert (made.text, made.attempt) == (texts[2], 3)
    assert "The planner is testing “Short”: turn 1" in news


def test_the_command_writes_the_file_and_names_the_deal(candidates, tmp_path, capsys):
    (text,), path = candidates(FAIR), tmp_path / "new.toml"
    assert main(["task", "Strannos", "--seed", "7", "-o", str(path)]) == 0
    assert path.read_text() == text
    assert "Short, seed 7; the planner won it with --seed 8" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        ("generic -o new.toml", 2, "invalid choice: 'generic'"),
        ("luna --seed many -o new.toml", 2, "invalid int value: 'many'"),
        (f"luna --seed {10**18} -o new.toml", 2, "at most 18 digits"),
        ("luna -o nowhere/new.toml", 1, "a folder that exists"),
    ],
)
def test_a_bad_call_is_explained(words, code, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["task", *words.split()]) == code
    assert said in capsys.readouterr().err
    assert not (tmp_path / "new.toml").exists()


def test_a_planet_with_no_parts_is_refused():
    with pytest.raises(ValueError, match="choose luna or strannos"):
        maker.make_task("generic", 1)


@pytest.mark.long
@pytest.mark.parametrize("planet", planets())
def test_a_made_task_passes_the_check_and_its_deal_is_won(planet, tmp_path):
    made = maker.make_task(planet, 1)
    (path := tmp_path / "new.toml").write_text(made.text)
    assert main(["check", "--strict", str(path)]) == 0
    level = maker.task_level(planet, 1, made.attempt)
    assert play_game(level, make_setup(level, seed=made.winning_seed), "planner").won
