"""Recording: its GIF, and the lesson that it can become."""

import json
import math

import pygame
import pytest
from PIL import Image, ImageSequence

from game.cli import main
from game.content.own_levels import own_levels
from game.controller.view import view
from game.editor.toml_text import as_toml
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.ui.destinations import ToCourses, ToGame, ToLesson, ToSandbox
from game.ui.features.capture import recording
from game.ui.features.capture.frames import Cropper
from game.ui.features.capture.gif_sheet import RecordingSheet
from game.ui.features.lesson.tutor import Tutor
from game.ui.features.showing import ShowingTools
from game.ui.screens.lesson_editor import LessonEditor
from tests.support import calm, document, field, level
from tests.ui.driver import SMALL, feature
from tests.ui.showing.showing_driver import ShowingDriver, opened, played


def captions(driver):
    said = [frame.caption for frame in driver.app.top.footage.frames]
    return list(dict.fromkeys((c.rule, c.words) for c in said if c.rule and not c.is_recap))


def resolve(driver, group, name):
    driver.key("r")
    driver.click(f"group:{group}")
    driver.click(f"offer:{name}")
    driver.settle()


def save_gif(driver, home):
    driver.click("choice:Save the GIF")
    driver.work()
    (path,) = (home / "pictures").iterdir()
    with Image.open(path) as film:
        seconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(film)) / 1000
    return seconds, path.stat().st_size


def save_lesson(driver, title="Mine"):
    driver.click("choice:Save as a lesson…")
    driver.type(title)
    driver.click("choice:Save")
    driver.work()
    assert driver.said("It is under Lessons"), driver.texts()
    assert main(["check", "--strict", title]) == 0
    return Walkthrough(load_lesson(title))


def ending(walk):
    walk.go(len(walk.lesson.steps))
    return view(walk.controller.state, None)


def test_a_refused_move_and_each_effect_are_captioned_and_a_long_pause_is_cut(home):
    driver = ShowingDriver(calm().controller)
    driver.key("f9")
    driver.drag("explorer:0", "node:3")
    driver.wait(30)
    driver.perform("rest energy")
    driver.key("f9")
    assert [rule for rule, _ in captions(driver)] == ["L6", "F5", "F7"]
    assert driver.app.top.area.contains(driver.table.item("slot:rest").box)
    assert 5 < save_gif(driver, home)[0] < 15


def test_a_node_that_slides_away_stays_in_frame():
    game = field("slide every positive node east", nodes={"2,1": "Magnetic Fulcrum"})
    driver = ShowingDriver(game.controller)
    driver.table.framing.zoom(4)
    driver.key("f9")
    driver.perform("try wonder")
    driver.key("f9")
    driver.click("crop:planet")
    fulcrum = driver.table.item(driver.state.node_named("Magnetic Fulcrum").piece)
    assert driver.app.top.area.contains(driver.table.box_of(fulcrum))


def test_ten_seconds_in_which_every_pixel_changes_are_under_three_megabytes(home):
    driver = ShowingDriver(played("strannos/a", 3))
    driver.key("f9")
    for step in range(85):
        driver.table.stage.camera.pan(14 * math.cos(step / 5), 9 * math.sin(step / 3))
        driver.app.advance(0.08)
    driver.key("f9")
    driver.click("crop:window")
    seconds, size = save_gif(driver, home)
    assert seconds >= 10 and size < 3_000_000


def test_a_full_recording_stops_and_an_unsaved_one_is_not_lost_by_a_slip(monkeypatch):
    monkeypatch.setattr(recording, "MOST_SECONDS", 0.5)
    driver = ShowingDriver(calm().controller)
    driver.key("f9")
    driver.wait(5)
    driver.key("escape", "enter")
    assert isinstance(driver.app.top, RecordingSheet) and driver.app.recorder is None
    driver.key("escape")
    driver.click("choice:Discard")
    assert driver.app.top is driver.table


@pytest.mark.parametrize("task", ["luna/b", "strannos/b"])
def test_a_recording_from_the_middle_of_a_task_plays_as_a_lesson_in_watch_and_try(task):
    game = played(task, 2)
    driver = opened(ToGame(game), reduced_motion=True)
    driver.key("f9")
    turn = game.state.turn.number
    while game.state.turn.number == turn:
        answers = [option.action for option in game.prompt.answers.options]
        driver.perform(next((a for a in answers if a.spelling == "end"), answers[0]))
    driver.key("f9")
    walk, truth = save_lesson(driver), view(game.state, None)
    assert ending(walk) == truth
    watcher = opened(ToLesson("mine"), reduced_motion=True, speed=200)
    while not feature(watcher.table, Tutor).walk.finished:
        watcher.app.advance(0.5)
    assert view(watcher.state, None) == truth
    learner = opened(ToLesson("MINE", "try"), reduced_motion=True)
    while not (walk := feature(learner.table, Tutor).walk).finished:
        learner.perform(walk.owed[0]) if walk.owed else learner.key("n")
        learner.wait(0.2)
    assert view(learner.state, None) == truth and not learner.app.view.images.clipped


