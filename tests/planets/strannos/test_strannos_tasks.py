"""The threats, ways and escapes of Strannos's tasks, each on the usual test table."""

import pytest

from game.content.library import load_level
from game.framework.marks import threats
from tests.support import facing, field, from_task, marked

EXTRACTOR = "Rare Metals Extractor"
RUST = {"tokens": ["Rust"]}


def test_the_sun_falls_on_its_spots_and_then_aims_at_the_crew():
    nodes = {"1,0": {"tokens": ["Sunspot"]}, "2,1": {"tokens": ["Sunspot"]}}
    game = field(**from_task("strannos/a", trigger="Sunfall"), nodes=nodes, kofi={"at": [1, 0]})
    assert game.do("rest energy").each("endurance") == [6, 5]
    assert game.node("2,1").materials == 2 and game.each("burden") == [0, 2]
    assert marked(game, "Sunspot") == {"0,0", "1,0"}


def test_the_ship_leaves_when_the_countdown_ends():
    game = field(**from_task("strannos/a", "Lift-Off"))
    for _ in range(game.state.counters["Launch"]):
        assert game.state.result is None
        game.finish_turn()
    assert game.state.result == "lost" and min(game.each("endurance")) > 0


def test_a_barrier_to_the_north_keeps_the_sun_off():
    spot = {"tokens": ["Sunspot"]}
    nodes = {"0,0": spot | facing("north"), "1,0": spot | facing("south")}
    game = field(**from_task("strannos/a", trigger="Sunfall"), nodes=nodes, kofi={"at": [1, 0]})
    assert set(threats(game.state)) == {game.node("1,0").id}
    assert game.do("rest energy").each("endurance") == [6, 5]


@pytest.mark.parametrize("turned", [0, 90, 180, 270])
def test_the_fulcrum_takes_a_load_at_one_facing_and_swings_away_from_it(turned):
    keys = from_task("strannos/a", "Counterweight", "Lift-Off")
    nodes = {"0,0": {"card": "Magnetic Fulcrum", "turned": turned}}
    game = field(**keys, nodes=nodes, stock={"materials": 3})
    assert ("load wonder" in game.options) == (turned == 180)
    if turned == 180:
        assert game.do("load wonder").node("0,0").turned == 3


def test_fumes_take_the_rusty_nodes_that_have_no_shelter_and_then_mark_the_new_edge():
    def after_fumes(rusty, **crew):
        nodes = {"2,0": RUST, "2,1": RUST | rusty, "2,2": None, "0,2": "The Scarab"}
        nodes["0,0"] = {"tokens": [EXTRACTOR]} | facing("east")
        game = field(**from_task("strannos/b", trigger="Fumes"), nodes=nodes, **crew)
        game.do("rest energy")
        return marked(game, "Rust"), game.each("endurance")

    assert after_fumes(facing("west")) == ({"1,0", "1,1", "1,2"}, [6, 6])
    assert after_fumes(facing("east")) == ({"2,1"}, [6, 6])
    assert after_fumes(facing("west"), kofi={"at": [2, 1]}) == ({"2,1"}, [6, 5])


def test_losing_the_extractor_loses_the_game():
    nodes = {"2,0": {"tokens": ["Rust", EXTRACTOR]}}
    game = field(**from_task("strannos/b", trigger="Fumes"), nodes=nodes)
    assert game.do("rest energy").state.result == "lost"


def test_feedback_shocks_whoever_is_not_earthed_and_turns_each_pole_in_turn():
    nodes = {"0,0": {"polarity": "+"} | facing("east", "south"), "0,2": {"polarity": "-"}}
    game = field(**from_task("strannos/c", trigger="Feedback"), nodes=nodes, kofi={"at": [1, 1]})
    assert set(threats(game.state)) == {game.node("0,0").id}
    assert game.do("rest energy").each("endurance") == [5, 6]
    assert [game.node(at).turned for at in nodes] == [1, 0]
    assert [game.shown("nodes", at)["polarity"] for at in nodes] == ["-", "+"]


def test_a_murmur_needs_a_conductive_discovery():
    keys = from_task("strannos/c", "A Word in Edgeways", "Over and Out")
    table = {**keys, "nodes": {"0,0": {"polarity": "-"}}, "stock": {"data": 1}}
    assert "murmur wonder" not in field(**table).options
    game = field(**table, ada={"discoveries": {"Cold Ember": "Live"}}).do("murmur wonder")
    assert game.state.counters["Words"] == 1


@pytest.mark.parametrize("name", ["strannos/a", "strannos/b", "strannos/c"])
def test_every_anomaly_of_a_task_asks_for_a_comprehension(name):
    assert all(anomaly.needs for anomaly in load_level(name).box.anomalies.values())
