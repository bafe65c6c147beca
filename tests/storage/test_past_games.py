"""Each finished game is recorded once, and kept to be opened again."""

import gzip
import json
import random
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from game.content.errors import BadFile
from game.content.library import level_from_text
from game.controller.controller import begin
from game.storage.autosave import Autosaver
from game.storage.autosave_files import last_game
from game.storage.past_games import delete_past, kept_at, open_past, record_game
from game.storage.records import RECORDS, Loss, Win, wins
from game.storage.statistics import Balance, balance, streaks
from game.tasks.maker import task_name, task_text
from tests.storage.test_user_folder import win
from tests.support import field, task

ABOARD = {"ada": {"at": [2, 2]}, "kofi": {"at": [2, 2]}}


def on_the_brink(**keys):
    """A game that "try" loses and "charge" wins."""
    steps = task({"goals": ["stock 1 power"]})
    return field("lose the game", **{"objective": steps, **ABOARD, **keys}).controller


def finished(action, **keys):
    (game := on_the_brink(**keys)).do(action)
    game.pass_pauses()
    return game


def lost(**keys):
    return finished("try energy", **keys)


def games():
    return RECORDS.load()[0].games()


def record(kind, day, **fields):
    when = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)
    return replace(kind(f"{day:012x}", "luna/a", "basic", 2, 20, when, seed=day), **fields)


def test_a_loss_is_recorded_once_with_its_setup_and_its_help():
    game = lost()
    game.setup = replace(game.setup, challenges=("Fog",), is_fair=True)
    game.helped |= {"hints"}
    record_game(game)
    record_game(game)
    (loss,) = games()
    assert isinstance(loss, Loss) and (loss.planet, loss.seed) == ("strannos", 0)
    assert (loss.challenges, loss.is_fair, loss.helped) == (("Fog",), True, ("hints",))


def test_a_loss_that_is_undone_and_won_is_one_win_which_ends_the_streak():
    record_game(finished("charge wonder"))
    record_game(game := lost())
    ended = games()[-1].date
    game.undo()
    game.do("charge wonder")
    game.pass_pauses()
    for _ in range(2):
        record_game(game)
    assert (balance(games()), streaks(games())) == ((2, 0), (0, 1))
    assert games()[-1].date == ended and open_past(game.id).state.result == "won"


def test_a_win_that_is_undone_and_lost_stays_a_win():
    record_game(game := finished("charge wonder"))
    game.undo()
    game.do("try energy")
    game.pass_pauses()
    assert game.state.result == "lost"
    record_game(game)
    assert streaks(games()) == (1, 1) and open_past(game.id).state.result == "won"


@pytest.mark.parametrize("keys", [{"objective": None}, {"turns": 1}], ids=["position", "puzzle"])
def test_only_a_task_counts(keys):
    game = lost(**keys)
    assert game.state.result == "lost"
    record_game(game)
    assert not games()


def test_a_past_game_is_small_and_replays_and_deals_again_without_its_level():
    record_game(game := win())
    past = open_past(game.id)
    assert kept_at(game.id).stat().st_size < 12_000 and past.level.source is None
    assert [entry.state.key() for entry in past.past] == [e.state.key() for e in game.past]
    again = past.again(past.setup.seed)
    for entry in game.past[1:]:
        again.do(entry.action.spelling)
    assert again.id != game.id and again.state.key() == game.state.key()


def test_a_made_task_is_dealt_again_with_its_challenges_and_fair_play():
    level = level_from_text(task_text("luna", 1, 0), task_name("luna", 1, 0), "made.toml")
    game = begin(level, 3, 7, "harrowing", ["Bad Sectors"], is_fair=True)
    first, dice = game.state, random.Random(0)
    while game.prompt:
        game.do(dice.choice(game.prompt.answers.options).action)
    record_game(game)
    again = open_past(game.id).again(games()[0].seed)
    again.take_defaults()
    assert (again.setup, again.state.key()) == (game.setup, first.key())


@pytest.mark.parametrize(
    "damage", [lambda data: data[:200], lambda data: b"{}", lambda data: gzip.compress(b"[]")]
)
def test_a_damaged_past_game_is_refused_and_still_counts(damage):
    record_game(game := lost())
    (path := kept_at(game.id)).write_bytes(damage(path.read_bytes()))
    with pytest.raises(BadFile):
        open_past(game.id)
    assert len(games()) == 1


def test_deleting_a_game_leaves_its_feats_and_the_other_games():
    record_game(other := lost())
    record_game(game := win())
    Autosaver(game).save_durably()
    delete_past(game.id)
    assert [each.game for each in games()] == [other.id] and not kept_at(game.id).exists()
    assert list(RECORDS.load()[0].feats) == ["Not a Scratch"] and last_game() is None


def test_a_game_named_by_a_path_stays_in_its_folder(home):
    assert kept_at("../../settings").parent == home / "past-games"


def test_what_another_copy_records_is_seen_and_kept():
    record_game(lost())
    assert not wins("luna/a")
    stored = json.loads(RECORDS.path.read_bytes())
    theirs = {"game": "a", "level": "luna/a", "difficulty": "basic", "explorers": 2, "turns": 9}
    stored["wins"].append(theirs | {"date": "2026-01-01T00:00:00"})
    RECORDS.path.write_text(json.dumps(stored))
    assert wins("luna/a") == {"basic": 1}
    record_game(lost())
    assert balance(games()) == (1, 2)


def test_a_streak_leaves_out_wins_from_before_losses_were_kept():
    old = [record(Win, day, seed=None) for day in range(5)]
    kinds = [Win, Win, Win, Loss, Win, Win]
    assert streaks(old + [record(kind, day) for day, kind in enumerate(kinds, 5)]) == (2, 3)


def test_a_win_rate_is_never_rounded_to_all_or_none():
    pairs = [(0, 0), (0, 1), (1, 999), (1, 2), (999, 1), (1, 0)]
    assert [Balance(*pair).percent for pair in pairs] == [0, 0, 1, 33, 99, 100]
