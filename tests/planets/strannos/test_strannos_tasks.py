"""The threats, ways and escapes of Strannos's tasks, each on the usual test table."""

import pytest

from game.content.library import load_level
from game.framework.marks import threats
from tests.support import field, from_task, marked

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


def test_rust_takes_the_nodes_that_nobody_stands_on_and_then_marks_the_new_edge():
    nodes = {
        "2,0": RUST,
        "2,1": RUST,
        "2,2": None,
        "0,2": "The Scarab",
        "0,1": {"tokens": [EXTRACTOR]},
    }
    keys = from_task("strannos/b", trigger="Fumes")
    game = field(**keys, nodes=nodes).do("rest energy")
    assert marked(game, "Rust") == {"1,0", "1,1", "1,2"} and len(game.state.laid) == 6
    held = field(**keys, nodes=nodes, kofi={"at": [2, 1]}).do("rest energy")
    assert marked(held, "Rust") == {"2,1"} and held.each("endurance") == [6, 5]


def test_losing_the_extractor_loses_the_game():
    nodes = {"2,0": {"tokens": ["Rust", EXTRACTOR]}}
    game = field(**from_task("strannos/b", trigger="Fumes"), nodes=nodes)
    assert game.do("rest energy").state.result == "lost"


def test_feedback_hurts_on_the_outskirts_and_swings_the_field_back_and_forth():
    nodes = {"2,0": {"polarity": "+"}, "0,2": {"polarity": "-"}}
    game = field(**from_task("strannos/c", trigger="Feedback"), nodes=nodes, kofi={"at": [1, 1]})
    assert set(threats(game.state)) == {game.node("0,0").id}
    assert game.do("rest energy").each("endurance") == [5, 6]
    assert [game.shown("nodes", at)["polarity"] for at in ("2,-1", "0,3")] == ["-", "+"]


def test_a_murmur_needs_a_conductive_discovery():
    keys = from_task("strannos/c", "A Word in Edgeways", "Over and Out")
    table = {**keys, "nodes": {"0,0": {"polarity": "-"}}, "stock": {"data": 1}}
    assert "murmur wonder" not in field(**table).options
    game = field(**table, ada={"discoveries": {"Cold Ember": "Live"}}).do("murmur wonder")
    assert game.state.counters["Words"] == 1


@pytest.mark.parametrize("name", ["strannos/a", "strannos/b", "strannos/c"])
def test_every_anomaly_of_a_task_asks_for_a_comprehension(name):
    assert all(anomaly.needs for anomaly in load_level(name).box.anomalies.values())