def test_captions_are_edited_a_mistake_is_kept_and_what_is_undone_is_left_out():
    driver = ShowingDriver(calm().controller)
    driver.key("f9", "o")
    driver.drag("explorer:0", "node:3")
    driver.wait(0.2)
    driver.perform("charge energy")
    driver.key("z")
    driver.perform("rest wonder")
    driver.key("f9")
    driver.click("choice:Save as a lesson…")
    driver.key("tab", "backspace", "tab", "end")
    driver.type(' "Mind" <this>.')
    driver.key("escape", "enter")
    driver.click("choice:Save")
    driver.work()
    mistake, rest = load_lesson("test").steps
    assert (mistake.do, mistake.refused, mistake.overlay) == (("move 0,1",), "L6", "Data")
    assert mistake.look == ("explorer:0", "space:0,1") and "Move to" in mistake.ask
    assert mistake.say.startswith("Ada travels by data")
    assert mistake.say.endswith('. "Mind" <this>.') and rest.do == ("rest wonder",)


def test_a_sandbox_recording_keeps_its_effects_its_changes_and_its_drawings():
    driver = opened(ToSandbox(level()))
    driver.key("f9", "a", "enter", "escape")
    resolve(driver, "Triggers", "Glitch trigger")
    driver.perform(driver.table.game.prompt.answers.options[0].action)
    driver.drag("explorer:1", "node:3")
    resolve(driver, "Triggers", "Glitch trigger")
    driver.key("f9")
    truth, walk = view(driver.state, None), save_lesson(driver)
    assert [step.resolve for step in walk.lesson.steps if step.resolve] == ["Glitch trigger"] * 2
    assert ending(walk)["explorers"] == truth["explorers"]
    learner = opened(ToLesson("mine", "try"))
    assert (
        feature(learner.table, ShowingTools).drawings.drawn
        == feature(driver.table, ShowingTools).drawings.drawn
    )
    learner.key("n")
    learner.click("lesson:next")
    learner.settle()
    learner.wait(0.2)
    assert len(learner.state.explorers[1].distress) == 1


def test_a_recording_follows_from_the_sandbox_into_play_and_shares_out_materials():
    table = field(nodes={"0,0": {"materials": 2}}, ada={"burden": 2}).controller.level
    driver = opened(ToSandbox(table))
    driver.key("f9", "p")
    driver.settle()
    driver.table.director.send(driver.intent(driver.table.game.prompt.answers.options[0].action))
    driver.settle()
    driver.key("f9")
    assert captions(driver)[0][0] == "S12"
    assert ending(save_lesson(driver)) == view(driver.state, None)


def test_closing_the_window_offers_a_recording_first():
    driver = ShowingDriver(calm().controller)
    driver.key("f9")
    for screens in (2, 3, 3):
        driver.post(pygame.WINDOWCLOSE)
        driver.post(pygame.QUIT)
        driver.frame()
        assert isinstance(driver.app.screens[1], RecordingSheet) and driver.app.running
        assert len(driver.app.screens) == screens
    driver.click("choice:Discard")
    assert not driver.app.running


@pytest.mark.parametrize("sizes", [((1600, 900), SMALL), (SMALL, (1600, 1000))])
def test_a_window_that_is_resized_while_recording_keeps_the_table_in_every_frame(sizes):
    driver = ShowingDriver(calm().controller, size=sizes[0])
    driver.key("f9")
    for size in sizes:
        driver.app.target = pygame.Surface(size, depth=32)
        driver.app.resized()
        driver.settle()
        for _ in range(3):
            driver.frame(0.1)
    frames = driver.app.recorder._recording.frames
    first = frames[0]
    driver.key("f9")
    sheet = driver.app.top
    cropper = Cropper(sheet.area, captioned=False)
    for recorded, shown in ((first, sheet._frames[0]), (frames[-1], sheet._frames[-1])):
        assert shown.window.size == sizes[1] and sheet.area.contains(shown.planet)
        planet = cropper.picture(shown).subsurface(shown.planet.move(-sheet.area.x, -sheet.area.y))
        as_seen = Cropper(recorded.planet, captioned=False).picture(recorded)
        small = [pygame.transform.smoothscale(each, (6, 4)) for each in (planet, as_seen)]
        levels = zip(*(pygame.image.tobytes(each, "RGB") for each in small), strict=True)
        assert max(abs(one - other) for one, other in levels) < 12


