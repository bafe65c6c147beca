"""Nodes that turn, slide and swap, and explorers who leap between them."""

import pytest

from game import BadFile, load
from game.planets.strannos.rules.world import polarity
from tests.support import field, task

HIDDEN = {"revealed": False}
POLES = {"1,0": {"polarity": "+"}, "2,0": {"polarity": "-"}}


def jumps(game) -> set[str]:
    return {option.removeprefix("jump ") for option in game.options}


def test_s2_a_node_can_leave_the_setup_in_any_direction():
    game = field(*["swap your node with a space up to 2 away"] * 2)
    game.do("try energy", "swap 0,0 -2,0", "swap -2,0 -2,-2")
    assert game.each("at") == [[-2, -2], [-2, -2]]


def test_s2_a_moved_node_takes_everything_along():
    cargo = {"data": 2, "materials": 1, "turned": 90, "luna": True, "tokens": ["Polarity Funnel"]}
    held = {"card": "Filings Dune", "structure": "Workshop", "opportunity": "Humming Seam"}
    game = field(nodes={"2,0": cargo | held})
    before = game.shown("nodes", "2,0")
    assert game.do("tow energy", "swap 2,0 3,0").shown("nodes", "3,0") == before | {"at": [3, 0]}
    state, moved = game.state, game.node("3,0").id
    assert [group[0].node for group in (state.tokens, state.structures, state.opportunities)] == [
        moved
    ] * 3


def test_s3_distance_counts_spaces_along_rows_and_columns_whatever_the_edges():
    nodes = {"0,0": {"edges": {"south": ["impenetrable"]}}, "1,0": None}
    game = field("leap up to 2 spaces", nodes=nodes).do("try energy")
    assert jumps(game) == {"2,0", "0,1", "1,1", "0,2"}
    reason = game.refusal("jump 2,2").reason
    assert reason == "The Scarab is 4 spaces away, and it must be at most 2."


def test_s3_exactly_allows_nothing_nearer():
    game = field("leap exactly 3 spaces").do("try energy")
    assert (jumps(game), game.refusal("jump 1,1").rule) == ({"2,1", "1,2"}, "S3")


def test_s3_a_swap_has_a_reach():
    game = field().do("tow energy")
    assert game.options == [f"swap 2,2 {at}" for at in ("2,1", "1,2", "3,2", "2,3")]
    assert [game.refusal(swap).rule for swap in ("swap 2,2 1,1", "swap 1,2 1,1")] == ["S3", "F5"]


@pytest.mark.parametrize(("way", "turned"), [("clockwise", 0), ("half", 1), ("anticlockwise", 2)])
def test_s4_a_node_turns_by_quarters(way, turned):
    game = field("turn any node by up to a half", nodes={"1,1": {"turned": 270}})
    assert game.do("try energy", f"turn 1,1 {way}").node("1,1").turned == turned


def test_s4_a_quarter_is_not_a_half():
    game = field("turn your node a quarter either way").do("try energy")
    assert game.refusal("turn 0,0 half").rule == "S4"


def test_s5_a_reveal_keeps_the_turn_the_place_and_the_resources():
    effects = ("turn {} clockwise", "slide {} east", "put 2 data on {}", "put 1 material on {}")
    game = field(
        *(effect.format("every face-down node") for effect in effects),
        "reveal a node",
        nodes={"2,0": {"card": "Drifting Anvil", **HIDDEN}},
    ).do("try energy")
    node = game.node("3,0")
    assert (node.card, node.turned, node.data, node.materials) == ("Drifting Anvil", 1, 2, 1)
    assert game.shown("nodes", "3,0")["edges"]["south"] == ["impenetrable"]


def test_s6_two_nodes_exchange_spaces_with_their_cargo_and_no_entry_effect():
    nodes = {"0,0": "Lavajewel Log", "1,0": {"card": "Tin Rain Terrace", "materials": 1}}
    game = field("swap your node with a space up to 1 away", nodes=nodes)
    game.do("try energy", "swap 0,0 1,0")
    assert (game.each("at"), game.node("1,0").card) == ([[1, 0], [1, 0]], "Lavajewel Log")
    assert (game.node("0,0").materials, game.each("burden")) == (1, [0, 0])
    assert game.events("entry") == []


