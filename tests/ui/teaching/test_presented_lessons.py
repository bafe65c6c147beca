"""A lesson shows what it is about, whether or not it is presented."""

import pytest
from pygame import Mask, Vector2

from game.lessons.library import course_lessons, tour_names
from game.ui.features.lesson.opening import open_lesson
from game.ui.features.lesson.tutor import Tutor
from game.ui.features.tour.guide import Guide
from game.ui.screens.courses import CoursesScreen
from game.ui.table.input import strokes
from game.ui.table.input.gestures import Drag
from tests.ui import legibility
from tests.ui.driver import Driver, feature

LEAST_SIDE = 15
"""The least size of a ringed thing, in layout units: a line of 12 px text."""
QUICK = "luna-program"
LESSONS = [
    name if name == QUICK else pytest.param(name, marks=pytest.mark.long)
    for name in course_lessons()
]


def opened(name, mode="watch", presenting=True, size=(1280, 720)):
    driver = Driver(size=size)
    driver.app.view.images.keep_lettering()
    driver.app.show(CoursesScreen(driver.app))
    open_lesson(driver.app, name, mode)
    driver.key(*["f5"] * presenting)
    return driver, feature(driver.table, Tutor)


def wait(driver, until, seconds=120):
    for _ in range(seconds * 10):
        if until():
            return
        driver.app.now += 0.1
        driver.app.advance(0.1)
    raise AssertionError(f"stuck at step {feature(driver.table, Tutor).walk.index + 1}")


def at_rest(driver):
    screen = driver.table
    screen.sync()
    screen.stage.settle()
    screen.stage.camera.arrive()
    driver.app.by_keys = False
    while screen.table_sprites() and screen.display.is_blurred:
        pass


def ring_faults(table, piece):
    """Why a ringed piece cannot be made out, if it cannot."""
    if (seen := table.seen(piece)) is None:
        return [f"{piece} is not on the table"]
    (item, box), tree = seen, table.tree
    room = table.regions().felt.inflate(4, 4) if item.on_felt else table.app.view.area
    faults = [f"{piece} is out of view"] * (not room.contains(box))
    faults += [f"{piece} is tiny"] * (min(box.size) < LEAST_SIDE)
    family = {each.id for each in (*tree.branch(item), *tree.ancestors(item))}
    hidden = Mask(box.size)
    for other in list(tree.values())[list(tree).index(item.id) :]:
        # What stands on a node or lies in a well is part of what the ring is about.
        is_cargo = other.on_felt or other.role == "cube"
        if other.look and other.id not in family and not is_cargo:
            over = table.home_of(other)
            hidden.draw(Mask(over.size, fill=True), Vector2(over.topleft) - box.topleft)
    return faults + [f"{piece} is covered"] * (hidden.count() > box.w * box.h / 4)


