import json

import pytest

import game
from game.controller import saves
from game.controller.autosave import autosave, last_game
from game.controller.opening import open_game
from tests.support import Game, position


@pytest.fixture
def played() -> Game:
    """In the third turn, in the middle of the program."""
    return position(seed=5, nodes={"1,0": {"draw": True}}).finish_turn().finish_turn().do("run")


def reopened(played: Game, edit) -> Game:
    save = json.loads(saves.encode(played.controller))
    edit(save)
    return Game(saves.decode(json.dumps(save), "friday.json"))


def test_a_game_saved_in_the_middle_of_a_decision_goes_on_the_same(played, tmp_path):
    table = game.Table(played.controller)
    table.save(tmp_path / "friday.json")
    copy = game.load(tmp_path / "friday.json")
    assert copy.view()["decision"]["kind"] == "turn nexus"
    for _ in range(30):
        assert copy.view() == table.view()
        action = table.options()[0]
        table.do(action)
        copy.do(action)


def test_a_save_keeps_the_undo_history(played):
    copy = reopened(played, lambda save: None)
    while played.controller.undo():
        assert (copy.controller.undo(), copy.view) == (True, played.view)
    assert not copy.controller.undo()


def test_a_save_made_during_setup_resumes_there():
    controller = open_game("luna/a", seed=1)
    controller.cursor = 2
    assert reopened(Game(controller), lambda save: None).view == Game(controller).view


def test_changed_rules_resume_from_the_start_of_the_turn(played):
    def change(save):
        save["content"]["cards"]["tile"]["Wobble the Gyroscope"]["effects"] = ["gain 1 data"]

    copy = reopened(played, change)
    assert (copy.kind, copy.view["turn"], copy.state.time) == ("turn", 3, played.state.time)
    assert "start of turn 3" in copy.controller.notices[0]
    assert (copy.controller.undo(), copy.view["turn"]) == (True, 2)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda save: save.update(format=2), "update the game"),
        (lambda save: save.pop("turns"), "`turns`"),
        (lambda save: save.update(turns=[]), "damaged"),
        (lambda save: save["content"].pop("cards"), "cards.action"),
        (lambda save: save["setup"].update(names=["Ada"]), "2 to 4"),
        (lambda save: save["turns"][-1]["snapshot"]["explorers"][1].update(node=99), "damaged"),
    ],
)
def test_a_damaged_save_is_a_bad_file(played, edit, words):
    with pytest.raises(game.BadFile, match=rf"friday\.json: .*{words}"):
        reopened(played, edit)


def test_a_cut_off_save_is_a_bad_file(played, tmp_path):
    (path := tmp_path / "cut.json").write_bytes(saves.encode(played.controller)[:500])
    with pytest.raises(game.BadFile, match="damaged"):
        game.load(path)


def test_the_autosave_is_the_last_game(played, home):
    assert last_game() is None
    autosave(played.controller)
    assert last_game().is_relative_to(home)
    assert game.load(last_game()).view() == played.view
