"""Saving and opening, own levels in New game, dropped files, broken settings and crashes."""

import errno
import io
import json
import shutil
from functools import partial
from pathlib import Path

import pygame
import pytest
from PIL.PngImagePlugin import PngImageFile

from game.storage import long_saves, saves
from game.storage.autosave_files import autosaves, last_game
from game.storage.named_saves import named_saves, save_named
from game.storage.past_games import record_game
from game.storage.settings import SETTINGS, Settings
from game.ui.destinations import ToNewGame, ToSaveAs
from game.ui.features.play import remembering
from game.ui.features.play.autosaving import TableAutosaver
from game.ui.launch import run_guarded
from game.ui.screens.saves import continue_last, open_dropped, open_saves
from game.ui.screens.title import TitleScreen
from tests.storage.test_long_games import rewrite, tireless
from tests.storage.test_user_folder import win
from tests.support import calm
from tests.ui.driver import SMALL, Driver, feature

STREAM = Path(__file__).parents[1] / "positions" / "stream.toml"
SIZES = pytest.mark.parametrize("size", [SMALL, (1920, 1080)])


def over_title(open_screen, size=SMALL):
    driver = Driver(size=size)
    driver.app.show(TitleScreen(driver.app))
    open_screen(driver.app)
    driver.frame()
    return driver


def new_game(app):
    app.go(ToNewGame())


def says(driver, words):
    return any(words in text for text in [*driver.texts(), *driver.app.notices.showing])


def reach(driver, item_id):
    """By the keyboard alone."""
    for _ in driver.app.top.items:
        if driver.app.top.focus != item_id:
            driver.key("tab")
    assert driver.app.top.focus == item_id
    driver.key("enter")


@SIZES
def test_a_named_save_is_listed_with_its_picture_and_opens_with_its_undo(size):
    driver = Driver(calm().do("rest energy").controller, size)
    driver.key("s", mod=pygame.KMOD_CTRL)
    driver.type("Friday with Zoë")
    driver.key("enter")
    assert driver.app.top is driver.table and not driver.app.view.images.clipped
    (save,) = named_saves()
    assert (save.cover.name, save.cover.progress) == ("Friday with Zoë", "Turn 1")
    assert pygame.image.load(io.BytesIO(save.cover.picture)).width == 400

    driver = over_title(open_saves, size)
    assert not driver.app.view.images.clipped
    driver.key("enter")
    assert driver.state.time == 2
    driver.click("tool:undo")
    assert driver.state.time == 1


def test_a_save_that_fails_says_why_and_keeps_the_name(home):
    home.write_text("a file where the folder should be")
    driver = Driver(calm().controller)
    driver.app.go(ToSaveAs(driver.table.game))
    driver.type("Friday")
    driver.click("choice:Save")
    assert says(driver, "could not be saved") and "Friday" in driver.texts()


def test_many_saves_are_paged_and_one_is_deleted_only_after_asking():
    controller = calm().controller
    oldest, *_ = [save_named(controller, "W" * 40, b"\x89PNG no picture") for _ in range(9)]
    driver = over_title(open_saves)
    driver.click("page:0:previous")
    reach(driver, f"delete:{oldest.name}")
    driver.key("enter")
    assert oldest.exists()
    driver.click(f"delete:{oldest.name}")
    driver.click("choice:Delete")
    assert len(named_saves()) == 8 and not oldest.exists()
    assert says(driver, "2 of 2") and not driver.app.view.images.clipped


def test_a_picture_past_the_limit_is_not_unpacked(monkeypatch):
    png = io.BytesIO()
    pygame.image.save(pygame.Surface((1025, 1)), png, "wide.png")
    save_named(calm().controller, "Wide", png.getvalue())
    monkeypatch.setattr(PngImageFile, "load", lambda *_: pytest.fail("it was unpacked"))
    over_title(open_saves).key("enter")


def test_a_full_disk_gives_one_notice_and_saving_resumes(monkeypatch):
    def full(path, *_, **__):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    driver, played, notices = Driver(), calm(), []
    monkeypatch.setattr(driver.app, "notify", notices.append)
    autosaver = TableAutosaver(driver.app, played.controller)
    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", full)
        for action in ("rest energy", "charge wonder"):
            played.do(action)
            autosaver.changed()
    assert len(notices) == 1 and "No space left on device. Play goes on" in notices[0]
    autosaver.changed()
    autosaver.saver.flush()
    assert notices[1:] == ["The game is being saved again."]
    assert saves.read(last_game()).cursor == 2


def test_continue_offers_the_autosave_before_a_damaged_one():
    played = calm()
    autosaver = TableAutosaver(Driver().app, played.controller)
    for action in ("rest energy", "charge wonder"):
        played.do(action)
        autosaver.changed()
    autosaver.saver.flush()
    last_game().write_bytes(b"")
    driver = over_title(continue_last)
    assert says(driver, "damaged") and not driver.app.view.images.clipped
    driver.click("choice:Open the one before")
    assert driver.log == ["rest energy"] and len(autosaves()) == 1


