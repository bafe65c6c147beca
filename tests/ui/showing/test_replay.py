"""Replays: scrubbing, playing and branching, all on a copy of the game."""

import pytest

from game.storage import saves
from game.storage.autosave_files import last_game
from game.ui.destinations import ToReplay
from game.ui.features.history import Span, of_turns
from game.ui.features.play.game import GameInPlay
from game.ui.features.replay.replay import Replay
from tests.support import calm
from tests.ui import sweep
from tests.ui.driver import Driver, feature
from tests.ui.showing.showing_driver import ShowingDriver, played


def replaying(controller, **options):
    driver = ShowingDriver(controller, **options)
    driver.app.go(ToReplay(controller))
    driver.frame()
    return driver


@pytest.fixture
def game():
    return calm().finish_turn().finish_turn().controller


@pytest.mark.parametrize(("level", "size"), [("luna/a", (1280, 680)), ("strannos/a", (1920, 1080))])
def test_dragging_along_the_timeline_shows_the_game_from_end_to_end(level, size):
    game = played(level, 4)
    driver, cursor = replaying(game, size=size), game.cursor
    track = driver.table.item("replay:track").box
    driver.press(track.center)
    assert abs(driver.table.game.cursor - cursor / 2) <= 1
    driver.move((0, 0))
    assert driver.state is game.history[0].state
    driver.move(track.move(200, 0).midright)
    assert driver.state is game.state
    assert game.cursor == cursor
    assert not driver.app.view.images.clipped


@pytest.mark.parametrize("step", [91, 92], ids=["before a roll", "during a question"])
def test_the_die_has_the_forecast_that_it_had_in_play(step):
    def forecast(table):
        while table.forecaster.tick(0) or table.earlier.tick(0):
            pass
        return table.scene().forecast

    game = sweep.game_at("pinned-strannos-b", step, 2)
    in_play, driver = forecast(Driver(game).table), replaying(game)
    feature(driver.table, Replay).seek(game.cursor)
    assert in_play and forecast(driver.table) == in_play


def test_keys_go_by_actions_and_by_turns(game):
    driver = replaying(game)
    driver.key("right", "right", "left")
    assert driver.state is game.history[1].state
    driver.key("page down")
    assert (driver.state.turn.number, driver.state.turn.cubes) == (2, ("", "", ""))
    driver.key("page up")
    assert driver.table.game.cursor == 0


def test_it_plays_every_effect_in_order_and_stops(game):
    driver, seen = replaying(game), []
    driver.click("replay:play")
    while feature(driver.table, Replay).playing:
        driver.app.advance(0.5)
        if (event := driver.table.director.event) and (not seen or event is not seen[-1]):
            seen.append(event)
    assert [e.text for e in seen] == [e.text for entry in game.past[1:] for e in entry.events]


def test_the_pieces_cannot_be_played(game):
    driver = replaying(game)
    driver.drag("cube:0:0", "slot:rest")
    driver.click("die")
    driver.key("enter", "q")
    assert driver.table.game.history == game.history


def test_a_branch_asks_first_and_leaves_the_game_alone(game, tmp_path):
    driver, history = replaying(game), list(game.history)
    driver.key("right", "b", "enter")
    assert driver.app.top is driver.table is not driver.app.screens[0]
    driver.click("replay:Branch")
    driver.click("choice:Branch")
    assert feature(driver.app.top, GameInPlay)
    assert saves.read(last_game()).id == driver.table.game.id
    driver.perform("move 1,0")
    branch = driver.table.game
    assert [entry.action.spelling for entry in branch.history[1:]] == [
        history[1].action.spelling,
        "move 1,0",
    ]
    assert game.history == history
    assert branch is not game and branch.id == game.id
    saves.write(branch, tmp_path / "branch.json")
    assert saves.read(tmp_path / "branch.json").state.explorers == branch.state.explorers


def test_a_finished_game_can_be_replayed():
    game = played("luna/a", 99)
    driver = replaying(game)
    driver.key("end")
    driver.wait(1)
    assert (driver.state.result, driver.app.top) == ("lost", driver.table)


def test_a_stretch_is_marked_from_either_end(game):
    driver = replaying(game)
    driver.key("right", "s", "right", "right", "e")
    assert feature(driver.table, Replay).span == Span(1, 3)
    driver.key("right", "s")
    assert feature(driver.table, Replay).span == Span(4, game.cursor)


def test_a_run_of_turns_ends_as_the_next_begins(game):
    start, end = of_turns(game, 2, 2)
    turns = [entry.state.turn.number for entry in game.history]
    assert turns[start - 1 : start + 1] == [1, 2]
    assert turns[end - 1 : end + 1] == [2, 3]


@pytest.mark.parametrize("scale", [100, 200])
def test_the_bar_is_clear_of_a_presenters_caption(scale):
    driver = Driver(scale=scale)
    driver.app.go(ToReplay(sweep.game_at("pinned-strannos-b", 30, 2)))
    driver.key("f5", "end")
    assert driver.table.item("replay:bar").box.bottom <= driver.table.item("prompt").box.top
