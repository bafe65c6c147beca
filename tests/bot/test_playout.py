import pytest

from game.bot import playout
from game.bot.batch import interval, play_games, tally
from game.bot.playout import GameResult, play_game
from game.content.library import built_in_levels, load_level
from game.controller.setup import make_setup


@pytest.mark.parametrize("name", built_in_levels())
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games_end_with_no_error_or_dead_end(name, players):
    level = load_level(name)
    for difficulty in level.box.difficulties:
        setup = make_setup(level, players, 0, difficulty)
        for outcome in play_games(level, setup, "random", games=1, workers=1):
            assert outcome.error == ""
            assert outcome.turns > 1
            assert not outcome.won


def test_the_number_of_workers_changes_no_outcome():
    level = load_level("luna/a")
    setup = make_setup(level, 3, 11)
    alone, shared = (list(play_games(level, setup, "random", 4, workers)) for workers in (1, 2))
    assert alone == shared
    assert [outcome.seed for outcome in alone] == [11, 12, 13, 14]


def test_a_game_that_goes_on_for_ever_is_an_error(monkeypatch):
    monkeypatch.setattr(playout, "MOST_DECISIONS", 3)
    level = load_level("luna/a")
    assert "DeadEnd" in play_game(level, make_setup(level, 2, 0), "random").error


def test_the_median_is_of_won_games_and_an_error_is_not_a_loss():
    figures = tally(
        [
            GameResult(0, True, 14, 100),
            GameResult(1, True, 20, 100),
            GameResult(2, False, 36, 50, "Out"),
            GameResult(3, error="KeyError"),
        ]
    )
    assert (figures["games"], figures["wins"], figures["errors"]) == (4, 2, 1)
    assert (figures["median_turns"], figures["decisions"]) == (17, 250)
    assert figures["losses"] == {"Out": 1}


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert interval(0, 10) == pytest.approx((0, 0.278), abs=0.001)
