import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.content.rulebook import rules
from game.controller.referee import ask
from game.storage.saves import open_game
from tests.support import calm, position


def test_importing_the_game_is_silent_and_loads_no_screen():
    code = "import game, sys; sys.exit(bool({'pygame', 'pymunk'} & set(sys.modules)))"
    root = Path(game.__file__).parent.parent
    done = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_the_view_is_json_with_the_promised_keys():
    table = game.load("luna/a", players=3, seed=7)
    view = table.view()
    assert json.loads(json.dumps(view)) == view
    promised = [
        (view, "planet objective result decision time trust stock explorers nodes nexus program"),
        (view["decision"], "kind explorer prompt options free"),
        (view["explorers"][2], "name at focus endurance insight distress affinity"),
        (view["nodes"][0], "id at card turned data materials charges linked"),
        (view["nexus"][0], "at data plasma luna"),
    ]
    for part, keys in promised:
        assert set(keys.split()) <= set(part)
    assert (view["planet"], view["decision"]["kind"]) == ("luna", "turn")
    assert table.options() == view["decision"]["options"] + view["decision"]["free"]


def test_a_seed_gives_one_game():
    views = [game.load("luna/a", seed=seed).view() for seed in (7, 7, 8)]
    assert views[0] == views[1] != views[2]


@pytest.mark.parametrize("said", ["", "dance", "end", "move 9,9", "{0}", "Ada uses nothing"])
def test_a_refusal_changes_nothing(said):
    table = game.load("luna/a", seed=7)
    table.do("charge energy")
    table.undo()
    before = table.view()
    with pytest.raises(game.Refused) as caught:
        table.do(said)
    assert caught.value.rule in rules() and caught.value.rule not in caught.value.reason
    assert (table.view(), table.redo()) == (before, True)


@pytest.mark.parametrize("players", [2.0, None, "2", True, 5])
def test_a_bad_crew_size_is_a_value_error(players):
    with pytest.raises(ValueError, match="2 to 4"):
        game.load("luna/a", players=players)


def test_a_name_too_long_for_a_file_and_an_action_that_is_no_string_are_explained():
    with pytest.raises(game.BadFile, match="no such level"):
        game.load("x" * 5000)
    with pytest.raises(TypeError, match="options"):
        game.load("luna/a").do(None)


def test_case_and_spacing_are_forgiven():
    assert calm().do("  Move  1, 0 ").each("at")[0] == [1, 0]


def test_undo_and_redo_walk_the_history():
    table, chooser = game.load("luna/a", seed=3), random.Random(3)
    views = [table.view()]
    for _ in range(40):
        table.do(chooser.choice(views[-1]["decision"]["options"]))
        views.append(table.view())
    for view in views[-2::-1]:
        assert (table.undo(), table.view()) == (True, view)
    assert not table.undo()
    for view in views[1:]:
        assert (table.redo(), table.view()) == (True, view)
    assert not table.redo()


def test_a_new_action_forgets_what_was_undone():
    table = game.load("luna/a", seed=3)
    table.do("charge energy")
    table.undo()
    table.do("charge wonder")
    assert not table.redo()


@pytest.mark.parametrize("seed", range(4))
def test_undo_cannot_reroll_redraw_or_redeal(seed):
    played = calm(seed=seed, nodes={"1,0": {"draw": True}})
    seen = []
    for action in ("run", "investigate energy", "move 1,0"):
        seen.append(played.do(action).controller.past[-1].outcomes)
        played.controller.undo()
    played.do("charge wonder")
    for action, outcomes in zip(("run", "investigate energy", "move 1,0"), seen, strict=True):
        assert played.do(action).controller.past[-1].outcomes == outcomes != ()
        played.controller.undo()


def test_undoing_across_a_trigger_does_not_fire_it():
    played = position(time=2)
    before = played.state
    played.do("rest energy").controller.undo()
    assert (played.state, played.events("trigger")) == (before, [])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_option_and_refusal_of_a_whole_game_is_well_formed(players):
    controller, chooser = open_game("luna/a", players, seed=players), random.Random(players)
    while prompt := controller.prompt:
        texts = [option.action.spelling for option in prompt.options]
        wide = ask(controller.state, wide=True)
        assert sorted(option.action.spelling for option in wide.options) == sorted(set(texts))
        for option, refusal in wide.answers.refused + wide.free.refused:
            assert option.action.spelling not in texts
            assert refusal.rule in rules() and "{" not in refusal.reason
        entry = controller.do(chooser.choice(prompt.answers.options).action)
        assert {event.rule for event in entry.events} <= set(rules())
    assert game.Table(controller).options() == []
