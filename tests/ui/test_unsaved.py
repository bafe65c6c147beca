"""Every way out of a screen keeps its unsaved work, or asks."""

import errno
import os
import signal
import sys
from pathlib import Path

import pygame
import pytest

from game.content.packs import installed_paths
from game.storage import saves
from game.storage.autosave_files import last_game
from game.storage.named_saves import named_saves
from game.storage.saves import open_game
from game.storage.settings import SETTINGS
from game.ui import destinations as to
from game.ui import launch
from game.ui.kit import unsaved
from game.ui.screens.title import TitleScreen
from tests.packs.packing import HEAD, TABLE, box, zipped
from tests.support import calm
from tests.ui.driver import Driver
from tests.ui.test_packs import at_title, says, until


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        is_full = False

    def guarded(path, mode="r", *args, usual=Path.open, **keys):
        if Disk.is_full and "r" not in mode:
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return usual(path, mode, *args, **keys)

    monkeypatch.setattr(Path, "open", guarded)
    return Disk


def close_window(driver):
    driver.post(pygame.QUIT)
    driver.frame()


def add_power(editing):
    editing.edit(editing.position.with_state(power=editing.state.power + 1))


def adjusting():
    driver = Driver(calm().controller)
    driver.key("escape")
    driver.click("choice:Adjust the table")
    add_power(driver.table.game)
    return driver


def in_sandbox():
    driver = at_title(to.ToSandbox(calm().controller))
    add_power(driver.table.game)
    return driver


@pytest.mark.parametrize("leave", [close_window, lambda driver: driver.app.go(to.ToTitle())])
def test_a_game_that_cannot_be_autosaved_is_not_left_without_asking(disk, leave):
    driver = Driver(calm().controller)
    table, disk.is_full = driver.table, True
    driver.perform("rest energy")
    leave(driver)
    driver.click("choice:Try again")
    assert says(driver, "This game could not be saved: No space left on device.")
    assert driver.app.running and table in driver.app.screens
    disk.is_full = False
    driver.click("choice:Try again")
    assert not driver.app.running or isinstance(driver.app.top, TitleScreen)
    assert saves.read(last_game()).state.time == 2


def test_a_position_that_cannot_be_kept_is_not_dropped_without_asking(disk):
    driver, disk.is_full = in_sandbox(), True
    close_window(driver)
    assert says(driver, "This position could not be saved") and driver.app.running
    driver.click("choice:Discard")
    assert not driver.app.running


@pytest.mark.parametrize("leave", [close_window, lambda driver: driver.app.go(to.ToTitle())])
def test_an_adjustment_is_not_dropped_without_asking(leave):
    driver = adjusting()
    leave(driver)
    assert says(driver, "Discard this adjustment?")
    driver.click("choice:Stay")
    assert driver.app.running and driver.app.top.game.changed


def test_with_nobody_to_ask_an_adjustment_and_a_recording_are_kept(home):
    driver = adjusting()
    driver.key("f9")
    until(driver, lambda: driver.app.recorder.unsaved())
    unsaved.rescue(driver.app)
    (save,) = named_saves()
    assert saves.read(save.path).state.power == driver.table.game.state.power
    assert [path.suffix for path in (home / "pictures").iterdir()] == [".gif"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot catch this signal")
def test_a_shutdown_keeps_the_work_and_ends_the_game_without_a_question(monkeypatch):
    app = adjusting().app
    monkeypatch.setattr(launch, "make_app", lambda: app)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(app.input.gamepads, "start", lambda: os.kill(os.getpid(), signal.SIGTERM))
    launch.open_window()
    assert [save.cover.name for save in named_saves()] == ["Unfinished adjustment"]


def test_a_named_save_that_fails_by_keyboard_says_why(disk):
    driver, disk.is_full = Driver(open_game("luna/a", seed=1)), True
    driver.key("s", mod=pygame.KMOD_CTRL)
    driver.type("Friday")
    driver.key("enter")
    assert says(driver, "could not be saved: No space left on device")


@pytest.mark.parametrize("order", [1, -1])
def test_a_pack_and_a_level_that_are_dropped_together_both_arrive(order, tmp_path, home):
    (level := tmp_path / "dunes.toml").write_text(f'{HEAD}packs = ["my-box"]\n{TABLE}')
    driver = at_title()
    for path in (zipped(tmp_path / "my-box.zip", box()), level)[::order]:
        driver.post(pygame.DROPFILE, file=str(path))
    until(driver, lambda: not driver.app.dropped)
    assert installed_paths("my-box") and (home / "levels" / "dunes.toml").exists()


def test_two_windows_keep_each_others_settings():
    first, second = Driver().app, Driver().app
    first.settings.speed, first.settings.keys = 200, {"f": "g"}
    first.keep_settings()
    second.settings.volume, second.settings.keys = 10, {"z": "u"}
    second.keep_settings()
    stored = SETTINGS.load()[0]
    assert (stored.speed, stored.volume, stored.keys) == (200, 10, {"f": "g", "z": "u"})
    second.settings.keys = {"z": "g"}
    second.keep_settings()
    assert SETTINGS.load()[0].keys == {"z": "g"}
