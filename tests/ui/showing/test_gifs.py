"""A GIF holds all that changes, keeps still, and is trimmed, titled and captioned by its maker."""

from functools import partial

import pytest
from PIL import Image, ImageSequence
from pygame import Rect

from game.editor.sources import UNTITLED
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.ui.destinations import ToSandbox
from game.ui.features.capture.films import action_film
from game.ui.features.capture.frames import Cropper, area_of, frame_of
from game.ui.features.capture.gif_sheet import RecordingSheet
from game.ui.features.capture.pictures import offscreen_app
from game.ui.features.lesson.opening import lesson_film
from game.ui.layout.captions import Caption
from tests.support import calm, field, level
from tests.ui import legibility
from tests.ui.showing.showing_driver import ShowingDriver, opened


def booklets_move(**options):
    """The booklet's example of movement, recorded after a refusal that is no part of it."""
    driver = ShowingDriver(Walkthrough(load_lesson("luna-moving")).controller.branch(), **options)
    driver.drag("explorer:0", "node:5")
    assert driver.table.director.refusal
    driver.key("f9")
    driver.wait(0.3)
    driver.drag("explorer:0", "node:2")
    driver.settle()
    driver.key("f9")
    return driver, driver.app.top


def test_the_booklets_move_keeps_the_flipped_tile_and_opens_and_ends_cleanly():
    driver, sheet = booklets_move()
    said = [frame.caption for frame in sheet.footage.frames]
    assert sheet.area.contains(driver.table.item("tile:3").box)
    last = sheet.footage.frames[-1]
    left_out = set(last.sprites) - set(last.with_only(sheet.cut.kept).sprites)
    for piece, is_kept in (("tile:0", True), ("tile:3", True), ("slot:charge", False)):
        middle = driver.table.item(piece).box.center
        assert any(Rect(each.visible).collidepoint(middle) for each in left_out) is not is_kept
    assert said[0].words == "Ada's turn." and "Not allowed" not in {each.kicker for each in said}
    assert "Error Code" in said[-1].words and said[-1].words.endswith("nexus flips.")


def test_a_recording_keeps_still_from_the_sandbox_into_play_and_is_named_for_its_rule():
    driver = opened(ToSandbox(level(title=UNTITLED)))
    driver.key("f9")
    box = driver.table.box_of(driver.table.item("node:0"))
    driver.key("p")
    driver.settle()
    driver.drag("explorer:0", "node:3")
    driver.wait(0.3)
    assert tuple(driver.table.box_of(driver.table.item("node:0"))) == pytest.approx(tuple(box))
    driver.key("f9")
    assert driver.app.top.edit.title == "Moving on LUNA"


def played(make_film):
    """A film's table at its end, its frames, and every view that its camera had."""
    film = make_film(offscreen_app((1280, 720)))
    app, frames, views = film.table.app, [], set()
    while not film.is_finished():
        frames.append(frame_of(film.table))
        views.add(app.top.stage.camera.view)
        app.now += 0.3
        app.advance(0.3)
    return film.table, frames, views


def test_a_cropped_film_of_the_booklets_move_has_the_tile_and_no_idle_board():
    table, frames, views = played(partial(lesson_film, name="luna-moving", crop=True))
    assert area_of(frames, "fit").contains(Rect(table.seen("tile:3")[1]))
    assert len(views) == 1 and not table.seen("slot:rest")


def test_a_films_camera_has_room_from_the_start_for_a_node_that_slides_away():
    game = field("slide every positive node east", nodes={"2,1": "Magnetic Fulcrum"}).controller
    action = next(
        o.action for o in game.prompt.answers.options if o.action.spelling == "try wonder"
    )
    table, _, views = played(partial(action_film, game=game, actions=[action], crop=True))
    assert len(views) == 1 and table.regions().felt.contains(table.seen("space:3,1")[1])


