"""The threats, ways and escapes of LUNA's tasks, each on the usual test table."""

import pytest

from game import Refused
from game.controller.next_trigger import next_trigger
from tests.support import RAILS, calm, from_task, marked

BLANK = {"tokens": ["Blank"]}
REPOSITORY = {"card": "Memory Repository"}
UNMIXED = {"0,1": {**RAILS, "flipped": True}, "1,1": {**RAILS, "flipped": True}}
"""With these, plasma runs along the middle row and data along the other two."""


def glitched(game):
    return sum(tile.glitched for tile in game.state.world.program)


def test_the_fever_spares_whoever_has_shade_and_then_melts_it():
    nodes = {"0,0": {"materials": 3}, "1,0": {"materials": 2, "data": 1}}
    game = calm(**from_task("luna/a", trigger="Fever"), nodes=nodes, kofi={"at": [1, 0]})
    assert game.do("rest energy").each("endurance") == [6, 5]
    assert [(node.materials, node.data) for node in game.state.nodes[:2]] == [(0, 0), (0, 1)]


def test_a_thaw_clears_just_the_frost_that_plasma_links_to_the_ship():
    keys = from_task("luna/a", "Off and On Again", "Out")
    game = calm(**keys, nexus={"1,1": {"flipped": True}}, stock={"power": 2})
    assert len(marked(game, "Frost")) == 8
    assert marked(game.do("thaw wonder"), "Frost") == {"0,0", "1,0", "2,0", "1,2"}


def test_no_power_is_wasted_on_a_thaw_that_reaches_nothing():
    game = calm(**from_task("luna/a", "Off and On Again", "Out"), stock={"power": 2})
    with pytest.raises(Refused, match="Frost"):
        game.do("thaw wonder")


def test_the_deep_clean_scours_only_those_by_luna():
    game = calm(**from_task("luna/a", "Out"))
    nodes = {"0,0": "The Scarab", "2,2": "Plain"}
    aboard = calm(**from_task("luna/a", "Out"), nodes=nodes, kofi={"at": [2, 1]})
    assert game.finish_turn().each("endurance") == [5, 5]
    assert aboard.finish_turn().each("endurance") == [6, 6]


def test_a_blank_spreads_one_hop_by_data_and_never_by_plasma():
    nodes = {"0,0": BLANK, "0,1": BLANK}
    game = calm(**from_task("luna/b", trigger="Amnesia"), nodes=nodes, kofi={"at": [1, 0]})
    assert game.do("rest energy").each("endurance") == [5, 6]
    assert marked(game, "Blank") == {"0,0", "1,0", "0,1", "1,2"}
    assert glitched(game) == 1


def test_amnesia_starts_again_at_the_repository():
    game = calm(**from_task("luna/b", trigger="Amnesia"), nodes={"2,0": REPOSITORY})
    assert marked(game.do("rest energy"), "Blank") == {"2,0"}


def test_the_copy_grows_while_the_line_is_held_and_shrinks_when_it_drops():
    keys = from_task("luna/b", "Hold the Line", "Hang Up")
    nodes = {"1,1": REPOSITORY, "0,0": {"card": "Emotional Matrix"}}
    nexus = {"0,0": {"luna": False}, "1,1": {"luna": True}}
    crew = {"ada": {"at": [1, 1]}, "kofi": {"at": [1, 0], "affinity": "data"}}
    game = calm(**keys, **crew, nodes=nodes, nexus=nexus, stock={"data": 2})
    assert game.do("upload wonder").finish_turn().state.counters["Copy"] == 2
    game.do("move 0,0")  # The Matrix flips LUNA's nexus, which carries the line.
    assert game.finish_turn().state.counters["Copy"] == 1


def test_she_forgets_every_room_that_is_left_as_she_hangs_up():
    game = calm(**from_task("luna/b", "Hang Up"), nodes={"0,0": "Dream Cache"}).finish_turn()
    assert {node.card for node in game.state.nodes} == {"Dream Cache", "The Scarab", None}


@pytest.mark.parametrize(
    ("nexus", "tiles", "forecast"),
    [({}, 3, "3 tiles would glitch."), (UNMIXED, 0, "Nobody is harmed.")],
)
def test_a_sulk_glitches_a_tile_for_each_node_with_both_charges(nexus, tiles, forecast):
    game = calm(**from_task("luna/c", trigger="Sulk"), nexus=nexus)
    assert next_trigger(game.state).words == forecast
    assert glitched(game.do("rest energy")) == tiles


def test_an_emotion_comes_out_only_while_no_node_is_mixed_and_then_stirs_her_up():
    keys = from_task("luna/c", "Talking It Through", "Some Time Alone")
    table = {"nodes": {"0,0": "Emotional Matrix"}, "ada": {"at": [1, 0]}, "kofi": {"at": [0, 2]}}
    with pytest.raises(Refused, match="only one charge on each node"):
        calm(**keys, **table).do("coax wonder")
    game = calm(**keys, **table, nexus=UNMIXED).do("coax wonder").finish_turn()
    assert marked(game, "Emotion") == {"0,2"}
    with pytest.raises(Refused, match="only one charge on each node"):
        game.do("coax wonder")


def test_she_calms_down_only_while_nobody_is_by_her():
    keys = from_task("luna/c", "Giving Her Space", "Seeing You Out")
    game = calm(**keys, ada={"at": [2, 0]}, kofi={"at": [2, 1]})
    assert game.finish_turn().state.counters["Calm"] == 1
    assert game.do("move 1,1", "stop").finish_turn().state.counters["Calm"] == 1


def test_a_raft_takes_the_unconscious_too():
    keys, far = from_task("luna/c", "Some Time Alone"), {"at": [2, 0]}
    game = calm(**keys, ada=far, kofi={**far, "endurance": 0}, stock={"materials": 2})
    game.do("raft wonder", "jump 1,1", "jump 1,1")
    assert game.each("at") == [[1, 1], [1, 1]]
