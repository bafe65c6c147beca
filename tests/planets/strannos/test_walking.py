"""Steps and edges, for explorers and for LUNA."""

import pytest

from tests.support import field, task

HIDDEN = {"revealed": False}
FACING = [("0,0", "east"), ("1,0", "west")]
"""The two edges that a step from 0,0 to 1,0 crosses."""
WORKSHOP = {"card": "Filings Dune", "structure": "Workshop"}


def edged(side: str, *symbols: str, **keys) -> dict:
    return {"edges": {side: list(symbols)}, **keys}


def luna_at(game) -> list[int]:
    return next(node["at"] for node in game.view["nodes"] if node["luna"])


def test_f15_a_move_is_one_orthogonal_step():
    game = field()
    assert game.moves == {"1,0", "0,1"}
    assert [game.refusal(f"move {at}").rule for at in ("1,1", "2,0")] == ["F15", "F15"]
    assert (game.do("move 1,0").kind, game.moves, game.ada.node) == ("turn", set(), 1)


@pytest.mark.parametrize("barrier", ["impassable", "impenetrable"])
@pytest.mark.parametrize(("at", "side"), FACING)
def test_f15_a_barrier_on_either_facing_edge_stops_an_explorer(at, side, barrier):
    reason = field(nodes={at: edged(side, barrier)}).refusal("move 1,0").reason
    assert reason == f"The {side} edge of the plain node at {at} is {barrier}."


def test_f15_only_the_two_facing_edges_count():
    others = {side: ["impenetrable", "time"] for side in ("north", "east", "south")}
    game = field(nodes={"0,0": edged("south", "impassable", "time"), "1,0": {"edges": others}})
    assert (game.do("move 1,0").ada.node, game.state.time) == (1, 1)


@pytest.mark.parametrize(("at", "side"), FACING)
@pytest.mark.parametrize(("barrier", "passes"), [("impassable", True), ("impenetrable", False)])
def test_f15_only_an_impenetrable_edge_stops_luna_and_breaks_adjacency(at, side, barrier, passes):
    nodes = {"0,0": {"luna": True}}
    nodes[at] = nodes.get(at, {}) | edged(side, barrier)
    game = field("put 1 data on every adjacent node", nodes=nodes).do("try energy")
    assert ("luna 1,0" in game.options, game.node("1,0").data) == (passes, passes)


def test_f15_a_revealed_barrier_resolves_nothing_and_spends_no_move():
    log = edged("west", "impassable", "insight", card="Lavajewel Log", materials=1, **HIDDEN)
    game = field(nodes={"0,0": edged("east", "time"), "1,0": log}).do("move 1,0")
    assert (game.node("1,0").card, game.ada.node, game.moves) == ("Lavajewel Log", 0, {"0,1"})
    assert (game.state.time, game.ada.insight, game.each("burden")) == (1, 0, [0, 0])


def test_f5_a_traverse_that_a_reveal_blocks_keeps_its_cube_and_bonus():
    game = field(nodes={"1,0": edged("west", "impassable", **HIDDEN)})
    game.do("traverse energy", "alone", "move 1,0")
    assert game.options == ["move 0,1", "stop"]
    assert (game.do("stop").state.turn.cubes, game.ada.insight) == (("", "", "traverse"), 1)


def test_f5_traverse_needs_a_step_that_looks_legal():
    game = field(nodes={"0,0": edged("east", "impassable"), "0,1": None})
    assert game.refusal("traverse energy").reason == "Ada has nowhere to move to."


def test_f15_pieces_move_and_materials_stick_then_each_edge_then_the_entry():
    game = field(
        nodes={
            "0,0": edged("east", "insight", "time"),
            "1,0": edged("west", "insight", "time", card="Lavajewel Log", materials=1),
        }
    ).do("move 1,0")
    kinds = [event.kind for event in game.controller.past[-1].events]
    assert kinds == ["move", "stick", "time", "insight", "time", "insight", "entry", "stick"]


def test_f7_a_trigger_that_an_edge_reaches_comes_before_the_entry_effect():
    nodes = {"1,0": edged("west", "time", card="Lavajewel Log")}
    game = field(nodes=nodes, trigger=None, time=2, draws={"tempest": ["Polar Shear"]})
    events = game.do("move 1,0").events("time", "entry", "tempest")
    assert [event.kind for event in events] == ["time", "tempest", "entry"]


def test_f15_a_passenger_ignores_edge_symbols_but_not_the_entry_effect():
    game = field(nodes={"1,0": edged("west", "time", "insight", card="Lavajewel Log")})
    game.do("traverse wonder", "carry Kofi", "move 1,0")
    assert (game.state.time, game.each("insight"), game.each("burden")) == (2, [1, 0], [1, 1])


def test_f15_a_step_into_an_empty_space_draws_from_the_stack_turned_like_the_scarab():
    calm = {"decks": {"node": ["Metallic Forest"]}}
    game = field(nodes={"2,2": {"turned": 270}}, stack=1, **calm)
    assert game.moves == {"0,-1", "1,0", "0,1", "-1,0"}
    node = game.do("move -1,0").node("-1,0")
    assert (node.card, node.turned, game.ada.node) == ("Metallic Forest", 3, node.id)
    game.do("traverse wonder")
    assert (game.view["stack"], game.each("at")[0]) == (0, [0, 0])


def test_f15_your_own_edge_bars_the_way_to_the_stack():
    game = field(nodes={"0,0": edged("north", "impassable")}, stack=1)
    assert game.refusal("move 0,-1").rule == "F15"