@SIZES
def test_own_levels_are_paged_and_a_broken_one_is_explained_until_it_is_mended(home, size):
    (folder := home / "levels").mkdir(parents=True)
    for number in range(13):
        shutil.copy(STREAM, folder / f"{number:02} {'long name ' * 8}.toml")
    (broken := folder / "mine.toml").write_text(STREAM.read_text().replace("time =", "tiem ="))
    driver = over_title(new_game, size)
    for item in ("planet:own", "tasks:previous", "task:mine.toml"):
        reach(driver, item)
    assert says(driver, 'did you mean "time"') and driver.app.top.item("choice:Start").press is None
    shutil.copy(STREAM, broken)
    driver.click("check again")
    assert {"Ada", "Kofi"} <= set(driver.texts()) and driver.app.top.item("crew:3") is None
    assert not driver.app.view.images.clipped
    driver.click("choice:Start")
    assert driver.table.game.level.name == "mine"


def test_new_game_shows_wins_by_task_and_difficulty():
    record_game(win())
    driver = over_title(new_game)
    driver.click("task:luna/a")
    assert {"Won once", "Basic · won once", "Harrowing"} <= set(driver.texts())


def test_a_dropped_level_is_copied_and_chosen(home):
    driver = over_title(new_game)
    open_dropped(driver.app, STREAM)
    assert (home / "levels" / "stream.toml").read_bytes() == STREAM.read_bytes()
    assert len(driver.app.screens) == 2
    driver.key("enter")
    assert driver.table.game.level.title == "A dip in the stream"


def test_a_dropped_file_that_is_broken_is_explained_and_not_copied(home, tmp_path):
    (path := tmp_path / "bad.toml").write_text('format = 1\nplanet = "lunar"')
    driver = over_title(partial(open_dropped, path=path))
    assert says(driver, 'did you mean "luna"') and not (home / "levels").exists()


def test_a_dropped_save_opens_but_asks_first_at_a_table():
    path = save_named(calm().do("rest energy").controller, "Friday")
    assert over_title(partial(open_dropped, path=path)).log == ["rest energy"]
    driver = Driver(calm().controller)
    open_dropped(driver.app, path)
    assert driver.log == []
    driver.click("choice:Open it")
    assert driver.log == ["rest energy"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "stops short"),
        ('{"volume": 900}', "volume"),
        ('{"volum": 9}', 'did you mean "volume"'),
        ('{"format": 2}', "format 2 is newer"),
    ],
)
def test_broken_settings_fall_back_with_a_notice_and_are_kept(text, cause, home):
    home.mkdir()
    (home / "settings.json").write_text(text)
    settings, notice = SETTINGS.load()
    assert settings == Settings() and cause in notice
    assert (home / "damaged" / "settings.json").read_text() == text


def test_settings_load_as_notepad_saves_them(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"Volume": 9, "windows": "All "}), "utf-16")
    assert SETTINGS.load() == (Settings(volume=9, windows="all"), "")


def test_an_unexpected_error_saves_the_game_and_says_where(home, monkeypatch):
    driver = Driver(calm().do("rest energy").controller)
    monkeypatch.setattr(driver.table, "tick", lambda seconds: 1 / 0)
    frame, seen = driver.app.frame, []
    monkeypatch.setattr(driver.table, "dismissed", lambda: seen.append("dismissed"))

    def frame_then_quit(seconds):
        frame(seconds)
        seen.extend(driver.texts())
        driver.app.quit()

    monkeypatch.setattr(driver.app, "frame", frame_then_quit)
    (said,) = run_guarded(driver.app, lambda app: None)
    (save,), (log,) = named_saves(), (home / "logs").iterdir()
    assert "dismissed" in seen
    assert said in seen and str(save.path) in said and str(log) in said
    assert saves.read(save.path).state.time == 2 and "ZeroDivisionError" in log.read_text()


def test_an_error_that_stops_every_frame_ends_the_loop(monkeypatch):
    driver = Driver(calm().controller)
    monkeypatch.setattr(driver.app, "draw", lambda: 1 / 0)
    driver.app.redraw()
    first, _ = run_guarded(driver.app, lambda app: None)
    assert "Your game is under Saved games" in first


def test_typing_replaces_a_name_and_backspace_edits_it():
    driver = over_title(new_game)
    driver.click("field:0")
    for letter in "Zoë":
        driver.key("z")
        driver.type(letter)
    driver.click("field:1")
    driver.key("end", "backspace")
    driver.type("y")
    driver.click("choice:Start")
    assert driver.table.game.setup.names == ("Zoë", "Kofy")


def test_an_idle_table_replays_a_long_saves_earlier_turns_and_tells_of_damage(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(long_saves, "LONG", 5)
    saves.write(tireless(6).controller, path := tmp_path / "long.json")
    rewrite(path, lambda save: save["turns"][2]["snapshot"].update(time=99))
    controller = saves.read(path)
    assert not controller.notices
    driver = Driver(controller)
    for _ in controller.history:
        driver.frame()
    assert says(driver, "turns[2].snapshot.time")


def test_earlier_turns_keep_the_loop_awake_and_give_way_to_a_preview(tmp_path, monkeypatch):
    monkeypatch.setattr(long_saves, "LONG", 5)
    monkeypatch.setattr(remembering, "_SECONDS_A_TICK", 0)
    saves.write(tireless(12).controller, path := tmp_path / "long.json")
    driver = Driver(game := saves.read(path), reduced_motion=True)
    replayer = feature(driver.table, remembering.Remembering)
    with monkeypatch.context() as window:
        window.setattr(type(driver.table), "drafts_ahead", True)
        driver.table.ghosts(game.history[-2].state)
        assert not replayer.tick(0)
    assert replayer.tick(0)
    while driver.app.frame(0):
        pass
    monkeypatch.setattr(long_saves, "play_log", lambda *_: pytest.fail("A turn was left."))
    assert all(entry.state for entry in game.history)
