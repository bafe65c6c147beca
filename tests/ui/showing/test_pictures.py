"""GIFs, and the sheet that saves pictures from a game."""

import io

from PIL import Image, ImageSequence
from pygame import Surface

from game.ui.destinations import ToPictures, ToReplay
from game.ui.kit.palette import GOLD, NIGHT, RED
from game.ui.showing import gif
from tests.support import calm
from tests.ui.showing.showing_driver import ShowingDriver


def test_a_gif_merges_equal_frames_and_keeps_what_did_not_change():
    surface, file = Surface((40, 30), depth=32), io.BytesIO()
    surface.fill(NIGHT)
    writer = gif.GifWriter(file, gif.shared_palette([gif.sample(surface)]))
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


def sheet(controller):
    driver = ShowingDriver(controller)
    driver.app.go(ToPictures(controller))
    return driver


def said(driver, start):
    return [text for text in driver.texts() if text.startswith(start)]


def test_each_png_has_a_name_of_its_own(home):
    driver = sheet(calm(title="A/B: test?").controller)
    driver.key("enter")
    driver.click("choice:PNG of the table")
    paths = sorted((home / "pictures").iterdir())
    assert [Image.open(path).size for path in paths] == [(1920, 1080)] * 2
    assert said(driver, "Saved") == [f"Saved as {paths[0]}"]
    assert not driver.app.view.images.clipped


def test_a_marked_stretch_becomes_a_gif_while_the_window_runs(home):
    game = calm().do("rest energy", "move 1,0").controller
    driver = ShowingDriver(game)
    driver.app.go(ToReplay(game))
    driver.key("right", "s", "left", "c")
    driver.click("choice:GIF of the stretch")
    assert said(driver, "Drawing")
    while said(driver, "Drawing"):
        driver.frame()
    (path,) = (home / "pictures").iterdir()
    with Image.open(path) as film:
        assert (film.format, film.size, film.is_animated) == ("GIF", (960, 540), True)


def test_stopping_leaves_no_file(home):
    driver = sheet(calm().finish_turn().controller)
    driver.click("choice:GIF of the whole game")
    driver.key("escape")
    assert said(driver, "Stopped")
    assert list((home / "pictures").iterdir()) == []


def test_a_folder_that_cannot_be_made_is_named(home):
    driver = sheet(calm().controller)
    home.mkdir(exist_ok=True)
    (home / "pictures").write_text("in the way")
    driver.key("enter")
    assert said(driver, f"Nothing could be written in {home / 'pictures'}: File exists")
