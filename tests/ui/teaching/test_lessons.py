"""Lessons, watched and tried through the real loop."""

import pytest

from game.lessons.library import course_lessons, load_lesson
from game.storage.progress import PROGRESS
from game.storage.saves import open_game
from game.ui.features.lesson.opening import lesson_film, open_lesson
from game.ui.features.lesson.tutor import Tutor
from game.ui.kit.dialog import Message
from game.ui.screens.courses import CoursesScreen
from game.ui.table.input import strokes
from game.ui.table.input.gestures import Drag
from tests.ui import legibility
from tests.ui.driver import Driver, feature


def at_courses(**options):
    driver = Driver(**options)
    driver.app.show(CoursesScreen(driver.app))
    return driver


SCALES = [100, pytest.param(200, marks=pytest.mark.long)]


def opened(name, mode, scale=100):
    driver = at_courses(scale=scale)
    open_lesson(driver.app, name, mode)
    driver.frame()
    return driver


def wait(driver, until, seconds=120):
    for _ in range(seconds * 10):
        if until():
            return
        driver.app.now += 0.1
        driver.app.advance(0.1)
    raise AssertionError(f"stuck at step {feature(driver.table, Tutor).walk.index + 1}")


def idle(driver, seconds):
    end = driver.app.now + seconds
    wait(driver, lambda: driver.app.now >= end)


def said(driver):
    return " ".join(driver.texts())


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("name", course_lessons())
def test_watching_plays_to_the_end_and_points_at_what_is_there(name, scale):
    driver = opened(name, "watch", scale)
    table, walk = driver.table, feature(driver.table, Tutor).walk
    for index, step in enumerate(walk.lesson.steps):
        table.sync()
        assert [piece for piece in step.look if not table.stage.named(piece)] == []
        strip = table.item("banner").box
        places = table.regions()
        assert strip.collidelist([places.left, places.felt, places.right, places.foot]) < 0
        wait(driver, lambda index=index: walk.index > index)
    assert driver.app.now < 120
    assert PROGRESS.load()[0].lessons == {name: "watch"}


def test_a_ring_round_one_rule_of_the_burden_keeps_off_the_others():
    driver = at_courses()
    driver.app.view.images.keep_lettering()
    open_lesson(driver.app, "strannos-resting", "watch")
    driver.frame()
    tutor = feature(driver.table, Tutor)
    tutor.go(next(n for n, step in enumerate(tutor.walk.lesson.steps) if "weight:1" in step.look))
    driver.frame()
    assert [f for f in legibility.table_faults(tutor.table) if f.of.startswith("weight:")] == []


def test_a_click_on_the_bare_felt_leaves_the_refusal_that_a_watched_lesson_explains():
    driver = opened(next(n for n in course_lessons() if load_lesson(n).steps[1].refused), "watch")
    table = driver.table
    wait(driver, lambda: table.director.refusal and not table.ghost.busy)
    driver.stroke(table.stage.felt.move(3, 0).midleft)
    assert table.director.refusal and "To move the pieces yourself, choose Try." in said(driver)


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("name", course_lessons())
def test_trying_by_mouse_takes_every_step(name, scale):
    driver = opened(name, "try", scale)
    table, walk = driver.table, feature(driver.table, Tutor).walk
    for index, step in enumerate(walk.lesson.steps):
        assert walk.index == index
        assert step.say in driver.texts()
        for _ in range(2 * len(step.do)):
            if walk.index == index and walk.owed:
                for stroke in strokes.strokes(
                    table,
                    strokes.next_gesture(
                        table.director, table.director.intents, feature(table, Tutor).walk.owed
                    ),
                ):
                    driver.stroke(*stroke.path)
                    driver.settle()
        if step.refused:
            assert table.director.refusal.rule == step.refused
            assert walk.mistake_made
        if step.refused or not step.do:
            driver.click("lesson:next")
    assert walk.finished
    assert PROGRESS.load()[0].lessons == {name: "try"}
    assert not driver.app.view.images.clipped


