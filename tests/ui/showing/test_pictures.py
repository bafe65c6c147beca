"""Pictures of what is seen, and GIFs of a game's history."""

import io
import sys
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image, ImageChops, ImageSequence
from pygame import Surface

from game.ui.destinations import ToGame, ToLesson, ToReplay, ToSandbox
from game.ui.features.capture import gif
from game.ui.features.capture.frames import frame_of
from game.ui.features.capture.pictures import drawn_texts, offscreen_app
from game.ui.features.lesson.opening import lesson_film
from game.ui.features.showing import ShowingTools
from game.ui.kit import marks
from game.ui.kit.palette import GOLD, NIGHT, RED
from tests.support import calm, level
from tests.ui.driver import feature
from tests.ui.showing.showing_driver import ShowingDriver, opened


def test_a_gif_merges_equal_frames_and_keeps_what_did_not_change():
    surface, file = Surface((40, 30), depth=32), io.BytesIO()
    surface.fill(NIGHT)
    writer = gif.GifWriter(file, gif.shared_palette([surface]))
    for colour, box in ((GOLD, (10, 10, 5, 5)), (GOLD, (10, 10, 5, 5)), (RED, (0, 0, 2, 2))):
        surface.fill(colour, box)
        surface.fill(colour, (38, 28, 2, 2))
        writer.add(surface, 80)
    writer.finish()
    frames = [
        (frame.info["duration"], *map(frame.convert("RGB").getpixel, ((12, 12), (39, 29))))
        for frame in ImageSequence.Iterator(Image.open(file))
    ]
    assert frames == [(160, GOLD, GOLD), (80, GOLD, RED)]


def saved(home):
    return sorted(home.glob("pictures/*"), key=lambda path: len(path.name))


def save(driver):
    driver.click("choice:Save")
    driver.work()


def refused():
    """With the data overlay on, a move that only plasma could make."""
    driver = ShowingDriver(calm(title="A/B: test?").controller, reduced_motion=True)
    driver.key("o")
    driver.drag("explorer:0", "node:3")
    assert driver.table.director.refusal
    driver.move((700, 5))
    return driver


def colours(image):
    return {colour for _, colour in image.convert("RGB").getcolors(10**7)}


@pytest.mark.parametrize("by", ["key", "menu"])
def test_a_picture_of_the_whole_window_is_exactly_what_was_seen(home, by):
    driver = refused()
    seen = driver.app.surface.copy()
    if by == "key":
        driver.key("f12")
    else:
        driver.key("v")
        driver.click("choice:Take a picture (F12)")
    driver.click("crop:window")
    driver.click("captioned")
    save(driver)
    with Image.open(saved(home)[0]) as picture:
        assert picture.tobytes() == pygame.image.tobytes(seen, "RGB")
    assert not driver.app.view.images.clipped


def test_the_best_fit_has_the_planet_the_lit_cause_and_the_refusal_but_no_board(home):
    driver = refused()
    table = driver.table
    driver.click("tool:camera")
    driver.click("choice:Take a picture (F12)")
    sheet = driver.app.top
    assert table.regions().felt.contains(sheet.area)
    assert all(sheet.area.contains(table.box_of(i)) for i in table.items if i.role == "node")
    assert any(text.startswith("Ada travels by data") for text in driver.texts())
    save(driver)
    save(driver)
    first, second = saved(home)
    assert driver.said("Saved") == [f"Saved as {second}"]
    with Image.open(first) as picture:
        assert picture.width == sheet.area.w and picture.height > sheet.area.h
        assert marks.BLAMED.colour in colours(picture)


def test_a_preview_in_mid_drag_and_a_pinned_note_are_in_the_picture():
    driver = ShowingDriver(calm().controller)
    driver.key("f5")
    driver.press(driver.spot("explorer:0"))
    driver.move(driver.spot("node:2"))
    driver.key("n")
    pin = driver.table.item("pinned:0").box
    driver.key("f12")
    assert driver.app.top.area.contains(pin) and "What would happen" in driver.texts()


def test_a_picture_at_another_size_is_what_a_window_of_that_size_would_show(home):
    driver = ShowingDriver(calm().controller, reduced_motion=True)
    driver.drag("explorer:0", "node:3")
    driver.table.forecaster.finish()
    driver.move((700, 5))
    before = driver.table.stage.camera.view
    driver.key("f12")
    for name in ("size", "offer:1920×1080", "crop:window", "captioned"):
        driver.click(name)
    save(driver)
    driver.click("choice:Close")
    driver.move((700, 5))
    assert driver.table.director.refusal and driver.app.view.pixels == (1280, 680)
    assert driver.table.stage.camera.view == before
    driver.app.target = Surface((1920, 1080), depth=32)
    driver.app.resized()
    driver.wait(0.5)
    while driver.table.display.is_blurred:
        driver.frame()
    with Image.open(saved(home)[0]) as picture:
        assert ImageChops.difference(picture, gif.as_image(driver.app.surface)).getbbox() is None


