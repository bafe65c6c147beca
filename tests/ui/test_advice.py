"""Hints and crewmates."""

import time
from functools import partial
from itertools import combinations

import pytest

from game import Refused
from game.bot.planner import Planner
from game.framework import refusals
from game.lessons.coach import first_game
from game.storage.saves import open_game
from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.advice.hint import Hint
from game.ui.features.coach import Coach
from game.ui.screens.fork import ForkSheet
from tests.support import SCANNING, WOBBLE, calm, field
from tests.ui.driver import Driver, feature


def until(driver, done):
    """Runs the loop, leaving the planner's thread time to think."""
    for _ in range(20_000):
        if done():
            return
        driver.app.now += 0.1
        driver.app.advance(0.1)
        time.sleep(0.001)
    raise AssertionError("it never happened")


def seated(task="luna/a"):
    return Driver(open_game(task, 2, 4), speed=400)


def test_a_hint_shows_a_legal_action_and_why_without_taking_it():
    driver = seated()
    table, before = driver.table, driver.state
    driver.click("tool:hint")
    until(driver, lambda: feature(table, Hint).advice)
    advice = feature(table, Hint).advice
    ghost = table.ghost
    assert ghost.busy
    until(driver, lambda: not ghost.busy)
    driver.settle()
    assert advice.why in driver.texts() and driver.state is before and driver.at_rest()
    driver.click("advice:Do it")
    driver.settle()
    assert driver.log == [advice.action.spelling] and not table.item("hint")
    assert not driver.app.view.images.clipped


def test_a_crewmate_plays_its_own_turn_and_no_one_elses():
    driver = seated("strannos/a")
    driver.click("crewmate:0")
    until(driver, lambda: driver.state.turn.seat == 1)
    played = list(driver.log)
    driver.settle()
    for _ in range(30):
        driver.frame(0.1)
    assert driver.log == played and played[-1] == "end"
    assert not any(action.startswith("Kofi ") for action in played)


def test_a_crewmate_can_be_paused_and_taken_over_and_waits_after_an_undo():
    driver = seated()
    crewmates = feature(driver.table, Crewmates)
    driver.click("crewmate:0")
    until(driver, lambda: driver.log)
    driver.key("c")
    driver.settle()
    paused_at = list(driver.log)
    for _ in range(30):
        driver.frame(0.1)
    assert driver.log == paused_at
    driver.click("advice:Resume")
    until(driver, lambda: driver.log != paused_at)
    driver.key("z")
    assert crewmates.paused and driver.log == []
    driver.settle()
    driver.click("advice:Take over")
    assert not crewmates.seats and driver.table.item("planner") is None


def test_a_slow_click_pauses_a_crewmate_whose_hand_is_on_its_way():
    driver = seated()
    driver.click("crewmate:0")
    until(driver, lambda: driver.table.ghost.busy)
    driver.press(spot := driver.spot("advice:Pause"))
    for _ in range(8):
        driver.frame()
    driver.release(spot)
    assert feature(driver.table, Crewmates).paused and driver.log == []


def test_a_click_on_a_tool_clears_the_last_refusal():
    driver = seated()
    driver.table.director.refuse(refusals.EFFECT_UNDER_WAY())
    driver.press(spot := driver.spot("tool:hint"))
    driver.release(spot)
    assert driver.table.director.refusal is None


def test_letting_go_of_the_mouse_does_not_drop_the_piece_that_a_hint_is_showing():
    driver = seated()
    table, before = driver.table, driver.state
    driver.press(table.stage.felt.move(3, 0).midleft)
    driver.key("h")
    until(driver, lambda: table.stage.lifted and not table.gestures.is_passing)
    driver.release(driver.app.pointer)
    assert driver.state is before


def test_a_crewmate_whose_action_is_refused_stops_and_says_why(monkeypatch):
    driver, tries = seated(), []
    refusal = refusals.EFFECT_UNDER_WAY()

    def refuse(action, joined=False):
        tries.append(action)
        raise Refused(refusal)

    crewmates = feature(driver.table, Crewmates)
    monkeypatch.setattr(driver.table.game, "do", refuse)
    driver.click("crewmate:0")
    until(driver, lambda: crewmates.paused or tries[1:])
    driver.settle()
    assert len(tries) == 1
    assert f"Ada has stopped. {refusal.reason}" in driver.texts()
    monkeypatch.delattr(driver.table.game, "do")
    driver.click("advice:Resume")
    until(driver, lambda: driver.log)
    assert not crewmates.paused


