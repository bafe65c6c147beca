import pytest

from game.content.library import load_level
from tests.support import FORK, FRONTS, Game, calm, position, start, trial


def dealt(seed: int, players=2) -> Game:
    return start(load_level("luna/a"), players, seed)


def test_l1_nexus_cards_and_tiles_are_shuffled():
    worlds = [dealt(seed).state.world for seed in range(40)]
    for world in worlds:
        assert sorted(nexus.matches for nexus in world.nexus) == [(1,), (2,), (2,), (3,)]
        assert sorted((t.card, t.glitched) for t in world.program) == [
            (name, False) for name in sorted(FRONTS)
        ]
    firsts = [world.nexus[0] for world in worlds]
    assert {nexus.matches for nexus in firsts} == {(1,), (2,), (3,)}
    assert {nexus.turned for nexus in firsts} == {0, 1, 2, 3}
    assert {nexus.flipped for nexus in firsts} == {False, True}
    assert {world.program[0].card for world in worlds} == set(FRONTS)


@pytest.mark.parametrize(("players", "spaces"), [(2, [3, 6]), (3, [4]), (4, [4])])
def test_l1_glitch_triggers(players, spaces):
    assert dealt(0, players).view["triggers"] == [{"space": s, "name": "Glitch"} for s in spaces]


def test_l1_luna_is_on_a_nexus_and_the_tokens_wait():
    game = dealt(0)
    assert (sum(nexus["luna"] for nexus in game.view["nexus"]), game.state.tokens) == (1, ())


def test_l1_each_explorer_chooses_an_affinity():
    game = dealt(0)
    while game.kind != "affinity":
        game.do(game.options[0])
    assert game.do("affinity plasma").decider == "Kofi"
    assert game.do("affinity plasma").each("affinity") == ["plasma", "plasma"]


def test_l2_neighbours_on_the_grid_are_not_adjacent():
    assert position().refusal("move 0,1").rule == "L6"


def test_l2_a_nexus_touches_the_four_nodes_under_its_corners():
    state = position(nexus={"0,0": {"luna": False}, "1,0": {"luna": True}}).state
    touching = {state.nodes[node].at for node in state.box.planet.luna_nodes(state)}
    assert touching == {(1, 0), (2, 0), (1, 1), (2, 1)}


def test_l2_a_task_always_deals_the_nodes_that_it_names():
    nodes = {"1,0": {"draw": True}}
    for seed in range(5):
        game = calm(seed=seed, nodes=nodes, deal=["Organic Processor"]).do("move 1,0")
        assert game.node("1,0").card == "Organic Processor"


def test_l3_a_node_has_the_charge_of_each_corner_over_it():
    charges = [node["charges"] for node in position().view["nodes"]]
    data, plasma, both = ["data"], ["plasma"], ["data", "plasma"]
    assert charges == [data, data, data, both, both, plasma, plasma, both, data]


def test_l3_a_fork_joins_three_corners_and_charges_the_fourth():
    game = position(nexus={"1,1": {**FORK, "flipped": True}})
    ship = game.shown("nodes", "2,2")
    assert (ship["charges"], ship["linked"]) == (["data"], {"data": [], "plasma": []})
    assert position(nexus={"0,0": FORK}).moves == {"1,0", "0,1"}


def test_l3_the_four_cards():
    shapes = [
        ({c.energy: sorted(c.corners) for c in card.diagram}, card.matches)
        for card in load_level("luna/a").box.planet_cards.nexus.values()
    ]
    nw, ne, se, sw = range(4)
    cross = {"data": [nw, se], "plasma": [ne, sw]}
    rails, fork = {"data": [nw, ne], "plasma": [se, sw]}, {"data": [nw, ne, sw], "plasma": [se]}
    assert shapes == [(cross, (1,)), (cross, (2,)), (rails, (2,)), (fork, (3,))]


@pytest.mark.parametrize(("way", "lone"), [("clockwise", "sw"), ("anticlockwise", "ne")])
def test_l4_a_turn_turns_the_diagram(way, lone):
    game = calm(nexus={"0,0": FORK}, **trial("turn a nexus")).do("try energy", f"turn 0,0 {way}")
    assert game.shown("nexus", "0,0")["plasma"] == [[lone]]


@pytest.mark.parametrize("turned", [0, 90, 180, 270])
def test_l4_a_flip_exchanges_the_energies_and_mirrors_nothing(turned):
    game = calm(nexus={"0,0": {**FORK, "turned": turned}}, **trial("flip LUNA's nexus"))
    before = game.shown("nexus", "0,0")
    after = game.do("try energy").shown("nexus", "0,0")
    assert (after["data"], after["plasma"]) == (before["plasma"], before["data"])


def test_l5_links_run_through_broken_and_face_down_nodes():
    for middle in ({"card": "Morality Codex"}, {"draw": True}):
        linked = position(nodes={"1,0": middle}).shown("nodes", "0,0")["linked"]
        assert linked == {"data": [[1, 0], [2, 0]], "plasma": []}


def test_l5_a_run_is_of_one_energy():
    game = position(nexus={"1,0": {"flipped": True}})
    assert game.shown("nodes", "0,0")["linked"]["data"] == [[1, 0]]


@pytest.mark.parametrize(
    ("at", "energy", "met"),
    [([1, 1], "data", True), ([1, 1], "plasma", False), ([0, 0], "data", False)],
)
def test_l5_an_action_can_need_a_link_to_the_scarab(at, energy, met):
    game = calm(ada={"at": at}, **trial("gain trust", needs=[f"{energy} link to the Scarab"]))
    assert ("try energy" in game.options) == met


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("take 2 data by LUNA", "take 2 data from each node touching LUNA's nexus"),
        ("reveal LUNA's node", "reveal the four nodes touching LUNA's nexus"),
        ("everyone by LUNA: gain trust", "everyone touching LUNA's nexus gains trust"),
        ("reveal a node within 1", "reveal a node within 1 hop of yours by either energy"),
        ("reveal an adjacent node", "reveal a node 1 hop from yours by either energy"),
    ],
)
def test_l2_l10_cards_here_speak_of_hops_and_of_her_nexus(effect, words):
    game = calm(cards={"action": {"Try": {"effects": [effect]}}}, decks={"action": ["Try"]})
    assert [each.text() for each in game.state.box.shared[0].effects] == [words]
