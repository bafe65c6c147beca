import time

import pytest

from game.content.folders import home
from game.review.reviewing import reviewing
from game.storage.past_games import record_game
from game.ui.destinations import ToReplay, ToReview, ToStatistics
from game.ui.features.review import review as window
from game.ui.features.review.retry import Retry
from game.ui.features.review.review import GameReview
from game.ui.kit.dialog import Message
from game.ui.screens.ending import EndingScreen
from tests.review.games import idle_turn, opened, planned_turn, recorded_level
from tests.ui.driver import SMALL, Driver, feature
from tests.ui.legibility import table_faults


@pytest.fixture(scope="module")
def lost():
    """A game in fair play that is lost in three turns, of which the second is idle."""

    def in_three_turns(document):
        return {**document, "turns": 3, "objective": document["objective"][:1]}

    game = planned_turn(opened(recorded_level(change=in_three_turns), is_fair=True))
    game = idle_turn(idle_turn(game))
    assert game.state.result == "lost"
    return game, list(reviewing(game))


@pytest.fixture
def worked_out(lost, monkeypatch):
    """Has the window take the review that is already worked out."""

    class Done:
        latest, has_failed = lost[1][-1], False

        def __init__(self, game):
            assert game.id == lost[0].id

        def cancel(self):
            pass

    monkeypatch.setattr(window, "BackgroundReview", Done)
    return lost[0]


def until(driver, is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        driver.app.advance(0.1)
    driver.frame()


def reviewed(game, **settings):
    driver = Driver(**settings)
    driver.app.view.images.keep_lettering()
    driver.app.go(ToReview(game))
    driver.frame()
    return driver, feature(driver.app.top, GameReview)


def caption(driver):
    return driver.app.top.item("caption").label


def test_it_opens_at_once_and_fills_in_from_another_process(lost):
    driver, review = reviewed(lost[0])
    assert caption(driver).startswith("Reviewing turn 1 of 3")
    until(driver, lambda: caption(driver).startswith("Your game, reviewed"))
    assert review._background.latest == lost[1][-1]


def test_leaving_stops_the_work(lost):
    driver = Driver()
    driver.app.go(ToReplay(lost[0]))
    driver.app.go(ToReview(lost[0]))
    background = feature(driver.app.top, GameReview)._background
    driver.key("escape")
    background._job.wait()
    assert feature(driver.app.top, GameReview) is None and not background.latest.is_done


def test_the_ending_the_replay_and_the_statistics_lead_to_it(worked_out):
    driver = Driver(worked_out.branch())
    until(driver, lambda: isinstance(driver.app.top, EndingScreen))
    driver.click("choice:Review")
    assert feature(driver.app.top, GameReview)
    driver.app.go(ToReplay(worked_out))
    driver.click("replay:review")
    assert feature(driver.app.top, GameReview)
    record_game(worked_out)
    driver.app.go(ToStatistics())
    driver.click("tab:games")
    driver.click("review:0")
    until(driver, lambda: feature(driver.app.top, GameReview))


def test_the_keys_and_the_chart_go_to_a_turn_and_play_it_both_ways(worked_out, lost):
    driver, review = reviewed(worked_out)
    driver.click("review:chart")
    assert driver.state.turn.number == 2
    driver.key("left")
    assert driver.state.turn.number == 1 and "No clearly better turn" in caption(driver)
    driver.key("n")
    mistake = lost[1][-1].mistakes[0]
    assert review.index == mistake.turn - 1 and mistake.why in caption(driver)
    driver.key("h")
    until(driver, lambda: not driver.table.game.can_redo)
    assert tuple(driver.log) == mistake.better
    driver.key("space", "space")
    assert driver.log[0] == "recover wonder" and not driver.table.game.can_redo


def test_a_gamepads_keys_reach_every_button(worked_out):
    driver, _ = reviewed(worked_out)
    driver.click("review:mistake:1")
    reached = set()
    for _ in driver.app.top.tab_stops():
        driver.key("tab")
        reached.add(driver.app.top.item(driver.app.top.focus).title)
    assert {"As played", "Better turn", "Try again", "Next mistake", "Leave the review"} <= reached


def test_a_try_is_judged_and_leaves_the_game_and_the_folder_alone(worked_out, lost):
    def kept():
        game = worked_out
        return list(game.history), game.cursor, game.helped, game.is_fair, list(home().rglob("*"))

    before = kept()
    driver, review = reviewed(worked_out)
    mistake = next(each for each in lost[1][-1].mistakes if each.turn == 2)
    review.go(1)
    driver.key("t")
    retry = feature(driver.app.top, Retry)

    def verdict(actions):
        retry.table.send_all(actions)
        retry.table.skip()
        until(driver, lambda: isinstance(driver.app.top, Message))
        return " ".join(driver.texts())

    def actions(play):
        return [entry.action for entry in play(retry.table.game.branch()).past[1:]]

    assert "There is still a better turn" in verdict(actions(idle_turn))
    driver.click("choice:Another try")
    assert "That is a good turn" in verdict(actions(planned_turn))
    driver.click("choice:Show the better turn")
    until(driver, lambda: not driver.table.game.can_redo)
    assert tuple(driver.log) == mistake.better
    assert kept() == before


@pytest.mark.parametrize("scale", [100, 200])
def test_no_words_are_cut_or_covered(worked_out, scale):
    driver, review = reviewed(worked_out, size=SMALL, scale=scale)
    for keys in ((), ("n",), ("h", "h")):
        driver.key(*keys)
        driver.settle()
        assert table_faults(review.table) == []
    driver.key("t")
    assert table_faults(feature(driver.app.top, Retry).table) == []