def test_a_game_that_was_adjusted_says_why_it_cannot_be_a_lesson():
    game = calm().controller
    game.adjust(game.state)
    driver = ShowingDriver(game)
    driver.key("f9", "f9")
    driver.click("choice:Save as a lesson…")
    assert any("adjusted by hand" in text for text in driver.texts())


LESSON = as_toml(document(title="By Hand", step=[{"say": "Look."}]))


@pytest.mark.parametrize("folder", ["levels", "lessons"])
def test_a_lesson_in_the_users_folder_is_a_lesson_everywhere(home, folder, capsys, tmp_path):
    (home / folder).mkdir(parents=True)
    (home / folder / "By-Hand.toml").write_text(LESSON)
    driver = opened(ToCourses())
    driver.click("lesson:By-Hand")
    assert feature(driver.table, Tutor).walk.lesson.title == "By Hand" and own_levels() == []
    assert main(["check", "by-hand"]) == main(["render", "by-hand", "-o", f"{tmp_path}/x.png"]) == 0
    assert main(["inspect", "by-hand"]) == 1 and "unsettled learn" in capsys.readouterr().err
    main(["list", "--json"])
    assert "By-Hand" in json.loads(capsys.readouterr().out)["lessons"]


def test_a_dropped_lesson_is_kept_and_opened(home, tmp_path):
    (path := tmp_path / "gift.toml").write_text(LESSON)
    driver = opened(ToCourses())
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()
    assert (
        feature(driver.table, Tutor).walk.lesson.title == "By Hand"
        and (home / "lessons" / "gift.toml").exists()
    )


def test_an_effect_that_pauses_before_it_does_anything_has_a_caption():
    stock = {"data": 2, "materials": 2, "power": 2}
    driver = opened(ToSandbox(level(ada={"breakthroughs": ["Polite Request"]}, stock=stock)))
    driver.key("f9")
    resolve(driver, "Triggers", "Glitch trigger")
    driver.click("say:pass")
    driver.settle()
    driver.key("f9")
    steps = save_lesson(driver).lesson.steps
    assert "Glitch trigger" in steps[1].say and steps[2].do == ("pass",)


def test_the_page_keys_turn_the_lesson_editors_steps():
    driver = ShowingDriver(calm().controller)
    lesson = {"title": "Long", "lesson": {}, "step": [{"say": f"Step {n}"} for n in range(12)]}
    driver.app.open(editor := LessonEditor(driver.app, lesson, lambda: None))
    driver.key("page down")
    assert editor.item("say:11") and not editor.item("say:0")
    driver.key("page up")
    assert editor.item("say:0")


def three_actions():
    driver = ShowingDriver(calm().controller)
    driver.key("f9")
    driver.drag("explorer:0", "node:3")
    driver.wait(0.3)
    for action in ("charge energy", "rest wonder", "recover awareness"):
        driver.perform(action)
        driver.wait(0.2)
    return driver


def trimmed_steps(driver, first, last):
    """Trims to the captions that have these words, and returns what the lesson's steps do."""
    sheet = driver.app.top
    said = [frame.caption.words for frame in sheet.footage.frames]
    for words, end in ((first, "start"), (last, "end")):
        sheet.go_to(next(n for n, each in enumerate(said) if words in each))
        driver.click(f"trim:{end}")
    lesson = save_lesson(driver).lesson
    return lesson.before, [action for step in lesson.steps for action in step.do]


@pytest.mark.parametrize(
    ("first", "last", "before", "steps"),
    [
        ("Rest", "Rest", ["charge energy"], ["rest wonder"]),
        ("travels by data", "Charge", [], ["move 0,1", "charge energy"]),
        ("Rest", "Recover", ["charge energy"], ["rest wonder", "recover awareness"]),
    ],
)
def test_a_lesson_has_only_what_the_trim_keeps(first, last, before, steps):
    driver = three_actions()
    driver.key("f9")
    assert trimmed_steps(driver, first, last) == (tuple(before), steps)


def test_a_trimmed_lesson_has_nothing_that_was_undone_or_that_came_in_its_place():
    driver = three_actions()
    driver.key("z", "z")
    driver.settle()
    driver.wait(0.2)
    driver.perform("recover wonder")
    driver.key("f9")
    assert trimmed_steps(driver, "Charge", "Rest") == ((), ["charge energy"])
