"""From New game to an ending, and on to the next task or back to an objective."""

import pytest
from msgspec.structs import replace
from pygame import FRect

from game.content.library import built_in_levels
from game.controller.losses import Losses, Toll
from game.controller.score import score
from game.storage import saves
from game.storage.autosave import Autosaver
from game.storage.autosave_files import last_game
from game.storage.past_games import record_game
from game.ui.destinations import ToNewGame, ToTrial
from game.ui.features.advice.crewmates import Crewmates
from game.ui.kit import svg
from game.ui.layout.base_game_view import view_for
from game.ui.screens import loss_report
from game.ui.screens.ending import EndingScreen
from game.ui.screens.tasks import next_task
from game.ui.screens.title import TitleScreen
from tests.replays import recorded
from tests.support import field, task
from tests.ui.driver import SMALL, Driver, feature

SIZES = pytest.mark.parametrize("size", [SMALL, (1920, 1080)])


def new_game(level=None, size=SMALL):
    driver = Driver(size=size)
    driver.app.show(TitleScreen(driver.app))
    driver.app.go(ToNewGame(level))
    driver.frame()
    return driver


def win(name="luna/a", **setup):
    controller, actions = recorded.opening(name)
    for action in actions:
        controller.do(action)
    controller.setup = replace(controller.setup, **setup)
    return controller


def loss(**keys):
    """It is lost to a trigger, on the second way of a fork."""
    steps = [
        {"name": "Start", "goals": ["stock 1 power"], "next": ["Dig", "Climb"]},
        {"name": "Dig", "goals": ["stock 9 data"], "next": ["Home"]},
        {"name": "Climb", "goals": ["stock 9 materials"]},
        {"name": "Home", "goals": ["crew aboard"]},
    ]
    frost = {"trigger": {"Frost": {"effects": ["everyone: lose 6 endurance"]}}}
    game = field(objective=steps, cards=frost, trigger=[{"name": "Frost", "space": 2}], **keys)
    return game.do("charge wonder", "next climb", "rest energy").controller


def ending(controller, size=SMALL):
    Autosaver(controller).save_durably()
    driver = Driver(controller, size)
    driver.frame()
    assert isinstance(driver.app.top, EndingScreen)
    return driver


def fits(driver):
    view, items = driver.app.view, driver.app.top.items
    buttons = [item.box for item in items if item.press]
    assert all(view.area.contains(item.box) for item in items)
    assert all(len(box.collidelistall(buttons)) == 1 for box in buttons)
    return not view.images.clipped | view.images.shortened


@SIZES
def test_every_task_fits_with_a_full_crew_and_a_result_at_every_difficulty(size):
    for difficulty in ("basic", "discomforting", "harrowing", "excruciating"):
        record_game(win(difficulty=difficulty))
    driver = new_game(size=size)
    for item in ("crew:4", "seat:1", "difficulty:excruciating"):
        driver.click(item)
    for name in built_in_levels():
        driver.click(f"planet:{name.partition('/')[0]}")
        driver.click(f"task:{name}")
        assert fits(driver), name


@pytest.mark.parametrize("name", built_in_levels())
def test_the_map_shows_every_node_and_names_only_those_that_start_face_up(name):
    driver = new_game(name)
    driver.click("field:seed")
    driver.type("7")
    drawn = [item for item in driver.app.top.items if item.id.startswith("map:node:")]
    told = repr([(item.look, item.detail) for item in driver.app.top.items if "map:" in item.id])
    driver.key("enter")
    nodes = driver.state.nodes
    assert len(drawn) == len(nodes)
    assert {card for card in driver.state.box.nodes if repr(card) in told} == {
        node.card for node in nodes if node.card
    }


@pytest.mark.parametrize("far", [9, 99])
def test_a_map_that_is_spread_wide_stays_in_its_place(tmp_path, far):
    nodes = [f"[[node]]\nat = [{at}, {at}]" for at in (-far, far, 0)]
    head = (
        'format = 1\nplanet = "strannos"\nobjective = [{ name = "Home", goals = ["crew aboard"] }]'
    )
    (path := tmp_path / "far.toml").write_text("\n".join([head, *nodes, 'card = "The Scarab"']))
    driver = new_game(path)
    drawn = [item for item in driver.app.top.items if item.id.startswith("map:")]
    buttons = [item.box for item in driver.app.top.items if item.press]
    assert driver.app.top.item("map:node:2") and not driver.app.view.images.clipped
    assert len(drawn) < 400 and all(item.box.collidelist(buttons) < 0 for item in drawn)


def test_a_seat_marked_for_the_planner_is_played_once_the_story_is_read():
    driver = new_game()
    for item in ("crew:4", "seat:1", "seat:3", "crew:2", "empty:2", "choice:Start"):
        driver.click(item)
    assert len(driver.state.explorers) == 3 and driver.table.game.crewmates == {1}
    assert feature(driver.table, Crewmates).paused
    driver.click("choice:Begin")
    assert not feature(driver.table, Crewmates).paused


