"""Named saves, records and crash reports."""

import json
from pathlib import Path

import pytest

import game
from game.storage import saves
from game.storage.crashes import report
from game.storage.named_saves import named_saves, save_named
from game.storage.past_games import record_game
from game.storage.records import wins
from game.storage.saves import open_game
from tests.replays import recorded


def win():
    controller, actions = recorded.opening("pinned-luna-a")
    for action in actions:
        controller.do(action)
    return controller


@pytest.mark.parametrize(
    ("name", "stem"),
    [("Friday, Zoë!", "friday-zoe"), ("../../up", "up"), ("C:\\NUL", "c-nul"), ("Жук", "game")],
)
def test_a_name_is_kept_inside_the_save_and_is_never_a_path(name, stem, home):
    path = save_named(open_game("luna/a", seed=1), name)
    assert (path.parent, path.stem.rpartition("-")[0]) == (home / "saves", stem)
    (save,) = named_saves()
    assert (save.cover.name, save.crew) == (name, ("Ada", "Kofi"))
    assert save.cover.progress.startswith("Turn 1, objective 1 of")


def test_saves_of_one_name_are_all_listed_newest_first_and_a_broken_one_last(home):
    paths = [save_named(open_game("luna/a", seed=seed), "Friday") for seed in range(2)]
    (home / "saves" / "a.json").write_text('{"format": 99}')
    found = named_saves()
    assert [save.path for save in found] == [paths[1], paths[0], home / "saves" / "a.json"]
    assert "format 99 is newer" in found[2].problem


def test_a_game_counts_once_however_often_it_is_won():
    controller = win()
    controller.undo()
    record_game(controller)
    assert wins("luna/a") == {}
    controller.redo()
    record_game(controller)
    record_game(saves.decode(saves.encode(controller).decode(), "again.json"))
    assert (wins("luna/a"), wins("luna/b")) == ({"basic": 1}, {})
    record_game(win())
    assert wins("luna/a") == {"basic": 2}


def test_damaged_records_are_kept_aside_and_newer_ones_are_left_alone(home):
    home.mkdir()
    (path := home / "records.json").write_text('{"format": 5}')
    with pytest.raises(OSError, match="cannot be read"):
        record_game(controller := win())
    assert json.loads(path.read_text()) == {"format": 5} and wins("luna/a") == {}
    path.write_text("{")
    record_game(controller)
    assert (home / "damaged" / "records.json").read_text() == "{"
    assert wins("luna/a") == {"basic": 1}


@pytest.mark.parametrize("writable", [True, False])
def test_a_crash_report_names_the_save_and_the_log(writable, home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    if not writable:
        home.write_text("a file where the folder should be")
    controller = open_game("luna/a", seed=1)
    controller.do("rest energy")
    _, saved, logged = report(KeyError("lost"), controller).split("\n\n")
    save, log = Path(saved.partition(" as ")[2]), Path(logged.partition(" in ")[2])
    assert game.load(save).view() == game.Table(controller).view()
    assert "KeyError: 'lost'" in log.read_text() and "rest energy" in log.read_text()
    assert save.is_relative_to(home) == log.is_relative_to(home) == writable