def test_a_typed_size_has_a_limit_and_keeps_the_preview_of_a_drag():
    driver = ShowingDriver(calm().controller)
    driver.press(driver.spot("explorer:0"))
    driver.move(driver.spot("node:2"))
    driver.key("f12")
    sheet = driver.app.top
    driver.click("size")
    driver.click("offer:Another size…")
    driver.type("5000x900")
    assert driver.said("Each side must be 320 to 4096 pixels.")
    driver.key("enter", *["backspace"] * 8)
    driver.type("1400x1000")
    driver.key("enter")
    assert driver.app.top is sheet and "Size: 1400×1000" in driver.texts()
    assert "What would happen" in driver.texts() and not driver.table.selection.selected


def test_a_dragged_box_is_the_crop(home):
    driver = refused()
    driver.key("f12")
    preview = driver.app.top.item("preview").box
    driver.stroke(preview.center, (preview.x - 40, preview.y - 40))
    driver.click("captioned")
    save(driver)
    with Image.open(saved(home)[0]) as picture:
        assert picture.size == pytest.approx((640, 340), abs=2)


@pytest.mark.parametrize("works", [True, False])
def test_a_picture_goes_to_the_clipboard_or_says_why_not(monkeypatch, works):
    copied = []

    def copy_image(data, width, height):
        if not works:
            raise RuntimeError("no display")
        copied.append(len(data) == width * height * 4)

    clipboard = SimpleNamespace(copy_image=copy_image, CopykittenError=RuntimeError)
    monkeypatch.setitem(sys.modules, "copykitten", clipboard)
    driver = refused()
    driver.key("f12")
    driver.click("choice:Copy")
    driver.work()
    assert copied == [True] * works and driver.said("Copied" if works else "It could not be copied")


@pytest.mark.parametrize(
    "where",
    [
        lambda: ToSandbox(level()),
        lambda: ToLesson("luna-turning"),
        lambda: ToLesson("luna-turning", "try"),
        lambda: ToReplay(calm().do("rest energy").controller),
        lambda: ToGame(
            calm(turns=1, objective=[{"name": "Far", "goals": ["stock 9 data"]}])
            .do("rest energy")
            .controller
        ),
    ],
    ids=["sandbox", "watch", "try", "replay", "puzzle"],
)
def test_every_table_can_be_pictured_drawn_on_recorded_and_presented(home, where):
    driver = opened(where())
    table = driver.table
    driver.key("f5", "f9", "a", "enter", "escape")
    driver.wait(1)
    assert (
        feature(table, ShowingTools).presenter.on
        and len(feature(table, ShowingTools).drawings.drawn) == 1
    )
    assert table.item("crew:1") is None and table.item("present:pin")
    driver.key("f9", "enter")
    driver.work()
    driver.key("escape", "f12", "enter")
    driver.work()
    assert sorted(path.suffix for path in saved(home)) == [".gif", ".png"]
    assert not driver.app.view.images.clipped


def test_a_marked_stretch_becomes_a_gif_while_the_window_runs(home):
    game = calm().do("rest energy", "move 1,0").controller
    driver = ShowingDriver(game)
    driver.app.go(ToReplay(game))
    driver.key("right", "s", "left", "c")
    driver.click("choice:GIF of the stretch")
    assert driver.said("Filming")
    driver.work()
    driver.click("play")
    driver.wait(0.5)
    assert driver.app.top.at > 0
    driver.click("choice:Save the GIF")
    driver.work()
    with Image.open(*saved(home)) as film:
        assert (film.format, film.is_animated) == ("GIF", True) and film.width <= 960


def test_stopping_leaves_no_file(home):
    driver = ShowingDriver(calm().finish_turn().controller)
    driver.key("v")
    driver.click("choice:GIF of the whole game")
    driver.key("escape")
    assert driver.app.top is driver.table and saved(home) == []


def test_a_folder_that_cannot_be_made_is_named(home):
    driver = refused()
    home.mkdir(exist_ok=True)
    (home / "pictures").write_text("in the way")
    driver.key("f12")
    save(driver)
    assert driver.said(f"Nothing could be written in {home / 'pictures'}: ")


def test_a_lessons_crop_has_no_part_of_its_banner_and_no_key_in_mid_zoom():
    app = offscreen_app((1280, 720))
    app.view.images.keep_lettering()
    table = lesson_film(app, "strannos-distance").table
    frame, banner = frame_of(table), app.view.rect_of(table.tree["banner"].box)
    (drawn,) = (s.visible for s in frame.sprites[1:] if pygame.Rect(s.visible).contains(banner))
    assert not frame.planet.colliderect(drawn)

    def has_key():
        return any(text.of == "key" for text in drawn_texts(table, table.sprites()))

    assert has_key()
    app.top.framing.zoom(2)
    app.top.framing.fit()
    assert not has_key()
