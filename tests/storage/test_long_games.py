"""However long a game runs, every save that it writes opens, and with little work."""

import json
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from game import BadFile, engine
from game.cli import main
from game.controller.score import score
from game.controller.view import view
from game.storage import autosave, long_saves, save_writer, saves
from tests.replays import recorded
from tests.support import Game, field


def tireless(turns):
    rest = {"effects": ["advance time 1", "everyone: gain 1 endurance"]}
    return played(field(cards={"action": {"Rest": rest}}), turns)


def played(game, turns):
    for _ in range(turns):
        game.finish_turn()
    return game


def reopened(game, path):
    saves.write(game.controller, path)
    controller = saves.read(path)
    assert view(controller.state, controller.prompt) == game.view and not controller.notices
    return Game(controller)


def test_a_game_past_turn_2000_opens_with_all_its_history(tmp_path):
    game = tireless(2005)
    again = reopened(game, tmp_path / "long.json")
    assert again.state.turn.number == 2006
    assert [e.action for e in again.controller.past] == [e.action for e in game.controller.past]
    assert stored(again.controller) == stored(game.controller)


@pytest.mark.parametrize("limit", ["MOST_ACTIONS", "MOST_SAVE_BYTES"])
def test_past_a_limit_only_the_earliest_undo_history_goes(limit, tmp_path, monkeypatch):
    game, path = tireless(10), tmp_path / "long.json"
    measure = {
        "MOST_ACTIONS": lambda: path.read_bytes().count(b'{"action":"'),
        "MOST_SAVE_BYTES": lambda: path.stat().st_size,
    }[limit]
    saves.write(game.controller, path)
    monkeypatch.setattr(save_writer, limit, most := measure())
    for _ in range(2):
        game = reopened(played(game, 15).do("rest energy"), path)
        assert measure() <= most
    turns = []
    while game.controller.undo():
        turns.append(game.state.turn.number)
    assert set(range(35, 42)) <= set(turns) and 20 not in turns and turns[-1] == 1


def test_a_turn_too_long_to_save_spares_the_last_save(tmp_path, monkeypatch):
    game, path = tireless(3), tmp_path / "long.json"
    monkeypatch.setattr(save_writer, "MOST_ACTIONS", 20)
    before = reopened(game, path).view
    game.do(*["Kofi pursues robotics", "Kofi pursues chemistry"] * 10)
    with pytest.raises(OSError, match="too long for a save, which holds 20 actions"):
        saves.write(game.controller, path)
    assert Game(saves.read(path)).view == before
    reopened(game.finish_turn(), path)


@pytest.fixture
def long_save(tmp_path, monkeypatch):
    """A recorded win and its save, which counts as long."""
    monkeypatch.setattr(long_saves, "LONG", 20)
    controller, actions = recorded.opening("luna/a")
    for action in actions:
        controller.do(action)
    saves.write(controller, path := tmp_path / "long.json")
    return controller, path


@pytest.fixture
def answers(monkeypatch):
    """A list with an item for each action that the rules have been asked to take."""
    asked, answer = [], engine.answer
    monkeypatch.setattr(engine, "answer", lambda *given: asked.append(1) or answer(*given))
    return asked


def logged(controller):
    return [(e.action, e.joined, view(e.state, None), len(e.events)) for e in controller.history]


def stored(controller):
    return json.loads(saves.encode(controller)) | {"cover": None}


def test_a_long_save_replays_earlier_turns_only_when_they_are_read(long_save, answers):
    controller, path = long_save
    answers.clear()
    again = saves.read(path)
    assert stored(again) == stored(controller)
    assert 0 < len(answers) < controller.cursor / 3
    assert logged(again) == logged(controller) and score(again) == score(controller)
    assert not again.notices


@pytest.mark.parametrize("cursor", [0, 33, 34, 61])
def test_a_long_save_opens_where_undo_left_it_and_goes_on_otherwise(long_save, cursor):
    controller, path = long_save
    controller.seek(cursor)
    saves.write(controller, path)
    writer = save_writer.SaveWriter(again := saves.read(path))
    assert again.cursor == cursor
    for game in (controller, again):
        game.do(game.prompt.options[-1].action)
    assert json.loads(writer.encode()) | {"cover": None} == stored(again) == stored(controller)


