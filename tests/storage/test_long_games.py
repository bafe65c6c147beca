"""However long a game runs, every save that it writes opens."""

import pytest

from game.controller.view import view
from game.storage import save_writer, saves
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
