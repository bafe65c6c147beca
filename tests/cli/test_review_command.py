import json

import pytest

from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.storage import saves
from tests.review.games import idle_turn, opened, recorded_level
from tests.support import position


@pytest.fixture
def save(tmp_path):
    saves.write(idle_turn(opened()), path := tmp_path / "game.json")
    return path


def test_review_gives_the_chances_and_the_mistakes_as_json(unsettled, save):
    before, ran = save.read_bytes(), unsettled("review", save, "--json")
    review = json.loads(ran.out)
    assert (ran.code, list(review), save.read_bytes()) == (0, ["turns", "mistakes"], before)
    assert [(each["turn"], 0 < each["chance"] < 1) for each in review["turns"]] == [
        (1, True),
        (2, True),
    ]
    (mistake,) = review["mistakes"]
    assert list(mistake) == ["turn", "why", "better"]
    game = opened()
    for action in mistake["better"]:
        game.do(action)


def test_review_prints_what_was_played_and_what_was_better(unsettled, save):
    out = unsettled("review", save).out
    assert "The only mistake was turn 1." in out
    assert "Played: recover wonder" in out and "Better: " in out


def test_review_says_what_it_cannot_review(unsettled, tmp_path):
    level = recorded_level()
    saves.write(Controller(level, make_setup(level)), tmp_path / "setup.json")
    saves.write(position().controller, tmp_path / "position.json")
    reasons = {
        tmp_path / "setup.json": "its first turn has not begun",
        tmp_path / "position.json": "it has no objective",
        tmp_path / "missing.json": "missing.json",
        "luna/a": "is a level",
    }
    for path, reason in reasons.items():
        ran = unsettled("review", path)
        assert (ran.code, ran.out, reason in ran.err) == (1, "", True)
