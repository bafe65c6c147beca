"""What the table shows, and holds back, after a gesture."""

import pygame
import pytest
from pygame import Vector2

from tests.support import calm, field
from tests.ui.driver import Driver

ADA = "explorer:0"


def picture(driver):
    return pygame.image.tobytes(driver.app.surface, "RGB")


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("action", ["theorize energy", "traverse energy", "move 1,0"])
def test_the_table_shows_the_next_question_without_further_input(action, reduced_motion):
    driver = Driver(field(mei={}).controller, reduced_motion=reduced_motion)
    driver.table.selection.say(driver.read(action))
    for _ in range(300):
        driver.frame()
    shown = picture(driver)
    driver.app.draw()
    assert picture(driver) == shown


def test_a_drop_brings_up_no_enlarged_card_until_the_pointer_leaves_it():
    driver = Driver(field().controller)
    driver.perform("rest energy")
    at = Vector2(driver.app.pointer)
    for nudge, enlarged in ((2, False), (25, True)):
        driver.move(at + (nudge, 0))
        assert bool(driver.table.bubble()) == enlarged
    [bubble] = driver.table.bubble()
    assert bubble.visible == driver.app.view.rect_of(driver.table.regions().reading)


def test_a_move_that_must_be_made_names_its_passenger_and_takes_one_click():
    driver = Driver(field().do("traverse wonder", "carry Kofi").controller)
    assert "Make the extra move with Kofi." in driver.texts()
    driver.click("node:1")
    assert [explorer.node for explorer in driver.state.explorers] == [1, 1]


def test_lifting_an_explorer_is_not_met_with_a_refusal():
    driver = Driver(calm().controller)
    guidance, intents = driver.table.guidance, driver.table.selection.intents
    assert intents.carrying(ADA, ("node:0",))[0].refusal
    assert guidance.refusal(intents.carrying(ADA, ("node:0",))) is None
    assert guidance.refusal(intents.carrying(ADA, ("node:4",)))
