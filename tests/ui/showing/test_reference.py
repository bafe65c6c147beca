"""The rule reference, and the ways to it from a game."""

import pygame
import pytest

from game.content.rulebook import rules
from game.lessons.library import lesson_for
from game.ui.destinations import ToRules
from game.ui.features.lesson.tutor import Tutor
from game.ui.screens.reference.screen import ReferenceScreen
from game.ui.screens.reference.topics import rule_topics, search
from tests.support import calm
from tests.ui.driver import feature
from tests.ui.showing.showing_driver import ShowingDriver


@pytest.fixture
def driver():
    return ShowingDriver(calm().controller)


def opened(driver):
    top = driver.app.top
    return top.rule.id if isinstance(top, ReferenceScreen) else None


def refuse(driver):
    driver.drag("explorer:0", "node:4")
    driver.settle()
    return driver.table.director.refusal


def test_an_id_comes_before_those_that_begin_with_it():
    assert [rule.id for rule in search(rule_topics(), "l1")][:2] == ["L1", "L10"]


def test_a_title_comes_before_a_mention():
    assert search(rule_topics(), "AFFINITY")[0].id == "L7"


def test_every_statement_is_shown_with_its_origin(driver):
    driver.app.go(ToRules("F1"))
    for rule in rules().values():
        assert opened(driver) == rule.id
        shown, before = [], None
        while (page := driver.texts()) != before:
            shown, before = shown + page, page
            driver.key("page down")
        pairs = {(text, shown[n + 1]) for n, text in enumerate(shown[:-1])}
        assert set(rule.statements) <= pairs
        driver.key("down")
    assert not driver.app.view.images.clipped


def test_typing_searches(driver):
    driver.key("k")
    driver.type("s12")
    assert opened(driver) == "S12"
    driver.type("zzz")
    assert "No rule, card or icon has all of those words. Try fewer." in driver.texts()
    driver.key("down", "backspace", "backspace", "backspace")
    assert opened(driver) == "S12"


def test_the_key_that_opens_it_is_not_typed(driver):
    driver.post(pygame.KEYDOWN, key=pygame.K_k, mod=0, scancode=0, unicode="k")
    driver.type("k")
    assert driver.app.top.fields["search"].words == ""


def test_a_click_on_a_refusal_opens_its_rule(driver):
    refuse(driver)
    driver.stroke(driver.table.message().box.center)
    assert opened(driver) == "L6"


def test_k_opens_a_refusals_rule(driver):
    refuse(driver)
    driver.key("k")
    assert opened(driver) == "L6"


def test_a_card_opens_its_rule_by_right_click_or_by_k(driver):
    driver.press(driver.spot("luna"), button=3)
    assert opened(driver) == "L10"
    driver.key("escape")
    driver.move(driver.spot("trust"))
    driver.key("k")
    assert opened(driver) == "F10"


def test_a_click_on_the_prompt_opens_its_rule(driver):
    driver.perform("rest energy")
    driver.click("prompt")
    assert opened(driver) == "F3"


def test_the_whole_journal_opens_rules_by_keys_and_by_clicks(driver):
    driver.perform("rest energy")
    driver.key("j", "up", "enter")
    assert opened(driver) == "F7"
    driver.key("escape")
    driver.click(next(i.id for i in driver.app.top.items if "on Rest" in str(i.look)))
    assert opened(driver) == "F5"


def test_a_rule_leads_to_its_lesson_and_back_to_the_game_as_it_was(driver):
    driver.perform("move 1,0")
    table, state = driver.table, driver.state
    driver.app.go(ToRules("L6"))
    driver.click("choice:Open its lesson")
    assert feature(driver.app.top, Tutor).walk.lesson.name == lesson_for("L6")
    driver.key("escape", "escape")
    assert driver.app.top is table
    assert driver.state is state
