"""The generic planet is the base game alone."""

import pytest

from game.bot.playout import planning_player, play_out
from game.content.library import level_from_document, load_level
from game.manifest import manifests
from tests.support import start

GENERIC = "generic/a"


def table(stack=0, east=None, **keys):
    """The Scarab and LUNA on 0,0, and a plain node with a build site to the east."""
    site = {"build_site": True}
    document = {
        "format": 1,
        "planet": "generic",
        "stack": stack,
        "trigger": [],
        "cards": {"node": {"Site": site}},
        "node": [
            {"at": [0, 0], "card": "The Scarab"},
            {"at": [1, 0], "card": "Site", **(east or {})},
        ],
        "explorer": [{"name": "Ada", "at": [0, 0]}, {"name": "Kofi", "at": [1, 0]}],
        **keys,
    }
    return start(level_from_document(document, "test", "test.toml"))


def test_it_has_no_code_of_its_own():
    manifest = manifests()["generic"]
    assert manifest == type(manifest)(manifest.title, manifest.order)


def test_f15_a_step_into_an_empty_space_draws_a_node_until_the_stack_runs_out():
    game = table(stack=1, deal=["Moss Bank"])
    assert game.moves == {"0,-1", "1,0", "0,1", "-1,0"}
    game.do("move 0,-1")
    assert (game.node("0,-1").card, game.view["stack"]) == ("Moss Bank", 0)
    assert game.refusal("luna 0,1").rule == "F15"


def test_f15_edges_cost_time_and_bar_explorers_but_not_luna():
    assert table(east={"edges": {"west": ["time"]}}).do("move 1,0").state.time == 2
    game = table(east={"edges": {"west": ["impassable"]}})
    assert game.refusal("move 1,0").rule == "F15"
    assert game.do("luna 1,0").shown("nodes", "1,0")["luna"]


@pytest.mark.parametrize(
    ("resource", "action"), [("data", "analyze awareness"), ("materials", "unearth wonder")]
)
def test_f17_luna_scans_for_either_resource_and_the_crew_collects_it(resource, action):
    game = table(rolls=[3]).do("move 1,0", "luna 1,0", f"scan {resource}")
    assert game.shown("nodes", "1,0")[resource] == 3
    taken = game.do(action).view["stock"][resource]
    assert taken > 0 and game.shown("nodes", "1,0")[resource] == 3 - taken


@pytest.mark.parametrize("structure", ["Research Hut", "Laboratory", "Workshop"])
def test_f12_each_structure_can_be_built(structure):
    game = table(stock={"materials": 5, "data": 5, "power": 3}).do("move 1,0")
    game.do(f"build-{structure.lower().replace(' ', '-')} energy").finish_turn()
    assert game.shown("nodes", "1,0")["structure"] == structure


def test_the_planner_wins_its_task():
    game = start(load_level(GENERIC), seed=2)
    game.controller.take_defaults()
    play_out(game.controller, planning_player(game.controller.level, 2))
    assert game.state.result == "won"
