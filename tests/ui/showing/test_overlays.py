"""What the overlays say, on the tables drawn in tests/support.py."""

import pytest
from msgspec.structs import replace

from game.controller.reach import has_move, hops_to
from game.ui.features.capture.films import still_table
from game.ui.features.capture.pictures import offscreen_app
from game.ui.layout.base_game_view import view_for
from tests.support import calm, field
from tests.ui import crowded, legibility, sweep
from tests.ui.showing.showing_driver import ShowingDriver


def found_marks(state, name):
    overlay = next(each for each in view_for(state).overlays if each.name == name)
    return overlay.make(state, (0, 0))


def words(state, name):
    return {at: tags[0].words for at, tags in found_marks(state, name).tags.items()}


def test_linked_nodes_share_a_letter():
    assert words(calm().state, "Data") == {
        **dict.fromkeys([(0, 0), (1, 0), (2, 0)], "A"),
        **dict.fromkeys([(0, 1), (1, 2)], "B"),
        **dict.fromkeys([(1, 1), (2, 2)], "C"),
    }


def test_a_line_is_drawn_for_each_hop():
    links = [link[:2] for link in found_marks(calm().state, "Plasma").links]
    assert links == [((0, 1), (1, 1)), ((0, 2), (1, 1)), ((1, 1), (2, 1)), ((1, 2), (2, 1))]


def test_a_node_can_be_charged_and_linked_to_nothing():
    game = calm(nexus={"1,1": {"data": [["nw", "ne", "sw"]], "plasma": [["se"]]}})
    assert words(game.state, "Plasma")[2, 2] == "alone"


def test_reach_follows_each_explorers_own_energy():
    state = calm(kofi={"at": [0, 1]}).state
    assert hops_to(state, 0) == {(1, 0): 1, (2, 0): 2}
    assert hops_to(state, 1) == {(1, 1): 1, (2, 1): 2, (0, 2): 2, (1, 2): 3}


def test_reach_ends_at_a_face_down_node():
    assert hops_to(calm(nodes={"1,0": {"revealed": False}}).state, 0) == {(1, 0): 1}


def test_reach_leaves_out_the_conduits_that_a_move_has_used():
    assert hops_to(calm().do("move 1,0").state, 0) == {(2, 0): 1}


def test_the_unconscious_reach_nothing():
    assert hops_to(calm(kofi={"at": [0, 1], "endurance": 0}).state, 1) == {}


def test_a_barrier_cuts_reach_unless_it_is_face_down():
    wall = {"edges": {"west": ["impassable"]}}
    assert hops_to(field(nodes={"1,0": wall}).state, 0) == {(0, 1): 1}
    assert (1, 0) in hops_to(field(nodes={"1,0": wall | {"revealed": False}}).state, 0)


def test_polarity_gives_no_face_down_node_away():
    poles = {
        "1,0": {"polarity": "+"},
        "2,0": {"polarity": "-"},
        "1,1": {"polarity": "+", "revealed": False},
    }
    assert words(field(nodes=poles).state, "Polarity") == {
        (1, 0): "+ Positive",
        (2, 0): "− Negative",
    }


def test_a_nexus_over_an_empty_space_is_survived():
    state = calm().state
    broken = replace(state, nodes=(state.nodes[0], replace(state.nodes[1], at=(7, 7))))
    assert words(broken, "Data") == {(0, 0): "alone"}
    assert words(broken, "Reach") == {}


def test_distance_is_counted_from_the_node_pointed_at_and_over_empty_spaces():
    game = field(nodes={"1,0": None})
    driver = ShowingDriver(game.controller)
    driver.overlays.show("Distance")
    driver.move(driver.spot(game.node("2,0").piece))

    def said(at):
        return driver.table.item(f"tags:{at}").look.args[0][0].words

    assert [said(at) for at in ("2,0", "1,0", "0,0", "0,2")] == ["From here", "1", "2", "4"]


@pytest.mark.parametrize(
    ("planet", "names"),
    [("luna", ["Data", "Plasma", "Reach"]), ("strannos", ["Reach", "Distance", "Polarity"])],
)
def test_the_key_and_the_button_go_through_the_planets_overlays(planet, names):
    driver = ShowingDriver(crowded.game(planet))
    for name in names:
        driver.key("o")
        assert driver.table.item("legend").detail.title == name
    driver.click("view:overlay")
    assert driver.table.item("legend") is None
    assert not driver.app.view.images.clipped


def test_reach_follows_the_affinity_that_an_entry_effect_leaves():
    game = calm(nodes={"1,0": {"card": "Fuse-Lamp Walkway", "repaired": False}})
    assert hops_to(game.state, 0) == {(1, 0): 1}


def test_a_spent_move_is_marked_only_while_traverse_is_open():
    game = calm().do("move 1,0").do("stop")
    assert not has_move(game.state) and view_for(game.state).reach(game.state)
    state = replace(game.state, turn=replace(game.state.turn, cubes=("charge", "unearth", "")))
    assert not view_for(state).reach(state)


@pytest.mark.parametrize(
    ("game", "step", "name"),
    [
        ("pinned-strannos-b", 92, "Reach"),
        ("pinned-strannos-b", 92, "Distance"),
        ("pinned-luna-c", 171, "Plasma"),
    ],
)
def test_an_overlay_covers_no_name_no_rule_and_no_note(game, step, name):
    app = offscreen_app((1280, 720))
    app.view.images.keep_lettering()
    table = still_table(app, sweep.game_at(game, step, 2), name)
    assert {"tags", "note"} <= {item.split(":")[0] for item in table.tree}
    faults = legibility.table_faults(table)
    assert [fault for fault in faults if fault.of.startswith(("node:", "note:"))] == []