def at_the_first_drag(mode):
    """Where the learner is asked to set energy on Charge."""
    driver = opened("basics-turn", mode)
    driver.key("n", "n")
    return driver, driver.table


def test_an_illegal_move_gets_the_real_refusal():
    driver, table = at_the_first_drag("try")
    driver.drag("cube:0:2", "slot:investigate")
    assert table.director.refusal.reason == "The Scarab cannot be investigated."
    assert (feature(table, Tutor).walk.index, driver.log) == (2, [])


def test_a_legal_move_that_was_not_asked_for_does_no_harm():
    driver, table = at_the_first_drag("try")
    driver.drag("cube:0:2", "slot:rest")
    driver.settle()
    assert "allowed, but not this step" in said(driver)
    assert (table.director.refusal, driver.log) == (None, [])
    assert driver.at_rest()


def test_show_me_leaves_the_move_to_the_learner_and_do_it_takes_it():
    driver, table = at_the_first_drag("try")
    driver.click("lesson:show")
    wait(driver, lambda: isinstance(table.gestures.current, Drag))
    wait(driver, lambda: not table.ghost.busy)
    assert driver.log == []
    driver.click("lesson:next")
    wait(driver, lambda: feature(table, Tutor).walk.index == 3)
    assert driver.log == ["charge energy"]


def test_a_step_can_be_taken_by_keyboard_alone():
    driver, table = at_the_first_drag("try")
    for target in ("cube:0:2", "slot:charge"):
        for _ in range(40):
            if table.focus != target:
                driver.key("tab")
        driver.key("enter")
    wait(driver, lambda: feature(table, Tutor).walk.index == 3)
    driver.frame()
    driver.key("enter")
    assert feature(table, Tutor).walk.index == 4


def test_pause_holds_a_piece_in_mid_air_and_step_takes_one_step():
    driver, table = at_the_first_drag("watch")
    wait(driver, lambda: isinstance(table.gestures.current, Drag))
    driver.click("lesson:pause")
    idle(driver, 20)
    assert isinstance(table.gestures.current, Drag)
    driver.click("lesson:next")
    idle(driver, 30)
    assert (feature(table, Tutor).walk.index, driver.log) == (3, ["charge energy"])
    driver.click("lesson:back")
    driver.settle()
    assert (feature(table, Tutor).walk.index, driver.log) == (2, [])
    assert driver.at_rest()


def test_a_watcher_cannot_move_the_pieces():
    driver, _ = at_the_first_drag("watch")
    driver.drag("cube:0:2", "slot:charge")
    assert driver.log == []
    assert "choose Try" in said(driver)


def test_a_lesson_leaves_the_game_beneath_it_as_it_was(home):
    driver = Driver(open_game("luna/a", seed=1))
    game, before = driver.table, driver.state
    open_lesson(driver.app, "luna-moving")
    wait(driver, lambda: feature(driver.table, Tutor).walk.finished)
    driver.key("escape")
    assert driver.app.screens == [game]
    assert driver.state is before
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["progress.json"]


def test_a_missing_lesson_is_explained():
    driver = opened("luna-movin", "watch")
    assert isinstance(driver.app.top, Message)
    assert "luna-moving" in said(driver)


def test_a_film_plays_by_itself_and_records_nothing(home):
    driver = at_courses(size=(960, 540))
    film = lesson_film(driver.app, "luna-moving")
    wait(driver, film.is_finished)
    assert film.progress() == 1
    assert not home.exists()


@pytest.mark.parametrize("size", [(1280, 680), (1920, 1080)])
def test_the_courses_lead_from_one_lesson_to_the_next(size):
    driver = at_courses(size=size)
    driver.frame()
    driver.click("mode:try")
    driver.click("lesson:basics-turn")
    feature(driver.table, Tutor).go(len(feature(driver.table, Tutor).walk.lesson.steps))
    driver.click("lesson:next")
    assert (feature(driver.table, Tutor).walk.lesson.name, feature(driver.table, Tutor).mode) == (
        "basics-focus",
        "try",
    )
    driver.click("lesson:close")
    assert "1 of 10" in driver.texts()
    assert not driver.app.view.images.clipped