def test_the_coach_a_hint_and_a_crewmate_each_have_a_place_of_their_own():
    driver = Driver(first_game().deal(0))
    until(driver, lambda: feature(driver.table, Coach).note)
    driver.settle()
    node = driver.table.box_of(driver.table.item("node:0")).size
    for ask, name in (
        (partial(driver.click, "crewmate:0"), "planner"),
        (partial(driver.key, "h"), "hint"),
    ):
        ask()
        driver.table.stage.camera.arrive()
        nodes = [driver.table.box_of(item) for item in driver.table.items if item.role == "node"]
        boxes = [driver.table.item(each).box for each in ("banner", name, "crew:0", "crew:1")]
        assert not any(a.colliderect(b) for a, b in combinations(boxes + nodes, 2))
        assert nodes[0].size == node, "the planet keeps its size"
    driver.table.interrupt()
    driver.key("escape")
    assert driver.app.top is driver.table and not driver.table.item("hint")


def test_a_hint_can_ghost_the_whole_turn_and_takes_no_action():
    driver = seated("strannos/a")
    hint, before = feature(driver.table, Hint), driver.state
    driver.click("tool:hint")
    until(driver, lambda: hint.advice)
    assert hint.emphasis().ghosts is None
    driver.click("advice:Turn")
    driver.frame()
    assert any(f"2. {hint.advice.plan.steps[1]}." in words for words in driver.texts())
    assert hint.emphasis().ghosts.turn.cubes != before.turn.cubes and driver.state is before
    assert not driver.app.view.images.clipped


def test_a_crewmate_leaves_a_fork_to_the_players():
    ways = [{"name": name, "goals": ["crew aboard"]} for name in ("Left", "Right")]
    start = {"name": "Start", "goals": ["stock 1 power"], "next": ["Left", "Right"]}
    driver = Driver(field(objective=[start, *ways]).controller, speed=400)
    driver.click("crewmate:0")
    until(driver, lambda: isinstance(driver.app.top, ForkSheet))
    driver.click("choice:Look at the table first")
    assert feature(driver.table, Crewmates).deciding is None
    assert driver.table.item("say:next right").detail.body.startswith("Bring the whole crew")


@pytest.mark.parametrize("seed", range(3))
def test_the_suggestion_a_hint_and_the_coach_give_one_answer(seed):
    game = first_game("luna").deal(seed)
    game.do("run")
    driver, asked = Driver(game, speed=400), 0
    hint, coach = feature(driver.table, Hint), feature(driver.table, Coach)
    while driver.table.selection.suggestion():
        driver.key("h")
        until(driver, lambda: hint.advice and coach.is_ready)
        suggested, coached = driver.table.selection.suggestion(), coach.advice.action
        assert hint.advice.action == suggested.actions[0] == coached and hint.advice.why
        driver.click("advice:Do it")
        driver.settle()
        asked += 1
    assert asked > 1


def test_the_star_keeps_to_the_plan_that_a_hint_has_given(monkeypatch):
    # The quick judgement is made contrary, so that only the plan can give the plan's answers.
    last = lambda state, prompt: prompt.answers.options[-1].action  # noqa: E731
    monkeypatch.setattr("game.ui.layout.scene.best_answer", last)
    monkeypatch.setattr("game.bot.suggestions.best_answer", last)
    game = calm([WOBBLE, SCANNING]).do("introspect energy", "set die 2", "charge awareness")
    game.do("rest wonder")
    driver, planner = Driver(game.controller, speed=400), Planner(game.controller.level)
    hint, differing = feature(driver.table, Hint), 0
    while game.state.turn.number == 1:
        star = driver.table.selection.suggestion()
        driver.key("h")
        until(driver, lambda: hint.advice)
        assert hint.advice.action == planner.choose(game.state)
        if star:
            assert star.actions[0] == hint.advice.action
            differing += hint.advice.action != last(game.state, game.controller.prompt)
        driver.click("advice:Do it")
        driver.settle()
    assert differing


def test_escape_closes_a_hint_while_its_hand_holds_a_piece():
    driver = seated()
    table = driver.table
    driver.key("h")
    until(driver, lambda: table.gestures.current and table.selection.selected)
    driver.key("escape")
    assert driver.app.top is table and not table.item("hint") and not table.ghost.busy
