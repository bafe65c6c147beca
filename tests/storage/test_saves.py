import json
import shutil
from pathlib import Path

import pytest

import game
from game.storage import saves
from game.storage.autosave import Autosaver
from game.storage.autosave_files import last_game
from game.storage.saves import open_game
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
    controller.seek(2)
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
        (lambda save: save.update(format=99), "update the game"),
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
    Autosaver(played.controller).save_durably()
    assert last_game().is_relative_to(home)
    assert game.load(last_game()).view() == played.view


def last(save):
    return save["turns"][-1]["snapshot"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda s: s.update(notes="x"), "notes: is not a key here"),
        (lambda s: s.update(crewmates=[2]), "crewmates: the seats are 0 to 1"),
        (lambda s: s["setup"].update(sead=1), 'setup.sead: .*did you mean "seed"'),
        (lambda s: s["end"]["nodes"][0].update(dta=1), r'end.nodes\[0\].dta: .*mean "data"'),
        (lambda s: s["end"]["world"].update(luna="x"), "end.world.luna: Expected `int`"),
        (lambda s: last(s).update(time=40), r"turns\[3\].snapshot.time: 40 is not from 1 to 6"),
        (lambda s: last(s)["turn"].update(seat=-1), "turn.seat: -1 is not from 0 to 1"),
        (lambda s: last(s)["turn"].update(number=0), "turn.number: is out of order"),
        (lambda s: last(s)["nodes"][0].update(card="Plane"), 'card: .*did you mean "Plain"'),
        (lambda s: last(s)["decks"].pop("anomaly"), "decks: has"),
        (lambda s: last(s)["decks"]["distress"].update(under=["Gout"]), 'decks.distress: "Gout"'),
        (lambda s: last(s)["explorers"][0].update(focus=[1]), "focus: has 1 entries, and needs 3"),
        (lambda s: last(s)["explorers"][0].update(endurance=0), "takes a turn is conscious"),
        (lambda s: last(s)["world"]["program"].pop(), "world.program"),
        (lambda s: last(s)["world"]["nexus"][0].update(diagram=[]), "every corner"),
    ],
)
def test_an_edit_that_would_fail_later_is_refused_now_by_its_key(played, edit, words):
    with pytest.raises(game.BadFile, match=words):
        reopened(played, edit)


@pytest.mark.parametrize("turn", [1, 3])
def test_a_turn_known_only_by_its_snapshot_survives_the_next_save(turn):
    played = position(seed=5)
    while played.state.turn.number < turn:
        played.finish_turn()
    edited = reopened(played, lambda save: [s.update(data=7) for s in (last(save), save["end"])])
    edited.do("run")
    again = reopened(edited, lambda save: None)
    assert (again.state.data, again.controller.notices) == (7, [])
    assert again.view == edited.view


def test_a_save_keeps_its_id_and_the_planners_seats(played):
    played.controller.crewmates = frozenset({1})
    copy = reopened(played, lambda save: None).controller
    assert (copy.id, copy.crewmates) == (played.controller.id, {1})


@pytest.mark.parametrize("change", [Path.unlink, lambda path: path.write_text("format = 1")])
def test_a_save_needs_no_level_file(change, tmp_path):
    level = Path(shutil.copy(Path(__file__).parents[1] / "positions" / "stream.toml", tmp_path))
    table = game.load(level, seed=1)
    first = table.view()
    table.do("rest energy")
    table.save(tmp_path / "friday.json")
    change(level)
    copy = game.load(tmp_path / "friday.json")
    assert copy.view() == table.view()
    assert copy.undo() and copy.view() == first