def test_the_longest_caption_is_whole_and_legible_under_the_narrowest_picture():
    words = "Wide words, MANY of them, make a long caption. " * 5
    table = lesson_film(offscreen_app((1280, 720)), "luna-moving").table
    frames = [frame_of(table)._replace(caption=Caption("Rule", n)) for n in ("Short.", words[:200])]
    cropper = Cropper(
        Rect(400, 200, 100, 100), True, title="W" * 60, said=[f.caption for f in frames]
    )
    first, last = (cropper.picture(frame).size for frame in frames)
    block = cropper.caption_words[-1]
    assert first == last and block.text == words[:200].strip() and block.px >= 17


def test_trimming_and_writing_change_the_gif(home):
    driver, sheet = booklets_move()
    whole = sheet.footage.seconds_of(sheet.edit)
    for name in ("earlier", "trim:end", "earlier", "earlier", "trim:start", "words"):
        driver.click(name)
    driver.type("Watch the fourth tile.")
    driver.click("title")
    driver.type("Passing is entering")
    edit = sheet.edit
    assert 0 < edit.first < edit.last < len(sheet.footage.frames) - 1
    assert sheet.footage.captions(edit)[edit.first].words == "Watch the fourth tile."
    driver.click("play")
    assert sheet.item("playing")
    driver.wait(sheet.footage.seconds_of(edit))
    assert sheet.at == edit.last and not sheet.item("playing")
    driver.click("choice:Save the GIF")
    driver.work()
    with Image.open(home / "pictures" / "passing-is-entering.gif") as film:
        seconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(film)) / 1000
    assert seconds == pytest.approx(sheet.footage.seconds_of(edit)) and seconds < whole - 2


@pytest.mark.parametrize("scale", [100, 200])
def test_the_sheet_is_legible_and_is_trimmed_by_keys_alone(scale):
    driver = ShowingDriver(scale=scale)
    driver.app.view.images.keep_lettering()
    driver.app.go(ToSandbox(calm().controller.level))
    driver.key("f9")
    driver.wait(0.6)
    driver.key("f9")
    sheet = driver.app.top
    faults = [each for each in legibility.screen_faults(sheet) if each.text != "Save as a lesson…"]
    assert isinstance(sheet, RecordingSheet) and faults == []
    last = sheet.edit.last
    for stop, keys in (("track", ("left", "left")), ("trim:end", ("enter",))):
        for _ in sheet.tab_stops():
            driver.key(*["tab"] * (sheet.focus != stop))
        driver.key(*keys)
    assert sheet.edit.last == last - 2


def test_a_recording_keeps_one_view_though_a_node_slides_out_of_the_first():
    game = field("slide every positive node east", nodes={"2,1": "Magnetic Fulcrum"})
    driver = ShowingDriver(game.controller)
    driver.key("f9")
    driver.wait(0.3)
    driver.perform("try wonder")
    driver.wait(0.3)
    assert len({frame.view.origin for frame in driver.app.recorder._recording.frames}) > 1
    driver.key("f9")
    still = driver.table.box_of(driver.table.item("node:6"))
    for frame in driver.app.top.footage.frames:
        boxes = [(*Rect(each.visible).center, each.visible[2]) for each in frame.sprites]
        assert pytest.approx((*still.center, still.w), abs=10) in boxes


def test_the_preview_holds_each_caption_as_the_gif_does_and_new_words_are_not_lost_by_a_slip():
    driver = ShowingDriver(calm().controller)
    driver.key("f9", "f9")
    sheet = driver.app.top
    driver.click("choice:Save the GIF")
    driver.work()
    assert sheet.unsaved() is None
    driver.click("words")
    driver.type("It takes two seconds to read a caption as long as this one.")
    driver.click("play")
    driver.wait(1.5)
    assert sheet.item("playing")
    driver.wait(1)
    assert not sheet.item("playing")
    driver.key("escape")
    assert driver.said("Discard this recording?")


def test_a_crop_that_is_interrupted_is_over():
    driver = ShowingDriver(calm().controller)
    driver.key("f9", "f9")
    sheet = driver.app.top
    area, box = sheet.area, sheet.item("preview").box
    sheet.pointer_down(box.center)
    driver.key("escape", "enter")
    driver.move(box.inflate(-10, -10).topleft)
    assert sheet.area == area