def test_s2_nodes_across_an_empty_space_are_not_adjacent():
    game = field("put 1 data on every adjacent node", nodes={"1,0": None}).do("try energy")
    assert [game.refusal(f"move {at}").rule for at in ("1,0", "2,0", "40,40")] == ["S2"] * 3
    assert game.node("2,0").data == 0


@pytest.mark.parametrize(("turned", "side"), [(0, "north"), (90, "east"), (270, "west")])
def test_s4_edges_turn_with_their_node(turned, side):
    game = field(nodes={"1,1": edged("north", "time", "impassable", turned=turned)})
    edges = game.shown("nodes", "1,1")["edges"]
    assert {key: symbols for key, symbols in edges.items() if symbols} == {
        side: ["time", "impassable"]
    }


def test_s4_turning_a_node_opens_one_way_and_bars_another():
    game = field("turn your node clockwise", nodes={"0,0": edged("east", "impassable")})
    assert (game.moves, game.do("try energy").moves) == ({"0,1"}, {"1,0"})


def test_f20_a_face_down_node_shows_no_edges_or_polarity():
    game = field(nodes={"1,0": {"card": "Magnetic Fulcrum", **HIDDEN}})
    shown = game.shown("nodes", "1,0")
    assert (shown["polarity"], any(shown["edges"].values())) == (None, False)
    assert "1,0" in game.moves


def test_f17_luna_moves_one_step_once_a_turn():
    game = field()
    assert [option for option in game.options if "luna" in option] == ["luna 2,1", "luna 1,2"]
    assert game.refusal("luna 1,1").rule == "F15"
    assert game.do("luna 2,1").refusal("luna 2,0").rule == "F3"
    assert luna_at(game.finish_turn().do("luna 2,0")) == [2, 0]


def test_f17_luna_reveals_a_node_but_takes_no_symbol_entry_effect_or_material():
    log = edged("south", "time", "insight", card="Lavajewel Log", materials=1, **HIDDEN)
    game = field(nodes={"2,1": log}).do("luna 2,1")
    assert (luna_at(game), game.node("2,1").card) == ([2, 1], "Lavajewel Log")
    assert (game.state.time, game.ada.insight, game.node("2,1").materials) == (1, 0, 1)
    assert game.each("burden") == [0, 0]


def test_f17_a_revealed_barrier_does_not_spend_lunas_move():
    game = field(nodes={"2,1": edged("south", "impenetrable", **HIDDEN)}).do("luna 2,1")
    assert (luna_at(game), luna_at(game.do("luna 1,2"))) == ([2, 2], [1, 2])


def test_f17_luna_draws_from_the_stack_too():
    game = field(stack=1, decks={"node": ["Filings Dune"]}).do("luna 3,2")
    assert (luna_at(game), game.node("3,2").card) == ([3, 2], "Filings Dune")


def test_f17_a_scan_puts_the_roll_on_her_node_once_a_turn():
    game = field(nodes={"1,1": {"luna": True, "materials": 1}}, rolls=[3]).do("scan data")
    assert game.node("1,1").data == 3
    assert game.do("luna 1,0").refusal("scan data").rule == "F3"


@pytest.mark.parametrize("nodes", [{}, {"1,1": {"luna": True, "data": 1}}])
def test_f17_neither_the_scarab_nor_a_node_with_data_can_be_scanned(nodes):
    assert field(nodes=nodes).refusal("scan data").rule == "F17"


@pytest.mark.parametrize(("cube", "taken"), [("wonder", 1), ("awareness", 2)])
def test_f5_analyze_data_takes_from_lunas_node(cube, taken):
    game = field(nodes={"1,1": {"luna": True, "data": 3}}).do(f"analyze {cube}")
    assert (game.state.data, game.node("1,1").data) == (taken, 3 - taken)


def test_f12_the_workshop_moves_luna_to_an_adjacent_node_and_leaves_her_own_move():
    game = field(nodes={"1,1": WORKSHOP}, stock={"power": 1}, stack=1).do("Kofi uses workshop")
    assert game.options == ["luna 2,1", "luna 1,2"]
    assert (luna_at(game.do("luna 2,1", "luna 2,0")), game.state.power) == ([2, 0], 0)


def test_f26_luna_may_go_another_way_when_a_reveal_bars_the_workshops_move():
    nodes = {"1,1": WORKSHOP, "2,1": edged("south", "impenetrable", **HIDDEN)}
    game = field(nodes=nodes, stock={"power": 1}).do("Ada uses workshop", "luna 2,1")
    assert game.options == ["luna 1,2", "decline"]


def test_f5_luna_cannot_be_called_to_where_she_is():
    game = field("call LUNA").do("try energy")
    assert luna_at(game) == [0, 0]
    assert game.finish_turn().refusal("try energy").rule == "F5"


def test_f18_luna_must_be_aboard_too():
    aboard = {"at": [2, 2]}
    game = field(nodes={"2,1": {"luna": True}}, ada=aboard, kofi=aboard, objective=task())
    assert (game.state.result, game.do("luna 2,2").state.result) == (None, "won")


@pytest.mark.parametrize("action", ["scan materials", "unearth wonder", "build-laboratory energy"])
def test_s15_the_bans(action):
    game = field(nodes={"0,0": {"card": "Metallic Forest", "luna": True}})
    assert game.refusal(action).rule == "S15"
