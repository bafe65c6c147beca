"""Cards that read which way nodes face, and how the planner meets them."""

import pytest

from game.bot.heuristics import heuristics_for
from game.framework import task as objectives
from tests.bot.turns import play_turns
from tests.support import facing, field, marked, task

TWIST = "turn a node within 1 by up to a half"


def holds(condition, nodes):
    game = field(f"if {condition} then gain 1 power", nodes=nodes)
    return game.do("try energy").state.power == 1


def test_s4_a_barrier_to_a_side_is_the_nodes_own_and_turns_with_it():
    assert holds("barrier to the east", {"0,0": facing("north") | {"turned": 90}})
    assert holds("barrier to the east", {"0,0": {"edges": {"east": ["impenetrable"]}}})
    assert not holds("barrier to the east", {"0,0": facing("north"), "1,0": facing("west")})


@pytest.mark.parametrize(
    ("between", "is_open"),
    [({}, True), (facing("south"), True), (facing("east"), False), ({"revealed": False}, False)],
)
def test_s4_an_open_way_goes_round_gaps_but_over_no_barrier_or_face_down_node(between, is_open):
    assert holds("open way to the Scarab", {"0,1": None, "1,1": None, "1,0": between}) == is_open


def test_s4_a_node_within_1_is_yours_or_an_adjacent_one():
    game = field(TWIST, nodes={"0,1": {"edges": {"north": ["impenetrable"]}}}).do("try energy")
    assert {option.split()[1] for option in game.options} == {"0,0", "1,0"}
    assert "your node or an adjacent one" in game.refusal("turn 1,1 half").reason


def test_an_effect_can_name_the_nodes_that_face_one_way():
    nodes = {"1,0": facing("west"), "2,0": facing("east"), "1,1": facing("east") | {"turned": 180}}
    game = field("put token Polarity Funnel on every node with a barrier to the west", nodes=nodes)
    assert marked(game.do("try energy"), "Polarity Funnel") == {"1,0", "1,1"}


def test_a_barrier_breaks_a_wired_line_and_no_other():
    nodes = {"0,0": {"polarity": "+"}, "1,0": {"polarity": "-"}}
    nodes["2,0"] = {"polarity": "+"} | facing("west")
    assert holds("line up 3 nodes of alternating polarity", nodes)
    assert holds("wire up 2 nodes of alternating polarity", nodes)
    assert not holds("wire up 3 nodes of alternating polarity", nodes)


def _signal(need):
    return {"action": [{"name": "Signal", "needs": ["token Polarity Funnel", need]}], "times": 1}


@pytest.mark.parametrize(
    "objective",
    [
        {"goals": ["face 2 barriers north"]},
        {"goals": ["wire up 2 nodes of alternating polarity"]},
        _signal("barrier to the west"),
        _signal("open way to the Scarab"),
    ],
)
def test_the_planner_turns_the_nodes_that_an_objective_asks_for(objective):
    nodes = {
        "0,0": {"polarity": "+", "tokens": ["Polarity Funnel"]} | facing("east"),
        "1,0": {"polarity": "-"} | facing("west"),
        "0,1": None,
    }
    game = field(TWIST, nodes=nodes, objective=task(objective))
    first = objectives.current(game.state)
    play_turns(game, 2)
    assert objectives.current(game.state) != first


def test_no_trip_goes_by_a_node_that_has_been_removed():
    nodes = {"2,0": None, "0,1": None, "1,1": None}
    gap = field(nodes=nodes | {"1,0": None}).state
    removed = field("remove the node at 1,0", nodes=nodes).do("try energy").state
    trips = (heuristics_for(state).luna_trip(state, state.active.node) for state in (gap, removed))
    assert len(set(trips)) == 1
