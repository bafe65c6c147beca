"""Files that another program has open, which Windows will then not read or replace."""

import errno
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

import game
from game.content import files, installing
from game.content.packs import packs_folder
from game.storage import autosave
from game.storage.autosave_files import delete_line, last_game
from game.storage.past_games import record_game
from game.storage.progress import PROGRESS, SOLVED, record, record_solved
from game.storage.records import RECORDS, wins
from game.storage.saves import open_game
from game.storage.settings import SETTINGS, Settings, keep_changes
from tests.storage.test_user_folder import win


@pytest.fixture
def hold(monkeypatch):
    """Makes a method of Path fail on one file, as Windows does, the next few times."""
    monkeypatch.setattr(files, "ON_WINDOWS", True)
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda seconds: None))

    def hold(path, method="open", times=1):
        usual, refusals = getattr(Path, method), [errno.EACCES] * times

        def refusing(self, *rest, **options):
            if refusals and path in (self, *rest):
                raise PermissionError(refusals.pop(), "Permission denied")
            return usual(self, *rest, **options)

        monkeypatch.setattr(Path, method, refusing)

    return hold


def two_autosaves():
    autosave.Autosaver(controller := open_game("luna/a", seed=1)).save_durably()
    controller.do("rest energy")
    autosave.Autosaver(controller).save_durably()
    return controller


def test_a_held_autosave_is_not_damaged_and_opens_once_it_is_let_go(hold):
    controller = two_autosaves()
    hold(newest := last_game())
    with pytest.raises(game.BadFile, match="close any program that has it open"):
        autosave.recover()
    assert last_game() == newest
    opened, damage = autosave.recover()
    assert (opened.cursor, damage) == (controller.cursor, "")


def test_an_autosave_that_another_copy_has_just_deleted_is_not_damaged(monkeypatch):
    two_autosaves()
    listed = autosave.stored_in(last_game().parent)
    last_game().unlink()
    monkeypatch.setattr(autosave, "stored_in", lambda folder: listed)
    opened, damage = autosave.recover()
    assert opened and not damage


@pytest.mark.parametrize("file", [SETTINGS, RECORDS, PROGRESS, SOLVED], ids=lambda file: file.name)
def test_a_held_user_file_is_neither_set_aside_nor_written_over(file, hold, home):
    home.mkdir()
    file.path.write_text("{}")
    hold(file.path, times=2)
    _, notice = file.load()
    with pytest.raises(OSError, match="cannot be read"), file.changing():
        pass
    assert "Permission denied" in notice
    assert list(home.iterdir()) == [file.path] and file.path.read_text() == "{}"


@pytest.mark.parametrize(
    ("file", "add"),
    [
        (RECORDS, lambda name: record_game(win())),
        (PROGRESS, lambda name: record(name, "try")),
        (SOLVED, lambda name: record_solved(name, "unaided")),
    ],
)
def test_a_file_that_is_held_for_a_moment_loses_nothing(file, add, hold):
    add("first")
    before = file.path.read_bytes()
    hold(file.path)
    with pytest.raises(OSError):
        add("second")
    assert file.path.read_bytes() == before


def test_settings_that_were_held_at_launch_keep_whatever_is_not_changed(hold):
    keep_changes(Settings(), Settings(speed=200, volume=9))
    hold(SETTINGS.path)
    in_use, _ = SETTINGS.load()
    for volume in (70, Settings().volume):
        before, in_use = in_use, replace(in_use, volume=volume)
        keep_changes(before, in_use)
        stored = json.loads(SETTINGS.path.read_bytes())
        assert (stored["speed"], stored["volume"]) == (200, volume)


def test_a_win_is_recorded_once_a_reader_lets_go(hold):
    hold(RECORDS.path, "replace", times=3)
    record_game(win())
    assert wins("luna/a") == {"basic": 1}


def test_a_reader_that_stays_is_given_up_on_within_half_a_second(hold, tmp_path, monkeypatch):
    (path := tmp_path / "a.json").write_text("old")
    hold(path, "replace", times=100)
    monkeypatch.setattr(files.time, "sleep", (pauses := []).append)
    with pytest.raises(PermissionError, match=r"a\.json"):
        files.write_atomically(path, b"new")
    assert 0 < sum(pauses) < 0.5
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


def test_syncing_deleting_and_setting_aside_wait_for_a_reader_too(hold):
    two_autosaves()
    hold(last_game(), "open")
    files.make_durable(last_game())
    hold(last_game(), "replace")
    files.set_aside(last_game())
    hold(last_game(), "unlink")
    delete_line(last_game())
    assert last_game() is None


@pytest.mark.parametrize("refusal", [None, errno.ENOTSUP, errno.EIO])
def test_macos_is_asked_to_empty_the_drives_cache(refusal, tmp_path, monkeypatch):
    asked = []

    def fcntl(descriptor, command):
        asked.append(command)
        if refusal:
            raise OSError(refusal, "refused")

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    (path := tmp_path / "a.json").touch()
    for write in (lambda: files.write_atomically(path, b"new"), lambda: files.make_durable(path)):
        asked.clear()
        if refusal == errno.EIO:
            with pytest.raises(OSError, match="refused"):
                write()
        else:
            write()
        assert set(asked) == {51}


def test_a_pack_is_replaced_once_a_reader_lets_go(hold):
    for words in ("old", "new"):
        with installing.arriving("box", ".zip") as draft:
            draft.write_text(words)
            hold(packs_folder() / "box.zip", "rename", times=2)
    assert (packs_folder() / "box.zip").read_text() == "new"
    assert (installing.removed_folder() / "box.zip").read_text() == "old"
