"""A first game, played by doing as the coach says."""

import pytest

from game.lessons.coach import first_game
from game.planets.luna.rules.world import repaired
from game.ui.destinations import ToFirstGame
from game.ui.features.advice.hint import Hint
from game.ui.features.coach import Coach
from tests.ui.driver import Driver, feature


@pytest.fixture
def driver():
    driver = Driver()
    driver.app.go(ToFirstGame())
    driver.frame()
    driver.key("enter")
    return driver


def coach_of(driver):
    coach = feature(driver.table, Coach)
    return coach if coach and not coach.is_dismissed else None


def test_the_coach_leads_through_a_repair_and_a_trigger_and_then_leaves(driver):
    coach, heard = coach_of(driver), []
    while not coach.leaving:
        assert driver.state.turn.number < 4
        assert driver.app.with_keys(coach.tip.say) in driver.texts()
        heard.append(coach.tip)
        if coach.tip.ask:
            driver.perform(coach.advice.option.action.spelling)
        else:
            driver.click("coach:on")
        driver.frame()
    turn, news = first_game().tips.turn, first_game().tips.news
    story = [
        *first_game().tips.welcome,
        turn["investigate"],
        turn["repair"],
        news["repair"],
        news["trigger"],
    ]
    assert [tip for tip in dict.fromkeys(heard) if tip in story] == story
    assert any(repaired(node) for node in driver.state.nodes)
    driver.click("coach:on")
    assert coach_of(driver) is None
    assert not driver.app.view.images.clipped


def test_show_me_takes_no_action(driver):
    before = driver.state
    for _ in range(len(first_game().tips.welcome) + 1):
        driver.click("coach:on")
    assert driver.table.ghost.busy
    for _ in range(100):
        driver.app.advance(0.1)
    assert not driver.table.ghost.busy
    assert driver.state is before


def test_the_advice_follows_an_undo(driver):
    coach = coach_of(driver)
    first = coach.advice
    driver.perform(first.option.action.spelling)
    assert coach.advice != first
    driver.key("z")
    assert coach.advice == first


def test_dismissing_the_coach_leaves_the_planet_the_same_size(driver):
    driver.settle()
    zoom = driver.table.stage.camera.zoom
    driver.click("coach:dismiss")
    driver.settle()
    assert coach_of(driver) is None and not driver.table.item("banner")
    assert driver.table.stage.camera.zoom == zoom


def test_news_is_withdrawn_with_the_action_that_made_it(driver):
    coach, trust = coach_of(driver), first_game().tips.news["trust"]
    driver.click("coach:on")
    driver.click("coach:on")
    driver.perform("recover awareness")
    assert coach.tip == trust
    driver.key("z")
    assert coach.tip == coach.advice.tip


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_a_hint_shows_the_coachs_own_step_for_as_long_as_the_coach_stays(planet):
    driver = Driver()
    driver.app.go(ToFirstGame(planet))
    driver.frame()
    driver.key("enter")
    coach, hint = coach_of(driver), feature(driver.table, Hint)
    while not coach.leaving:
        assert driver.state.turn.number < 5
        if coach.tip.ask:
            hint.ask()
            driver.frame()
            assert hint.advice.action == coach.advice.option.action
            driver.perform(hint.advice.action.spelling)
        else:
            driver.click("coach:on")
        driver.frame()
    kinds = {event.kind for entry in driver.table.game.past for event in entry.events}
    assert first_game(planet).milestones <= kinds and not driver.app.view.images.clipped
