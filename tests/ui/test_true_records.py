"""A win is recorded once, with whatever helped it."""

import pytest

from game.editor import nodes
from game.storage import saves
from game.storage.autosave import Autosaver
from game.storage.autosave_files import last_game
from game.storage.named_saves import save_named
from game.storage.past_games import record_game
from game.storage.records import best, wins_of
from game.storage.saves import open_game
from game.ui import destinations as to
from game.ui.screens.ending import EndingScreen
from tests.storage.test_user_folder import win
from tests.ui.driver import Driver
from tests.ui.test_packs import at_title, says, until


def stored_help():
    return saves.read(last_game()).helped


def ended(controller):
    Autosaver(controller).save_durably()
    driver = at_title(to.ToGame(controller))
    assert isinstance(driver.app.top, EndingScreen)
    return driver


def roll(controller):
    for action in ("rest energy", "run"):
        controller.do(action)
    assert controller.state.roll


def test_a_hint_is_marked_at_once_and_undo_does_not_shed_it():
    driver = Driver(open_game("generic/a", seed=1))
    driver.perform("rest energy")
    driver.key("h")
    until(driver, lambda: says(driver, "Do it") and not says(driver, "Thinking"))
    assert stored_help() == {"hints"}
    driver.key("z")
    assert stored_help() == {"hints"}


def test_a_planners_seat_is_marked_once_it_plays_and_stays_marked():
    driver = Driver(open_game("generic/a", seed=1))
    driver.click("crewmate:0")
    until(driver, lambda: driver.log)
    driver.click("crewmate:0")
    assert stored_help() == {"planner"} and not saves.read(last_game()).crewmates


def test_undo_is_marked_only_when_play_goes_on_from_before_a_roll():
    game = open_game("luna/a", seed=1)
    game.do("charge energy")
    game.undo()
    roll(game)
    game.undo()
    game.redo()
    game.undo()
    assert not game.helped
    game.do("charge wonder")
    assert game.helped == {"undo"}


def test_going_back_to_an_earlier_save_is_an_undo_and_sheds_no_help():
    game = open_game("luna/a", seed=1)
    early = save_named(game, "Before")
    roll(game)
    game.helped |= {"hints"}
    Autosaver(game).save_durably()
    assert at_title(to.ToGame(saves.read(early))).table.game.helped == {"hints", "undo"}


@pytest.mark.parametrize("peeks", [True, False])
def test_peeking_through_adjust_is_marked_though_it_is_cancelled(peeks):
    driver = Driver(game := open_game("luna/a", seed=1))
    driver.key("escape")
    driver.click("choice:Adjust the table")
    table = driver.table.game
    node = next(node for node in table.state.laid if (node.card is None) == peeks)
    table.edit(nodes.flip(table.position, node.id))
    driver.table.refresh()
    driver.frame()
    driver.click("choice:Cancel")
    driver.click("choice:Discard")
    assert game.helped == ({"peeking"} if peeks else set())


def test_a_helped_win_says_so_and_never_beats_an_unaided_one():
    helped = win()
    helped.helped |= {"planner", "hints", "coach", "undo", "peeking"}
    driver = ended(helped)
    assert says(driver, "Won with help") and says(driver, "Helped by a planner's seat, hints,")
    assert not says(driver, "first win") and not driver.app.view.images.clipped
    assert says(ended(unaided := win()), "Your first unaided win")
    assert best(wins_of("luna/a")).game == unaided.id
    driver.app.go(to.ToNewGame())
    assert says(driver, "Won twice, 1 helped")


def test_branching_a_won_game_does_not_count_it_again():
    driver = ended(win())
    driver.click("choice:Replay")
    driver.key("end", "b")
    driver.click("choice:Branch")
    assert isinstance(driver.app.top, EndingScreen) and len(wins_of("luna/a")) == 1


def test_a_branch_from_before_a_roll_is_marked():
    game = win()
    game.seek(30)
    assert game.branch().helped == {"undo"} and not game.helped


def test_a_save_that_was_won_elsewhere_is_not_the_players_win():
    driver = at_title(to.ToGame(win()))
    assert isinstance(driver.app.top, EndingScreen) and not wins_of("luna/a")


def test_a_game_keeps_its_unaided_win_when_it_is_won_again_with_help():
    record_game(game := win())
    game.helped |= {"hints"}
    record_game(game)
    assert [each.helped for each in wins_of("luna/a")] == [()]
