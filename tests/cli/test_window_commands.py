"""The commands that draw. A stand-in takes the place of the window's loop."""

import struct

import pytest

from game.storage.autosave import Autosaver
from game.storage.saves import open_game
from game.ui.destinations import ToTitle


@pytest.fixture
def windows(monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.launch.open_window", lambda *to: opened.extend(to))
    return opened


def test_no_command_opens_the_title_screen(unsettled, windows):
    assert unsettled().code == 0
    assert windows == [ToTitle()]


def test_play_starts_at_the_first_turn(unsettled, windows):
    assert unsettled("play", "luna/a", "--players", 4, "--seed", 3).code == 0
    (window,) = windows
    controller = window.controller
    assert (len(controller.state.explorers), controller.setup.seed) == (4, 3)
    assert controller.state.turn.number == 1


def test_resume_continues_the_last_game_if_there_is_one(unsettled, windows):
    code, _, err = unsettled("resume")
    assert (code, windows) == (1, [])
    assert "no game to resume" in err
    controller = open_game("luna/a", seed=3)
    controller.do("charge energy")
    Autosaver(controller).save_durably()
    assert unsettled("resume").code == 0
    assert windows[0].controller.state.power == 2


def test_no_display_is_a_message(unsettled, monkeypatch):
    from game.ui.launch import NoDisplay

    def refuse(*destinations):
        raise NoDisplay("no display was found")

    monkeypatch.setattr("game.ui.launch.open_window", refuse)
    code, _, err = unsettled("play", "luna/a")
    assert code == 1
    assert "no display was found" in err


def test_render_writes_a_png_of_the_size_asked_for(unsettled, tmp_path):
    path = tmp_path / "table.png"
    assert unsettled("render", "luna/a", "-o", path, "--size", "1280x720").code == 0
    png = path.read_bytes()
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (1280, 720)
