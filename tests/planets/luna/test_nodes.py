import pytest

from game.planets.luna.rules.world import repaired
from tests.support import BACKS, FRONTS, calm, position, trial

PRINTED = [
    "Organic Processor",
    "Morality Codex",
    "Capacitor Weald",
    "Emotional Matrix",
    "Memory Repository",
    "Fuse-Lamp Walkway",
]


def entering(card: str, **keys):
    return calm(nodes={"1,0": card}, **keys).do("move 1,0")


def test_l8_a_discovery_repairs_its_gainers_node_and_is_not_kept():
    game = calm(nodes={"0,0": "Memory Repository"}, **trial("gain a discovery"))
    assert "recall wonder" not in game.options
    game.do("try energy")
    assert (repaired(game.node("0,0")), game.ada.discoveries) == (True, ())
    assert "recall wonder" in game.options
    assert game.do("move 1,0", "stop", "traverse wonder", "move 0,0").state.time == 1


def test_l8_a_repaired_entry_effect_replaces_the_broken_one():
    game = calm(nodes={"1,0": {"card": "Coolant Lagoon", "repaired": True}})
    assert game.do("move 1,0", "focus Ada wonder").ada.focus == (2, 3, 2)


@pytest.mark.parametrize("at", [[2, 2], [0, 0]])
def test_l8_a_discovery_is_lost_on_the_scarab_or_a_repaired_node(at):
    nodes = {"0,0": {"card": "Organic Processor", "repaired": True}}
    game = calm(nodes=nodes, ada={"at": at}, **trial("gain a discovery"))
    before = game.state.nodes
    assert (game.do("try energy").state.nodes, game.state.tokens) == (before, ())


def test_l8_a_forfeit_lets_the_node_be_investigated_again():
    game = calm(nodes={"0,0": {"opportunity": "Flat Battery"}})
    assert "investigate energy" not in game.options
    assert "investigate energy" in game.do("Kofi forfeits flat-battery").options


def test_l15_a_glitch_hits_those_whose_energy_does_not_reach_them():
    crew = {"mei": {"at": [2, 1]}, "ravi": {"at": [1, 1]}}
    game = position(time=3, **crew).do("rest energy", "cover support", "cover support")
    assert (game.each("distress"), game.kind) == ([0, 1, 1, 0], "turn")


def test_l15_a_charge_that_links_to_nothing_is_enough():
    nexus = {"0,0": {"data": [["ne", "se", "sw"]], "plasma": [["nw"]]}}
    assert position(time=2, nexus=nexus).do("rest energy").each("distress") == [1, 0]


def test_l16_organic_processor_gives_the_processor_unit_when_repaired():
    game = entering("Organic Processor", **trial("repair the node")).do("stop")
    assert (game.events("entry"), game.state.tokens) == ([], ())
    assert game.do("try energy").shown("nodes", "1,0")["tokens"] == ["Processor Unit"]


def test_l16_morality_codex_flips_the_fourth_tile():
    assert entering("Morality Codex").view["program"] == FRONTS[:3] + BACKS[3:]
    assert entering("Morality Codex", program=BACKS).view["program"] == BACKS[:3] + FRONTS[3:]


def test_l16_capacitor_weald_flips_the_first_in_line():
    program = entering("Capacitor Weald", program=FRONTS[::-1]).view["program"]
    assert program == [BACKS[3], *FRONTS[2::-1]]


def test_l16_emotional_matrix_flips_lunas_nexus():
    game = entering("Emotional Matrix", nexus={"0,0": {"luna": False}, "0,1": {"luna": True}})
    assert [nexus.flipped for nexus in game.state.world.nexus] == [False, False, True, False]


def test_l16_memory_repository_costs_a_time():
    assert entering("Memory Repository").state.time == 2


def test_l16_fuse_lamp_walkway_swaps_the_one_who_enters():
    assert entering("Fuse-Lamp Walkway").each("affinity") == ["plasma", "plasma"]


@pytest.mark.parametrize("card", PRINTED)
def test_l16_once_repaired_they_have_no_entry_effect(card):
    game = calm(nodes={"1,0": {"card": card, "repaired": True}}).do("move 1,0")
    assert (game.events("entry"), game.moves) == ([], {"2,0"})
