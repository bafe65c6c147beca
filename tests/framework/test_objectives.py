"""Objectives that fork, run side by side, are optional, or tell a story."""

import pytest

from game.bot.playout import planning_player, play_out
from game.content.errors import BadFile
from game.framework import task
from tests.support import field

HOME = {"name": "Home", "goals": ["crew aboard"]}
START = {"name": "Start", "goals": ["stock 1 power"], "next": ["Dig", "climb"]}
DIG = {"name": "Dig", "goals": ["stock 2 power"], "next": ["Home"]}
CLIMB = {"name": "Climb", "goals": ["stock 3 power"]}
LAPS = {"counter": {"Laps": {}}}


def open_one(game):
    return task.current(game.state).name


def test_f18_the_crew_picks_a_way_and_skips_the_other():
    game = field("gain 1 power", objective=[START, DIG, CLIMB, HOME]).do("charge wonder")
    assert game.options == ["next dig", "next climb"]
    assert open_one(game.do("next dig")) == "Dig"
    assert open_one(game.do("try energy")) == "Home"


def test_f18_a_passage_of_story_waits_and_offers_its_choice():
    story = {"name": "A Door", "story": "It is ajar.", "next": ["Dig", "Climb"]}
    game = field(objective=[{**START, "next": ["A Door"]}, story, DIG, CLIMB, HOME])
    assert (open_one(game.do("charge wonder")), game.kind) == ("A Door", "objective")
    assert open_one(game.do("next climb")) == "Climb"


def sides(optional):
    data = {"name": "Data", "goals": ["stock 1 data"], "reward": ["gain 1 materials"]}
    both = {"name": "Both", "goals": ["stock 1 power"], "side": [{**data, "optional": optional}]}
    return field("gain 1 data", objective=[both, HOME])


@pytest.mark.parametrize(
    "order", [("charge wonder", "try energy"), ("try energy", "charge wonder")]
)
def test_f18_objectives_side_by_side_are_met_in_either_order(order):
    game = sides(optional=False)
    assert (open_one(game.do(order[0])), game.view["progress"]) == ("Both", [1, 2])
    assert (open_one(game.do(order[1])), game.state.materials) == ("Home", 1)


def test_f18_an_optional_one_goes_with_its_objective():
    game = sides(optional=True).do("charge wonder", "try energy")
    assert (open_one(game), game.state.materials) == ("Home", 0)


def test_f18_surviving_a_lap():
    count = {"when": "lap", "effects": ["add 1 to Laps"]}
    wait = {"name": "Wait", "goals": ["Laps at least 1"], "ongoing": count}
    game = field(cards=LAPS, objective=[wait, HOME], time=5).finish_turn()
    assert (open_one(game), open_one(game.finish_turn())) == ("Wait", "Home")


def test_f18_a_deadline():
    deadline = {"when": "turn end", "effects": ["if the turn at least 2 then lose the game"]}
    game = field(objective=[{**HOME, "ongoing": deadline}]).finish_turn()
    assert (game.view["result"], game.finish_turn().view["result"]) == (None, "lost")


@pytest.mark.parametrize(
    ("objectives", "says"),
    [
        ([DIG, {**CLIMB, "next": ["Dig"]}, HOME], '"Dig" must be one objective further down'),
        ([{**DIG, "next": []}, HOME], "a task ends with everyone on the Scarab"),
        ([{**DIG, "story": "Once."}, HOME], "is a passage on the way"),
    ],
)
def test_a_task_that_could_not_end_well_is_refused(objectives, says):
    with pytest.raises(BadFile, match=says):
        field(objective=objectives)


def test_the_planner_wins_a_task_with_a_fork_a_side_and_a_counter():
    crank = {"name": "Crank", "needs": ["at The Scarab"], "effects": ["add 1 to Laps"]}
    side = {"name": "Wind", "goals": ["Laps at least 2"], "action": [crank]}
    game = field(cards=LAPS, objective=[{**START, "side": [side]}, DIG, CLIMB, HOME])
    play_out(game.controller, planning_player(game.controller.level, 0))
    assert (game.view["result"], game.view["counters"]["Laps"] >= 2) == ("won", True)
