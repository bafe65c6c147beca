"""A save keeps the actions that were undone."""

import json

import pytest

import game
from game.storage import save_writer, saves
from game.storage.named_saves import listed, save_named
from tests.storage.test_user_folder import win


def reopened(controller):
    return saves.decode(saves.encode(controller).decode(), "again.json")


def keys(controller):
    return [(entry.action, entry.joined, entry.state.turn) for entry in controller.history]


@pytest.fixture
def won():
    return win()


def test_a_save_opens_where_undo_left_it_and_redoes_to_the_end(won):
    for cursor in (0, 1, 17, 18, 19, 60, len(won.history) - 2):
        won.seek(cursor)
        again = reopened(won)
        assert (again.cursor, keys(again), again.notices) == (cursor, keys(won), [])
    assert again.redo() and again.state.result == "won" and not again.helped


def test_redo_works_after_load(tmp_path):
    table = game.load("luna/a", seed=7)
    table.do("charge energy")
    after = table.view()
    table.undo()
    table.save(tmp_path / "undone.json")
    table = game.load(tmp_path / "undone.json")
    assert table.view() != after and table.redo() and table.view() == after


def test_the_list_says_how_far_redo_goes(won):
    last = won.state.turn.number
    won.seek(next(n for n, entry in enumerate(won.history) if entry.state.turn.number == 3))
    assert listed(save_named(won, "Back")).cover.progress == f"Turn 3, with redo to turn {last}"


def test_a_turn_that_no_longer_replays_is_opened_at_its_start_and_redoes_as_one(won):
    won.seek(next(n for n, e in enumerate(won.history) if e.state.turn.number == 3) + 1)
    save = json.loads(saves.encode(won))
    save["turns"][3]["log"][-1]["action"] = "forbidden"
    again = saves.decode(json.dumps(save), "edited.json")
    assert (again.state.turn.number, again.cursor) == (3, won.cursor - 1)
    assert again.redo() and again.state.turn.number == 4


@pytest.mark.parametrize(("back", "is_kept"), [(5, True), (100, False)])
def test_a_save_that_leaves_out_turns_still_finds_its_place(won, back, is_kept, monkeypatch):
    monkeypatch.setattr(save_writer, "MOST_ACTIONS", 70)
    won.seek(won.cursor - back)
    again = reopened(won)
    assert again.history[-1].state.result == "won"
    assert (again.state.turn == won.state.turn) == is_kept
    assert (
        won.state.turn.number
        <= again.state.turn.number
        < won.history[-1].state.turn.number + is_kept
    )
