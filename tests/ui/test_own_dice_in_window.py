"""Saying what came up, by mouse, keyboard and gamepad."""

import pytest

from game.content.layers import overlay
from game.content.library import level_from_document, load_level
from game.controller.controller import begin
from game.controller.help import Coaching
from game.framework import own_dice
from game.ui.destinations import ToNewGame, ToTitle
from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.advice.hint import Hint
from game.ui.features.play.game import GameInPlay
from game.ui.screens.what_came_up import WhatCameUpScreen
from tests.controller.test_own_dice import dealt, own, won_both_ways
from tests.support import calm, document, trial
from tests.ui.driver import Driver, feature
from tests.ui.legibility import screen_faults


def at_table(game, **settings):
    driver = Driver(**settings)
    driver.app.view.images.keep_lettering()
    GameInPlay(driver.app, game).show()
    driver.settle()
    return driver


def last(driver):
    return driver.table.game.past[-1].action.spelling


def cards(driver):
    assert isinstance(driver.app.top, WhatCameUpScreen)
    return [item.label for item in driver.app.top.items if item.role == "card"]


def test_new_game_offers_it_in_place_of_fair_play():
    driver = Driver()
    driver.app.go(ToTitle())
    driver.app.go(ToNewGame("strannos/a"))
    driver.frame()
    for choice in ("fair", "own dice", "choice:Start"):
        driver.click(choice)
    setup = driver.table.game.setup
    assert setup.has_own_dice and not setup.is_fair


def test_a_roll_is_a_click_or_a_number_key_and_nobody_else_answers():
    game = own(calm()).do("run").controller
    game.crewmates, game.coaching = frozenset({0}), Coaching()
    driver = at_table(game)
    driver.key("h")
    assert not feature(driver.table, Hint).is_open
    assert feature(driver.table, Crewmates).deciding is None
    assert driver.table.item("say:got 3").label == "Rolled 3"
    driver.click("say:got 3")
    assert driver.state.roll == 3
    driver.key("z", "2")
    assert driver.state.roll == 2


def test_cards_are_narrowed_by_typing_put_away_and_taken_back():
    driver = at_table(begin(load_level("strannos/a"), has_own_dice=True))
    assert len(cards(driver)) == 12
    driver.type("s")
    assert cards(driver) == ["Scavenger", "Sceptic", "Shepherd", "Stoic"]
    driver.type("h")
    driver.key("enter")
    assert last(driver) == "got shepherd" and len(cards(driver)) == 11
    driver.type("z")
    driver.settle()
    assert len(cards(driver)) == 12
    driver.key("escape")
    assert driver.app.top is driver.table and driver.table.item("say:cards")
    driver.key("space")
    driver.click("say:got stoic")
    driver.click("choice:Let the game choose")
    assert "keep stoic" in [option.action.spelling for option in driver.table.game.prompt.options]


def test_a_gamepad_lays_a_nexus_and_each_way_that_it_can_lie_is_shown_once():
    driver = at_table(begin(load_level("luna/a"), has_own_dice=True))
    driver.app.by_pad = True
    for key in ("down", "enter"):
        driver.app.input.press_key(key)
    assert last(driver) == "got first-cross" and len(cards(driver)) == 2
    screen = driver.app.top
    assert screen.spoken(screen.item(screen.focus))[1].startswith("Data at nw and se.")
    driver.app.input.press_key("z")
    driver.settle()
    driver.click("choice:Deal the rest")
    assert driver.table.game.prompt.decision.kind() == "trait"


def test_the_ending_marks_it_and_offers_no_code_or_seed():
    game = won_both_ways("strannos/a")[1]
    winning = game.past[-1].action
    game.seek(game.cursor - 1)
    driver = at_table(game.branch())
    feature(driver.table, GameInPlay).table.send(winning)
    driver.table.catch_up()
    driver.frame(), driver.frame()
    texts = driver.texts()
    assert {"Won with your own dice", "Play again"} <= set(texts)
    assert not any("seed" in text or "code" in text for text in texts)


def many_cards():
    names = {f"Ailment {n}": {"ongoing": []} for n in range(40)}
    keys = {"cards": {"distress": names}, "decks": {"distress": [*names]}}
    level = level_from_document(document(**overlay(trial("gain a distress"), keys)), "many", "many")
    game = begin(level, has_own_dice=True)
    game.do("try energy")
    return game


def a_node():
    played = dealt("luna/a")
    return played.do(next(each for each in played.options if each.startswith("move"))).controller


@pytest.mark.parametrize("scale", [100, 200])
def test_the_cards_are_legible_and_leave_the_planet_in_view(scale):
    driver = at_table(a_node(), scale=scale)
    screen, felt = driver.app.top, driver.table.regions().felt
    assert len(cards(driver)) == 12 and not screen_faults(screen)
    assert felt.collidelist([item.box for item in screen.items]) < 0
    driver.key("escape")
    driver.click("say:cards")
    driver.click("say:got dream-cache")
    assert last(driver) == "got dream-cache"


def test_a_large_deck_has_pages():
    driver = at_table(many_cards())
    first = cards(driver)
    driver.key("page down")
    assert first and set(first).isdisjoint(cards(driver))
    driver.type("39")
    driver.key("enter")
    assert last(driver) == "got ailment-39" and not own_dice.waiting(driver.state)