def test_new_game_opens_on_the_first_task_not_won_and_shows_the_best_score():
    record_game(controller := win())
    driver = new_game()
    assert driver.app.top.offer.id == "luna/b" and "1 of 3 won" in driver.texts()
    driver.click("task:luna/a")
    assert str(score(controller).total) in driver.texts()


def test_the_next_task_skips_those_that_are_won_and_goes_on_to_the_next_planet():
    record_game(win("luna/b"))
    assert [next_task(name).id for name in ("luna/a", "luna/c")] == ["luna/c", "strannos/a"]
    assert next_task(built_in_levels()[-1]).id == "luna/a" and next_task("my own") is None


@SIZES
def test_a_win_is_scored_and_leads_to_the_next_task_with_the_same_crew(size):
    controller = win(difficulty="harrowing", hot_seat=True)
    controller.crewmates = frozenset({1})
    driver = ending(controller, size)
    assert {f"{score(controller).total:,}", "×1.5", "Your first win of this task"} <= set(
        driver.texts()
    )
    assert fits(driver)
    driver.key("enter", "enter")
    game = driver.table.game
    assert (game.level.name, game.setup.difficulty) == ("luna/b", "harrowing")
    assert game.setup.hot_seat and game.crewmates == {1}


def test_a_win_is_set_against_the_best_so_far():
    record_game(first := win(difficulty="discomforting"))
    assert f"Your best is {score(first).total:,}" in ending(win()).texts()
    assert "A new best" in ending(win(difficulty="harrowing")).texts()


def test_a_trial_from_the_sandbox_is_scored_but_leads_nowhere():
    driver = new_game()
    driver.app.go(ToTrial(win()))
    driver.frame()
    assert driver.app.top.item("score") and not driver.app.top.item("choice:Next task")


@SIZES
def test_a_loss_names_its_worst_threat_and_fits_under_the_longest_story(size):
    driver = ending(loss(ending={"lost": "It was very cold indeed. " * 40}), size)
    assert {"Resting", "Frost", "12 endurance", "Frost dealt the last blow."} <= set(
        driver.texts()
    ) and fits(driver)


@pytest.mark.parametrize("name", recorded.names())
def test_any_card_of_a_planet_can_be_shown_as_the_worst_threat(name):
    state, driver = win(name).state, Driver()
    box = state.box
    on_table = [node.card for node in state.nodes if node.card]
    for card in (*box.triggers, *box.tokens, *box.distress, *box.opportunities, *on_table):
        lost = Losses((), (Toll(card, 10, 10, 10),), 0, True)
        items = loss_report.items(lost, state, FRect(0, 0, 924, loss_report.HEIGHT))
        [threat] = [item for item in items if item.id == "threat"]
        driver.app.view.show(threat.look, threat.box)
        assert threat.detail.title == card
    assert not driver.app.view.images.clipped | driver.app.view.images.shortened


@pytest.mark.parametrize(
    ("name", "card"), [("luna/a", "Error Code"), ("strannos/a", "White Noise")]
)
def test_a_planet_pictures_its_own_threats(name, card):
    state = recorded.opening(name)[0].state
    about = view_for(state).threat(state, card)
    assert about.title == card and svg.exists(about.picture.drawing)


def test_going_back_in_a_reopened_forked_game_is_an_undo_that_is_saved():
    driver = ending(saves.decode(saves.encode(loss()).decode(), "lost.json"))
    assert [i.label for i in driver.app.top.items if i.id.startswith("back:")] == ["Start", "Climb"]
    driver.click("back:2")
    assert driver.app.top is driver.table and driver.log == ["charge wonder", "next climb"]
    assert saves.read(last_game()).state.result is None
    driver.click("tool:redo")
    driver.settle()
    assert isinstance(driver.app.top, EndingScreen)


def test_a_long_task_pages_its_objectives_from_the_latest():
    steps = task(*({"goals": [f"stock {n} data"]} for n in range(1, 7)))
    game = field(objective=steps, cards={"action": {"Try": {"effects": ["gain 1 data"]}}})
    for _ in range(5):
        game.do("try energy").finish_turn()
    while not game.state.result:
        game.finish_turn()
    driver = ending(game.controller)
    assert driver.app.top.item("back:5") and not driver.app.top.item("back:0")
    driver.click("objectives:previous")
    driver.click("back:0")
    assert driver.log == []


def test_the_menu_of_a_finished_game_opens_its_ending_again():
    driver = ending(loss())
    for item in ("choice:See the table", "tool:menu", "choice:The ending"):
        driver.click(item)
    assert isinstance(driver.app.top, EndingScreen)
