"""Presenting: the boards are put away, the game stays playable, and each effect waits."""

import random

import pytest

from game.ui.table.input import strokes
from tests.support import calm, field
from tests.ui import crowded
from tests.ui.showing.showing_driver import ShowingDriver


def presenting(controller, **options):
    driver = ShowingDriver(controller, **options)
    driver.key("f5")
    return driver


@pytest.fixture
def driver():
    return presenting(calm().controller)


def showing(driver, *item_ids):
    return [driver.table.item(item_id) is not None for item_id in item_ids]


def caption(driver):
    return driver.table.item("prompt").look.args[0][:2]


def test_boards_are_put_away_and_come_back_for_a_cube(driver):
    boards = ("crew:1", "slot:charge", "slot:rest")
    assert showing(driver, *boards) == [False, False, True]
    driver.click("cube:0:0")
    assert showing(driver, *boards) == [False, True, True]
    driver.key("escape", "b")
    assert showing(driver, *boards) == [True, True, True]
    driver.key("f5")
    assert showing(driver, *boards, "present:pin") == [True, True, True, False]


def test_each_effect_waits_and_names_its_rule(driver):
    driver.click("cube:0:0")
    driver.click("slot:rest")
    driver.wait(5)
    assert caption(driver) == ("Rule: Actions", "Ada sets awareness on Rest.")
    driver.key("o", "+", "space")
    driver.wait(5)
    assert caption(driver) == ("Rule: Time", "Time moves to 2.")
    driver.key("k")
    assert driver.app.top.rule.id == "F7"
    driver.key("escape")
    driver.click("present:next")
    assert not driver.table.director.is_playing


def test_a_preview_is_pinned_in_the_middle_of_a_drag(driver):
    driver.press(driver.spot("explorer:0"))
    driver.move(driver.spot("node:2"))
    driver.key("n")
    assert [pin.title for pin in driver.presenter.pins] == ["Move, 2 hops"]
    assert driver.table.gestures.current is not None


def test_pinning_and_unpinning_by_clicks(driver):
    driver.click("explorer:0")
    driver.move(driver.spot("node:1"))
    driver.move(driver.spot("present:pin"))
    driver.click("present:pin")
    assert [pin.title for pin in driver.presenter.pins] == ["Move"]
    driver.click("pinned:0")
    assert driver.presenter.pins == []


@pytest.mark.parametrize("size", [(1280, 680), (1920, 1080)])
@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_every_answer_can_be_reached_with_the_boards_put_away(planet, size):
    driver, chance = presenting(crowded.game(planet, 2), size=size), random.Random(size[0])
    table, controller = driver.table, driver.table.game

    def reachable(piece):
        named = (item for item in table.items if piece in item.names)
        return any(strokes.spot_on(table, item) for item in named)

    for _ in range(20):
        action = chance.choice(controller.prompt.answers.options).action
        intent = strokes.intent_for(table.director, action)
        if not table.selection.intents.placed and intent.actions:
            assert reachable(intent.piece or f"say:{action.spelling}"), action
            if intent.onto:
                table.selection.select(intent.piece)
                table.sync()
                assert table.stage.named(intent.onto), action
        table.director.rewind(lambda action=action: controller.do(action))
        table.sync()
        table.stage.settle()
        table.stage.camera.arrive()
        driver.app.draw()
    assert not driver.app.view.images.clipped


def test_a_pin_stays_in_view_beside_a_board_that_comes_back():
    driver = presenting(field(nodes={"3,0": {}}).controller)
    driver.click("cube:0:0")
    driver.move(driver.spot("slot:charge"))
    driver.key("n")
    assert driver.table.item("pinned:0").box.right < driver.table.item("slot:try").box.left
