"""What is said of a finished game: its score, its losses, and where it can go back to."""

import pytest
from msgspec.structs import replace

from game.controller.history import Entry, checkpoints
from game.controller.losses import RESTING, Toll, losses
from game.controller.score import optional_objectives, score
from game.storage import saves
from game.storage.past_games import record_game
from game.storage.records import best, wins_of
from tests.replays import recorded
from tests.support import field, task

ABOARD = {"ada": {"at": [2, 2]}, "kofi": {"at": [2, 2]}}
POWER = {"goals": ["stock 1 power"]}
EXTRA = {"name": "Extra", "goals": ["stock 1 data"], "optional": True}
FORK = [
    {"name": "Start", **POWER, "next": ["Dig", "Climb"]},
    {"name": "Dig", "goals": ["stock 9 data"], "side": [EXTRA], "next": ["Home"]},
    {"name": "Climb", "goals": ["stock 9 materials"]},
    {"name": "Home", "goals": ["crew aboard"]},
]


def won(*effects, **keys):
    game = field(*effects, "gain 1 power", **{"objective": task(POWER), **ABOARD, **keys})
    assert game.do("try energy").state.result == "won"
    return game.controller


def points(controller):
    return [line.points for line in score(controller).lines]


def test_a_score_counts_endurance_time_and_distress_by_the_explorer():
    assert points(won()) == [500, 600, 83]
    assert points(won(mei={"at": [2, 2]})) == [500, 600, 83]
    assert points(won("lose 2 endurance", "advance time 2")) == [500, 500, 50]
    assert points(won(ada={"at": [2, 2], "distress": {"support": "Ringing Ears"}}))[3] == -20


def test_difficulty_multiplies_the_score():
    controller = won()
    controller.setup = replace(controller.setup, difficulty="harrowing")
    assert score(controller).total == 1183 * 150 // 100


def test_an_optional_objective_scores_even_if_the_same_action_wins():
    steps = task({**POWER, "side": [EXTRA]})
    assert points(won(objective=steps))[3] == 0
    assert points(won("gain 1 data", objective=steps))[3] == 200


def test_an_optional_objective_on_a_way_not_taken_is_not_counted_as_missed():
    game = field(objective=FORK).do("charge wonder", "next climb")
    assert optional_objectives(game.controller) == (0, 0)
    game.controller.undo()
    assert optional_objectives(game.do("next dig").controller) == (0, 1)


def test_a_game_keeps_its_best_result_and_an_adjusted_one_never_leads():
    controller = won("lose 1 endurance")
    record_game(controller)
    better = won()
    better.id = controller.id
    for each in (better, controller):
        record_game(each)
    assert [win.score for win in wins_of("test")] == [1183]
    adjusted = won(objective=task({**POWER, "side": [EXTRA]}), stock={"data": 1})
    adjusted.helped |= {"adjusting"}
    record_game(adjusted)
    assert [(w.score, w.helped) for w in wins_of("test")] == [(1183, ()), (1383, ("adjusting",))]
    assert best(wins_of("test")).score == 1183


def test_triggers_on_one_timeline_are_told_apart_and_ranked():
    cards = {
        "Frost": {"effects": ["everyone: lose 1 endurance"]},
        "Mud": {"effects": ["advance time 1"]},
    }
    triggers = [{"name": "Mud", "space": 2}, {"name": "Frost", "space": 3}]
    game = field(cards={"trigger": cards}, trigger=triggers).do("rest energy")
    lost = losses(game.controller)
    assert lost.threats == (Toll("Frost", endurance=2), Toll("Mud", time=1))
    assert set(lost.time) == {Toll(RESTING, time=1), Toll("Mud", time=1)}


def test_a_token_and_a_reaction_answer_for_their_own_costs():
    reaction = {"when": "node entered", "effects": ["advance time 2"]}
    game = field(
        cards={"token": {"Wasp": {"effects": ["lose 1 endurance"]}}},
        nodes={"1,0": {"tokens": ["Wasp"]}},
        objective=task({**POWER, "ongoing": [reaction]}),
    )
    lost = losses(game.do("move 1,0").controller)
    assert lost.threats == (Toll("Wasp", endurance=1), Toll("Part 1", time=2))


def test_the_price_of_an_action_is_time_spent_but_no_threat():
    game = field("advance time 7", ada={"focus": [0, 0, 0]}).do("try energy", "charge wonder")
    lost = losses(game.controller)
    assert lost.time == (Toll("Try", time=7), Toll("Acting without focus", time=1))
    assert (lost.threats, lost.laps) == ((), 1)


def test_a_card_that_ends_the_game_is_the_worst_threat():
    cards = {
        "Frost": {"effects": ["lose 3 endurance", "advance time 1"]},
        "Doom": {"effects": ["lose the game"]},
    }
    triggers = [{"name": "Frost", "space": 2}, {"name": "Doom", "space": 3}]
    game = field(cards={"trigger": cards}, trigger=triggers).do("rest energy")
    assert losses(game.controller).threats[0] == Toll("Doom", ended_game=True)


@pytest.mark.parametrize("name", recorded.names())
def test_every_loss_in_a_whole_game_has_a_named_source_and_a_save_keeps_them(name):
    controller, actions = recorded.opening(name)
    for action in actions:
        controller.do(action)
    lost = losses(controller)
    assert lost.time and all(toll.source for toll in lost.time + lost.threats)
    reopened = saves.decode(saves.encode(controller).decode(), "game.json")
    assert (losses(reopened), score(reopened)) == (lost, score(controller))
    starts = [[each.cursor for each in checkpoints(game)] for game in (controller, reopened)]
    assert starts[0] == starts[1] and len(starts[0]) > 1


def test_checkpoints_follow_the_way_that_was_taken():
    game = field(objective=FORK).do("charge wonder", "next climb", "rest energy")
    found = checkpoints(game.controller)
    assert [each.objective.name for each in found] == ["Start", "Climb"]
    assert game.controller.history[found[1].cursor].action.spelling == "next climb"


def test_turns_kept_only_as_snapshots_still_have_checkpoints_and_are_owned_up_to():
    controller = field(objective=FORK).do("charge wonder", "next dig", "rest energy").controller
    assert losses(controller).is_whole
    controller.history[1:] = [Entry(None, e.state, joined=e.joined) for e in controller.history[1:]]
    assert [each.objective.name for each in checkpoints(controller)] == ["Start", "Dig"]
    assert not losses(controller).is_whole