def test_s6_the_scarab_swaps_with_an_empty_space_and_leaves_its_own_empty():
    game = field().do("tow energy", "swap 2,2 3,2")
    assert (game.node("3,2").card, game.state.node_at((2, 2))) == ("The Scarab", None)


def test_s2_a_node_is_placed_only_on_an_empty_space():
    game = field("place a negative node beside yours", nodes=POLES).do("try energy")
    assert game.options == ["place 2,0 0,-1", "place 2,0 -1,0"]
    assert [game.refusal(f"place {way}").rule for way in ("2,0 0,1", "1,0 -1,0")] == ["S2", "S9"]


def test_s17_a_row_slides_as_one_and_a_blocked_node_stays():
    plus = {"polarity": "+"}
    game = field("slide every positive node east", nodes={"1,0": plus, "2,0": plus, "0,1": plus})
    nodes = game.do("try energy").state.nodes
    assert [node.at for node in nodes if polarity(node)] == [(2, 0), (3, 0), (0, 1)]


def test_s9_polarity_does_nothing_unless_an_effect_asks():
    game = field(nodes={"0,0": {"polarity": "+"}, **POLES}).do("move 1,0")
    assert [event.kind for event in game.controller.past[-1].events] == ["move"]


def test_s9_an_effect_asks_only_face_up_nodes():
    nodes = {**POLES, "1,1": {"polarity": "+", **HIDDEN}}
    game = field("turn every positive node a half", nodes=nodes).do("try energy")
    assert [node.at for node in game.state.nodes if node.turned] == [(1, 0)]


def test_s9_only_a_polarity_can_be_reversed():
    game = field("reverse the polarity of every unoccupied node", nodes=POLES).do("try energy")
    assert [polarity(node) for node in game.state.nodes[1:4]] == ["-", "+", ""]
    assert field("reverse the polarity of your node").refusal("try energy").rule == "S9"


def test_s9_a_node_with_no_polarity_is_the_opposite_of_nothing():
    game = field("leap to a node of opposite polarity", nodes=POLES)
    assert game.refusal("try energy").rule == "F5"
    assert game.do("move 1,0", "try energy").each("at")[0] == [2, 0]


def test_f16_being_placed_ignores_edges_but_reveals_and_fires_the_entry_effect():
    wall = {"edges": {"west": ["impenetrable", "time", "insight"]}}
    game = field("leap up to 1 space", nodes={"1,0": {"card": "Lavajewel Log", **wall, **HIDDEN}})
    game.do("try energy", "jump 1,0")
    assert (game.ada.node, game.each("burden"), game.state.time) == (1, [1, 0], 1)
    assert (game.ada.insight, game.moves) == (0, {"2,0", "1,1"})


def test_f16_nobody_is_placed_on_an_empty_space_even_with_a_stack():
    game = field("leap up to 2 spaces", nodes={"1,0": None}, stack=1).do("try energy")
    assert game.refusal("jump 1,0").rule == "F16"


@pytest.mark.parametrize("entry", ["leap exactly 2 spaces", "draw a tempest"])
def test_f16_two_nodes_that_throw_you_at_each_other_fire_once_each(entry):
    game = field(
        nodes={"1,0": "Spring", "3,0": "Spring"} | dict.fromkeys(["0,1", "2,1", "1,2"]),
        cards={"node": {"Spring": {"entry": [entry]}}},
        decks={"tempest": ["Coronal Hiccup"]},
    ).do("move 1,0")
    assert (len(game.events("entry")), game.each("at")[0], game.kind) == (2, [1, 0], "turn")


def test_f16_a_chain_is_counted_for_each_explorer():
    game = field(
        nodes={"1,0": "Hook"},
        kofi={"at": [2, 2]},
        cards={"node": {"Hook": {"entry": ["gain 1 data", "fetch a crewmate"]}}},
    )
    assert game.do("move 1,0").state.data == 2


