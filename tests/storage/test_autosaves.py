import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.storage import autosave, saves
from game.storage.autosave import Autosaver, recover
from game.storage.autosave_files import autosaves, delete_line, last_game
from game.storage.named_saves import save_named
from game.storage.save_writer import SaveWriter
from game.storage.saves import open_game
from tests.storage.test_user_folder import win


def step(controller):
    controller.do(controller.prompt.answers.options[-1].action)


def play(controller, actions):
    saver = Autosaver(controller)
    for _ in range(actions):
        step(controller)
        saver.save()
    saver.flush()
    return saver


def actions_of(controller):
    return [entry.action for entry in controller.past]


@pytest.fixture
def controller():
    return open_game("luna/a", seed=1)


def test_encoding_as_the_game_goes_gives_what_encoding_at_once_does(controller):
    def undated(data):
        save = json.loads(data)
        del save["cover"]["saved"]
        return save

    scribe = SaveWriter(controller)
    first = controller.prompt.answers.options[0].action
    moves = [step] * 45 + [type(controller).undo] * 45 + [lambda c: c.do(first)] + [step] * 30
    for move in moves + [type(controller).undo] * 20 + [type(controller).redo] * 20:
        move(controller)
        assert undated(scribe.encode()) == undated(saves.encode(controller))
    assert controller.state.turn.number > 1


def test_a_sitting_keeps_its_last_three_actions(controller, home):
    play(controller, 7)
    kept = [saves.read(path).cursor for path in sorted((home / "autosaves").iterdir())]
    assert kept == [controller.cursor - 2, controller.cursor - 1, controller.cursor]


def play_to_turn(controller, turn):
    saver = Autosaver(controller)
    while controller.state.turn.number < turn:
        step(controller)
        saver.save()
    saver.flush()
    return saver


def turns_kept():
    return [saves.read(path).state.turn.number for path in autosaves()]


def test_no_number_of_newer_games_evicts_an_unfinished_one():
    for seed in range(autosave.KEPT_ENDINGS + 2):
        play(open_game("generic/a", seed=seed), 1)
    assert len(autosaves()) == autosave.KEPT_ENDINGS + 2


def test_only_the_latest_finished_games_stay(monkeypatch):
    monkeypatch.setattr(autosave, "KEPT_ENDINGS", 2)
    games = [win() for _ in range(3)]
    for controller in games:
        autosave.Autosaver(controller).save_durably()
    assert [saves.read(path).id for path in autosaves()] == [games[2].id, games[1].id]


def test_playing_on_from_an_early_save_never_costs_the_furthest_point(controller):
    early = save_named(controller, "Turn 1")
    play_to_turn(controller, 4)
    for _ in range(3):
        play(saves.read(early), 4)
    assert max(turns_kept()) == 4


def test_continuing_a_game_replaces_the_sitting_before(controller):
    play(controller, 3)
    for _ in range(3):
        play(saves.read(last_game()), 3)
    assert len(autosaves()) == 1 and len(list(last_game().parent.iterdir())) == 3


def test_turns_that_an_undo_left_behind_stay_until_play_comes_as_far_again(controller):
    start, saver = controller.cursor, play_to_turn(controller, 3)
    controller.seek(start)
    controller.do("rest wonder")
    seen = set()
    while controller.state.turn.number < 3:
        saver.save()
        saver.flush()
        seen.add(tuple(turns_kept()))
        step(controller)
    saver.save()
    saver.flush()
    assert seen == {(1, 3), (2, 3)} and turns_kept() == [3]


def test_deleting_the_latest_line_leaves_the_furthest(controller):
    start, saver = controller.cursor, play_to_turn(controller, 3)
    controller.seek(start)
    controller.do("rest wonder")
    saver.save()
    saver.flush()
    delete_line(last_game())
    assert turns_kept() == [3]


def test_two_copies_of_one_game_keep_a_save_each(controller):
    play(controller, 1)
    copies = [saves.read(last_game()) for _ in range(2)]
    savers = [Autosaver(copy) for copy in copies]
    copies[0].do(copies[0].prompt.answers.options[0].action)
    for _ in range(5):
        for copy, saver in zip(copies, savers, strict=True):
            step(copy)
            saver.save()
            saver.flush()
    found = [actions_of(saves.read(path)) for path in autosaves()]
    assert found == [actions_of(copies[1]), actions_of(copies[0])]


def test_a_clock_that_is_set_back_does_not_hide_the_last_game(controller, monkeypatch):
    play(open_game("luna/a", seed=2), 1)
    monkeypatch.setattr(autosave.time, "time_ns", lambda: 5)
    play(controller, 2)
    assert actions_of(saves.read(last_game())) == actions_of(controller)


KILLED = """
from game.storage.autosave import Autosaver
from game.storage.saves import open_game
controller = open_game("luna/a", seed=1)
saver = Autosaver(controller)
while True:
    controller.do(controller.prompt.answers.options[-1].action) if controller.prompt else input()
    saver.save()
    print(controller.cursor, flush=True)
"""


@pytest.mark.parametrize("after", [1, 25])
def test_a_killed_process_loses_no_action_that_it_had_saved(after):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", KILLED], cwd=root, **pipes) as child:
        said = [child.stdout.readline() for _ in range(after)]
        child.kill()
        last = int([*said, *child.stdout][-1])
    controller, damage = recover()
    assert not damage and controller.cursor in (last, last + 1)


def test_a_damaged_autosave_is_kept_aside_and_the_one_before_opens(controller, home):
    play(controller, 3)
    newest = last_game()
    newest.write_bytes(cut := newest.read_bytes()[:900])
    before, damage = recover()
    assert actions_of(before) == actions_of(controller)[:-1]
    kept = home / "autosaves" / "damaged" / newest.name
    assert kept.read_bytes() == cut and str(kept) in damage and "stops short" in damage


def test_an_autosave_from_a_later_version_is_refused_and_left_alone(controller):
    play(controller, 2)
    (newest := last_game()).write_text('{"format": 99, "all": "different"}')
    with pytest.raises(game.BadFile, match="format 99 is newer"):
        recover()
    assert last_game() == newest


def test_deleting_an_autosave_does_not_bring_back_the_one_before(controller):
    play(controller, 3)
    delete_line(last_game())
    assert last_game() is None


def test_a_disk_that_fails_late_is_reported_and_no_older_save_is_deleted(controller, monkeypatch):
    saver = play(controller, 3)
    safe = last_game()

    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    for _ in range(4):
        with pytest.raises(OSError, match="No space"):
            saver.save()
            saver.flush()
    assert safe.exists()


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(controller, tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "friday.json").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=r"friday\.json"):
        saves.write(controller, path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]
