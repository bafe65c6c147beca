"""A user's folder, as release 2940d3f wrote it, opens whole."""

import json
import shutil
from pathlib import Path

import pytest

import game
from game.content.level import puzzle_key
from game.content.library import load_level
from game.storage import records, saves
from game.storage.autosave import Autosaver, recover
from game.storage.progress import PROGRESS, SOLVED
from game.storage.settings import SETTINGS

FOLDER = Path(__file__).parent
GAMES = json.loads((FOLDER / "2940d3f-games.json").read_bytes())
HELPED = {"adjusted": {"adjusting"}, "planner-seat": {"planner"}}


@pytest.fixture(autouse=True)
def users_folder(home):
    shutil.copytree(FOLDER / "2940d3f", home)


def assert_opens_whole(controller, name):
    view = game.Table(controller).view()
    assert not controller.notices and all(entry.action for entry in controller.past[1:])
    assert controller.helped == HELPED.get(name, set())
    assert GAMES[name] == {
        "actions": sum(not entry.joined for entry in controller.past[1:]),
        **{key: view[key] for key in ("turn", "time", "stock", "explorers")},
    }


@pytest.mark.parametrize("name", GAMES)
def test_a_save_opens_with_its_history_and_survives_the_new_format(home, name):
    controller = saves.read(home / "saves" / f"{name}.json")
    assert_opens_whole(controller, name)
    assert_opens_whole(saves.decode(saves.encode(controller).decode(), name), name)


def test_the_autosave_continues():
    assert_opens_whole(recover().controller, "planner-seat")


def test_the_autosave_outlasts_newer_ones(home):
    (released,) = (home / "autosaves").iterdir()
    controller = recover().controller
    for _ in range(4):
        controller.do(controller.prompt.options[0].action)
        Autosaver(controller).save_durably()
    assert released.exists()


def test_a_solved_puzzle_keeps_its_mark_and_passes_it_to_no_other_of_its_name(home):
    def mark(name):
        return SOLVED.load()[0].puzzles.get(puzzle_key(load_level(name)))

    assert (mark("my-puzzle"), mark("luna/two-wrongs")) == ("hinted", "unaided")
    assert SOLVED.load()[0].puzzles["luna-3-20261231"] == "unaided"
    path = home / "levels" / "my-puzzle.toml"
    text = path.read_text()
    path.write_text(text.replace("turns = 2", "turns = 3"))
    path.with_stem("renamed").write_text(text.replace("Kofi had", "He had").replace("Fork", "fork"))
    assert (mark("my-puzzle"), mark("renamed")) == (None, "hinted")


def test_an_adjusted_win_stays_marked(home):
    path = home / "records.json"
    path.write_text(path.read_text().replace('"adjusted": false', '"adjusted": true'))
    assert [win.helped for win in records.wins_of("luna/a")] == [("adjusting",)]


def test_the_settings_records_and_progress_open():
    settings, notice = SETTINGS.load()
    assert (settings.scale, settings.keys, notice) == (150, {"f": "z", "z": "f"}, "")
    assert records.wins("luna/a") == {"basic": 1}
    assert PROGRESS.load()[0].lessons == {"luna-program": "try"}
