"""In fair play, no way back crosses a roll, a draw or a reveal."""

import pytest

import game
from game.bot.playout import play_out, random_player
from game.content.library import load_level
from game.controller.controller import begin
from game.controller.history import checkpoints
from game.controller.session import Session
from game.editor.adjustment import Adjustment
from game.editor.nodes import flip
from game.storage import saves
from game.storage.autosave import Autosaver, caught_up
from game.storage.settings import Settings


def after_a_roll(is_fair=True):
    played = begin(load_level("luna/a"), seed=1, is_fair=is_fair)
    played.do("charge energy")
    played.do("run")
    return played


def refused(call, *arguments):
    with pytest.raises(game.Refused) as caught:
        call(*arguments)
    assert caught.value.rule == "F32" and "fair play" in caught.value.reason


def test_f32_undo_goes_back_to_the_last_roll_and_says_why_it_stops(tmp_path):
    table = game.load("luna/a", seed=1, fair=True)
    table.do("charge energy")
    assert table.undo() and table.redo()
    table.do("run")
    rolled = table.view()
    table.do(table.options()[0])
    table.save(tmp_path / "fair.json")
    for each in (table, game.load(tmp_path / "fair.json")):
        assert each.undo()
        refused(each.undo)
        assert each.view() == rolled and each.redo()


def test_without_it_a_roll_can_be_undone():
    played = after_a_roll(is_fair=False)
    assert played.undo_refusal() is None and played.undo()


def test_the_past_can_be_seen_but_neither_it_nor_a_branch_of_it_played_on():
    played = after_a_roll()
    played.seek(played.cursor - 1)
    for each in (played, played.branch(), played.branch().branch()):
        refused(each.do, "rest wonder")
        refused(each.adjust, each.state)
    assert played.redo()
    played.branch().do(played.prompt.options[0].action)


def test_a_loss_offers_no_way_back():
    level = load_level("luna/a")
    games = [begin(level, seed=1, is_fair=is_fair) for is_fair in (False, True)]
    for each in games:
        play_out(each, random_player(level, 1))
    assert [bool(checkpoints(each)) for each in games] == [True, False]


def test_undoing_a_planners_turn_stops_at_its_roll():
    played = after_a_roll()
    played.crewmates, rolled = frozenset({0}), played.cursor
    for _ in range(2):
        played.do(played.prompt.options[0].action)
    session = Session(played, Settings())
    for _ in range(2):
        session.undo()
        assert played.cursor == rolled


def test_an_adjustment_moves_pieces_but_turns_nothing_up():
    played = after_a_roll()
    editing = Adjustment(played)
    hidden = next(node.id for node in played.state.nodes if node.card is None)
    refused(editing.edit, flip(editing.position, hidden))
    refused(editing.resolve, editing.rolls()[0])
    assert not editing.changed
    editing.edit(editing.position.with_state(data=5))
    played.adjust(editing.table())
    assert played.state.data == 5 and played.undo()


@pytest.mark.parametrize("is_fair", [False, True])
def test_an_earlier_save_opens_at_the_latest_autosave_once_more_is_known(is_fair):
    played = begin(load_level("luna/a"), seed=1, is_fair=is_fair)
    earlier, saver = saves.decode(saves.encode(played).decode(), "earlier.json"), Autosaver(played)
    played.do("charge energy")
    saver.save_durably()
    assert caught_up(earlier) is earlier
    played.do("run")
    saver.save_durably()
    opened = caught_up(earlier)
    assert opened.cursor == (played if is_fair else earlier).cursor
    assert any("fair play" in notice for notice in opened.notices) == is_fair
    played.do(played.prompt.options[0].action)
    assert caught_up(played) is played
