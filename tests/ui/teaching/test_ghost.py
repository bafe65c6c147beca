"""The ghost hand works the real table, whatever the real pointer does."""

import pygame
import pytest

from game.storage.saves import open_game
from game.ui.table.input.gestures import Drag
from tests.ui.driver import Driver


@pytest.fixture
def driver():
    driver = Driver(open_game("tests/positions/stream.toml", seed=1))
    driver.ghost = driver.table.ghost
    return driver


def begin(driver, action, commit=True):
    driver.ghost.perform(driver.intent(action), commit)


def tick_while(driver, condition):
    for _ in range(600):
        if not condition():
            return
        driver.app.advance(0.05)
    raise AssertionError("the hand never got there")


def finish(driver):
    tick_while(driver, lambda: driver.ghost.busy)


def lift(driver):
    begin(driver, "rest wonder")
    tick_while(driver, lambda: not isinstance(driver.table.gestures.current, Drag))


def test_it_drags_clicks_and_turns_on_ticks_alone(driver):
    for action in ("charge wonder", "run"):
        begin(driver, action)
        finish(driver)
    while not (turns := [i for i in driver.table.selection.intents.legal if i.turn]):
        driver.ghost.perform(driver.table.selection.intents.legal[0])
        finish(driver)
    driver.ghost.perform(turns[0])
    finish(driver)
    assert driver.log[:2] == ["charge wonder", "run"]
    assert driver.log[-1] == turns[0].actions[0].spelling


@pytest.mark.parametrize("action", ["rest wonder", "run"])
def test_a_gesture_that_is_only_shown_changes_nothing(driver, action):
    begin(driver, action, commit=False)
    finish(driver)
    assert driver.log == []
    assert driver.at_rest()


def test_the_real_pointer_cannot_lead_it_astray(driver):
    lift(driver)
    for x in range(300, 900, 100):
        driver.move((x, 200))
    finish(driver)
    assert driver.log == ["rest wonder"]


def test_a_press_takes_the_table_back(driver):
    lift(driver)
    driver.stroke((640, 60))
    driver.settle()
    assert not driver.ghost.busy
    assert driver.log == []
    assert driver.at_rest()


def test_it_starts_again_when_the_piece_is_knocked_from_it(driver):
    lift(driver)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame()
    finish(driver)
    assert driver.log == ["rest wonder"]