def test_f26_your_node_is_where_a_free_action_has_taken_you():
    game = field(nodes={"1,0": "Lodestone Carousel"}, ada={"discoveries": {"Wire Nest": "Springy"}})
    game.do("move 1,0", "Ada consumes wire-nest", "jump 1,1", "pass")
    assert [node.at for node in game.state.nodes if node.turned] == [(1, 1)]


def test_s16_calculated_hurtle_turns_the_node_before_its_entry_effect():
    nodes = {"0,0": "Graphite Velocity Plane", "1,1": {"card": "Lavajewel Log", **HIDDEN}}
    game = field(nodes=nodes).do("calculated-hurtle wonder")
    assert jumps(game) == {"1,0", "2,0", "0,1", "1,1", "0,2"}
    assert game.do("jump 1,1").options == ["turn 1,1 clockwise", "turn 1,1 anticlockwise"]
    assert (game.each("burden"), game.node("1,1").card) == ([0, 0], "Lavajewel Log")
    assert (game.do("turn 1,1 anticlockwise").each("burden"), game.ada.focus) == ([1, 0], (2, 1, 2))
    assert (game.node("1,1").turned, polarity(game.node("0,0"))) == (3, "-")


def test_s16_angle_magnetism_turns_any_node_or_pulls_from_three_spaces():
    nodes = {"0,0": "Magnetic Fulcrum", "2,0": HIDDEN}
    game = field(nodes=nodes, kofi={"at": [2, 1]}, mei={"at": [2, 2]}).do("angle-magnetism wonder")
    assert sum(option.startswith("turn") for option in game.options) == 9 * 3
    assert (game.refusal("fetch Mei").rule, polarity(game.node("0,0"))) == ("S3", "+")
    assert game.do("fetch Kofi").each("at") == [[0, 0], [0, 0], [2, 2]]


def test_s16_the_forest_gives_its_flower_once():
    game = field(nodes={"0,0": "Metallic Forest"}).do("pick wonder")
    assert [found.name for found in game.ada.discoveries] == ["Metallic Flower"]
    assert game.finish_turn().refusal("pick wonder").rule == "F25"


def test_f16_a_sling_throws_anyone_on_the_node_awake_or_not():
    game = field("sling a local explorer up to 1 space", kofi={"endurance": 0}, mei={"at": [1, 1]})
    game.do("try energy")
    assert game.options == [f"sling {n} {at}" for n in ("Ada", "Kofi") for at in ("1,0", "0,1")]
    assert game.do("sling Kofi 1,0").each("at")[:2] == [[0, 0], [1, 0]]


def test_f18_a_node_is_docked_only_with_no_barrier_between():
    goal = {"goals": ["dock Magnetic Fulcrum north of the Scarab"]}
    nodes = {"2,1": "Magnetic Fulcrum"}
    game = field("turn any node by up to a half", nodes=nodes, objective=task(goal))
    assert game.do("try energy", "turn 2,1 anticlockwise").state.task.objective == 0
    assert game.finish_turn().do("try energy", "turn 2,1 anticlockwise").state.task.objective == 1


def test_f18_a_line_of_poles_has_no_gap_and_alternates():
    nodes = {**POLES, "4,0": {"polarity": "+", "luna": True}, "0,0": {"polarity": "+"}}
    goal = {"goals": ["line up 3 nodes of alternating polarity"]}
    game = field(nodes=nodes, objective=task(goal))
    assert game.state.task.objective == 0
    assert game.do("tow energy", "swap 4,0 3,0").state.task.objective == 1


def test_a_node_on_strannos_may_say_that_it_is_not_repaired():
    assert not field(nodes={"1,0": {"repaired": False}}).node("1,0").marker
    with pytest.raises(BadFile, match="repaired: is not a key here"):
        field(nodes={"1,0": {"repaired": True}})


@pytest.mark.parametrize("name", ["strannos/a", "strannos/b", "strannos/c"])
def test_s1_a_task_starts_with_only_the_scarab_face_up(name):
    assert {node["card"] for node in load(name).view()["nodes"]} == {"The Scarab", None}