def rewrite(path, change):
    change(save := json.loads(path.read_bytes()))
    path.write_text(json.dumps(save, separators=(",", ":"), ensure_ascii=False), encoding="utf-8")


def test_an_earlier_turn_that_no_longer_replays_undoes_whole(long_save):
    controller, path = long_save
    rewrite(path, lambda save: save["turns"][4]["log"][0].update(action="dance"))
    again, whole = saves.read(path), saves.decode(path.read_text(encoding="utf-8"), "")
    while again.undo():
        assert whole.undo() and view(again.state, None) == view(whole.state, None)
    assert len(again.history) == len(controller.history) and not again.notices


def test_damage_far_back_in_a_long_save_is_told_and_loses_nothing(long_save, capsys):
    controller, path = long_save
    rewrite(path, spoil_snapshot)
    again = saves.read(path)
    assert again.state.result == "won" and not again.notices
    assert [e.action for e in again.history[::-1]] == [e.action for e in controller.history[::-1]]
    assert logged(again) == logged(controller)
    assert main(["check", str(path)]) == 1
    problem, (notice,) = capsys.readouterr().err.partition("damaged: ")[2].strip(), again.notices
    assert problem.startswith("turns[4].snapshot.time") and f"({problem}). Play goes on" in notice
    assert stored(again) == stored(controller)


def spoil_snapshot(save):
    save["turns"][4]["snapshot"].update(time=99)


def spoil_log(save):
    save["turns"][4]["log"][0].update(table={"time": 99})


@pytest.mark.parametrize("damage", [spoil_snapshot, spoil_log])
@pytest.mark.parametrize(("turn", "long"), [(5, 20), (9, 500)])
def test_play_from_far_back_in_a_damaged_long_save_is_saved_whole(
    long_save, damage, turn, long, monkeypatch
):
    """The new save is short, or the damage is in its last turns, so it is checked as it opens."""
    controller, path = long_save
    cursor = next(n for n, e in enumerate(controller.history) if e.state.turn.number == turn)
    rewrite(path, damage)
    writer = save_writer.SaveWriter(again := saves.read(path))
    monkeypatch.setattr(long_saves, "LONG", long)
    again.seek(cursor + 1)
    again.do(again.prompt.options[0].action)
    path.write_bytes(writer.encode())
    mended = saves.read(path)
    assert view(mended.state, None) == view(again.state, None)
    assert len(again.notices) == 1 and not mended.notices


def test_two_threads_that_read_an_earlier_turn_get_the_same_entries(long_save, monkeypatch):
    entry, play_log = saves.read(long_save[1]).history[40], long_saves.play_log
    monkeypatch.setattr(long_saves, "play_log", lambda *given: sleep(0.02) or play_log(*given))
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda _: entry.state, range(2))
    assert one is other


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save["turns"][-1]["snapshot"].update(time=99),
        lambda save: save["turns"][4]["log"][0].update(acton="rest"),
        lambda save: save["turns"][0].update(snapshot={}),
        lambda save: save.update(format=99),
    ],
)
def test_other_damage_to_a_long_save_is_refused_as_in_a_short_one(long_save, change):
    rewrite(path := long_save[1], change)
    with pytest.raises(BadFile) as quickly:
        saves.read(path)
    with pytest.raises(BadFile) as whole:
        saves.decode(path.read_text(encoding="utf-8"), str(path))
    assert str(quickly.value) == str(whole.value)


def test_a_turn_that_goes_round_in_circles_is_worked_out_once(tmp_path, answers):
    game = tireless(0).do(*["Kofi pursues robotics", "Kofi pursues chemistry"] * 300)
    answers.clear()
    again = reopened(game, tmp_path / "long.json")
    assert len(answers) < 20 and logged(again.controller) == logged(game.controller)


def test_a_large_autosave_is_written_by_the_thread(long_save, monkeypatch):
    monkeypatch.setattr(autosave, "_QUICK_TO_WRITE", 0)
    (saver := autosave.Autosaver(saves.read(long_save[1]))).save()
    saver.flush()
    assert stored(autosave.recover().controller) == stored(long_save[0])