@pytest.mark.parametrize("size", [(1280, 720), pytest.param((1920, 1080), marks=pytest.mark.long)])
@pytest.mark.parametrize("presenting", [False, True])
@pytest.mark.parametrize("name", LESSONS)
def test_each_ringed_thing_is_in_view_uncovered_and_readable(name, presenting, size):
    driver, tutor = opened(name, presenting=presenting, size=size)
    faults = []
    for index, step in enumerate(tutor.walk.lesson.steps):
        tutor.go(index)
        at_rest(driver)
        found = [fault for piece in step.look for fault in ring_faults(tutor.table, piece)]
        found += legibility.table_faults(tutor.table)
        faults += [f"step {index + 1}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("name", LESSONS)
def test_a_presented_lesson_plays_through_and_shows_each_piece_of_each_effect(name):
    def pieces_seen(presenting):
        driver, tutor = opened(name, presenting=presenting)
        table, seen = tutor.table, set()

        def is_finished():
            if event := table.event:
                driver.table.sync()
                named = filter(table.seen, (event.cause, *event.pieces))
                seen.update((tutor.walk.index, event.text, piece) for piece in named)
            return tutor.walk.finished

        wait(driver, is_finished, 900)
        return seen

    assert pieces_seen(False) - pieces_seen(True) == set()


@pytest.mark.parametrize("name", LESSONS)
def test_a_presented_lesson_can_be_tried_by_mouse(name):
    driver, tutor = opened(name, "try")
    table, walk = driver.table, tutor.walk
    for index, step in enumerate(walk.lesson.steps):
        tutor.go(index)
        if walk.has_effect_due:
            driver.click("lesson:next")
        driver.settle()
        for _ in range(2 * len(step.do)):
            if walk.index == index and walk.owed:
                gesture = strokes.next_gesture(table.director, table.director.intents, walk.owed)
                for stroke in strokes.strokes(table, gesture):
                    driver.stroke(*stroke.path)
                    driver.settle()
        assert walk.index > index or not walk.owed


def test_the_tiles_are_large_while_the_dashboard_is_away():
    driver, tutor = opened("luna-program", presenting=False)
    tutor.go(1)
    at_rest(driver)
    usual = [tutor.table.seen(piece)[1].w for piece in ("tile:3", "space:0,0")]
    driver.key("f5")
    at_rest(driver)
    tile, node = (tutor.table.seen(piece)[1].w for piece in ("tile:3", "space:0,0"))
    assert tile > usual[0] * 1.3
    assert node > usual[1] * 1.2
    assert not tutor.table.seen("slot:rest")


@pytest.mark.parametrize("paused", [False, True])
def test_n_steps_a_presented_lesson_to_its_end(paused):
    driver, tutor = opened("luna-program")
    driver.key(*["space"] * paused)
    for index, step in enumerate(tutor.walk.lesson.steps):
        driver.key("n")
        if step.refused:
            wait(driver, lambda: tutor.walk.mistake_made, 10)
            driver.key("n")
        wait(driver, lambda index=index: tutor.walk.index == index + 1, 15)
    assert tutor.showing.presenter.pins == []


def test_a_board_that_a_caption_only_speaks_of_is_out():
    driver, tutor = opened("luna-turning")
    assert not tutor.table.seen("tile:0")
    tutor.go(1)
    at_rest(driver)
    assert "the program" in tutor.walk.step.say and tutor.table.seen("tile:0")


def test_presenting_lasts_from_lesson_to_lesson_until_it_is_ended():
    driver, tutor = opened("basics-turn")
    tutor.go(len(tutor.walk.lesson.steps))
    driver.key("n")
    following = feature(driver.table, Tutor)
    assert following is not tutor and following.showing.presenter.on
    driver.key("escape")
    open_lesson(driver.app, "luna-moving")
    assert feature(driver.table, Tutor).showing.presenter.on
    driver.key("f5", "escape")
    open_lesson(driver.app, "luna-moving")
    assert not feature(driver.table, Tutor).showing.presenter.on


def test_a_watcher_zooms_and_pans_while_the_hand_has_a_piece_and_the_step_is_still_taken():
    driver, tutor = opened("basics-turn", presenting=False)
    table, camera = driver.table, driver.table.stage.camera
    tutor.go(2)
    wait(driver, lambda: isinstance(table.gestures.current, Drag))
    zoom, start = camera.zoom, Vector2(table.stage.felt.center)
    driver.key("+")
    driver.move(start)
    wait(driver, lambda: isinstance(table.gestures.current, Drag))
    driver.wheel(1)
    assert camera.zoom == pytest.approx(zoom * 1.15**2)
    was = camera.to_screen(0, 0)
    driver.stroke(start, start + (20, 0), start + (40, 0))
    assert camera.to_screen(0, 0) == pytest.approx((was[0] + 40, was[1]))
    wait(driver, lambda: driver.log)
    assert (driver.log, camera.following) == (["charge energy"], False)


@pytest.mark.parametrize("presenting", [False, True])
def test_the_pens_tools_keep_off_the_caption(presenting):
    driver, tutor = opened("luna-program", presenting=presenting)
    driver.key("a")
    tools = [item.box for item in driver.app.top.items if item.look]
    captions = [tutor.table.tree[name].box for name in ("banner", *["prompt"] * presenting)]
    assert tools and all(box.collidelist(tools) < 0 for box in captions)


@pytest.mark.parametrize("name", ["luna-moving", "luna-program"])
def test_a_pin_has_its_own_room_and_the_boards_can_be_brought_back(name):
    driver, tutor = opened(name)
    driver.key("space")
    at_rest(driver)
    driver.move(driver.spot("node:1"))
    driver.click("present:pin")
    at_rest(driver)
    assert not tutor.table.tree["pinned:0"].box.colliderect(tutor.table.regions().felt)
    driver.click("present:action")
    assert tutor.table.seen("slot:rest") and tutor.table.seen("slot:charge")


@pytest.mark.long
@pytest.mark.parametrize("name", tour_names())
def test_each_thing_that_a_tour_rings_is_in_view_uncovered_and_readable(name):
    driver, _ = opened(name, presenting=False)
    guide, faults = feature(driver.table, Guide), []
    for index, step in enumerate(guide.walk.lesson.steps):
        guide.go(index)
        at_rest(driver)
        # A thing that the step brings onto the table is ringed once it is there.
        if not all(map(guide.table.seen, step.look)):
            guide.table.rewind(guide.walk.take_step)
        at_rest(driver)
        faults += [f"step {index + 1}: {n}" for p in step.look for n in ring_faults(guide.table, p)]
    assert not faults, "\n".join(faults)
