"""The scene tree, the sizes that it gives, and its pictures."""

import json
from itertools import combinations

import pytest

from game.content.library import built_in_levels, load_level
from game.storage.saves import open_game
from game.ui.art import cards
from game.ui.features.capture import pictures
from game.ui.features.capture.films import still_table
from game.ui.kit import svg
from game.ui.table.input.strokes import spot_on
from tests.support import calm
from tests.ui import crowded
from tests.ui.driver import Driver

PLANETS = ["luna", "strannos"]


def dealt(task, players=4):
    controller = open_game(task, players, 1)
    controller.take_defaults()
    return controller


@pytest.mark.parametrize(("size", "least"), [((1920, 1080), 191), ((1280, 720), 127)])
def test_a_node_is_wide_enough_with_twelve_of_them_and_four_explorers(size, least):
    driver = Driver(dealt("luna/c"), size)
    nodes = [driver.table.box_of(item) for item in driver.table.items if item.role == "node"]
    assert len(nodes) == 12 and all(driver.table.stage.felt.contains(box) for box in nodes)
    assert min(driver.app.view.rect_of(box).w for box in nodes) >= least


@pytest.mark.parametrize("planet", PLANETS)
def test_whatever_can_be_touched_has_its_own_id_and_a_label(planet):
    table = Driver(crowded.game(planet)).table
    built = table.build()
    assert len({item.id for item in built}) == len(built)
    assert [item.id for item in built if item.touchable and not item.title] == []
    assert [item.id for item in built if item.parent and item.parent not in table.tree] == []
    assert [item.id for item in built if item.loose and item.role == "text"] == []


def test_the_description_of_a_picture_has_the_layout_of_a_window_of_its_size(tmp_path):
    controller, size, path = dealt("strannos/a"), (1600, 1000), tmp_path / "table.json"
    pictures.render_still(lambda app: still_table(app, controller), size, path)
    written, driver = json.loads(path.read_text(encoding="utf-8")), Driver(controller, size)
    assert written["size"] == list(size)
    for item in written["items"]:
        box = driver.table.box_of(driver.table.stage.named(item["id"]))
        assert item["box"] == list(driver.app.view.rect_of(box)), item["id"]
    labels = {item["id"]: item["label"] for item in written["items"]}
    assert len(labels) == len(written["items"])
    scarab = "space:{},{}".format(*driver.state.node_of(0).at)
    assert (labels[scarab], labels["explorer:1"]) == ("The Scarab", "Kofi")


def illustrated(box):
    own = box.planet_cards
    tiles = getattr(own, "tiles", {}).values()
    kinds = {
        "opportunity": box.opportunities.values(),
        "breakthrough": box.breakthroughs.values(),
        "discovery": box.discoveries.values(),
        "distress": box.distress.values(),
        "structure": [card.ability for card in box.structures.values()],
        "objective": box.objectives,
        "tempest": getattr(own, "tempests", {}).values(),
        "tile": [side for tile in tiles for side in (tile.front, tile.back)],
    }
    return [cards.picture_of(kind, card).drawing for kind, each in kinds.items() for card in each]


def test_every_card_has_a_picture_of_its_own():
    names = {name for task in built_in_levels() for name in illustrated(load_level(task).box)}
    assert [name for name in names if not svg.exists(name)] == []
    assert len({svg._path(name).read_bytes() for name in names}) == len(names)


@pytest.mark.parametrize("planet", PLANETS)
def test_no_board_covers_another_in_the_smallest_window(planet):
    table = Driver(crowded.game(planet)).table
    boards = [item for item in table.items if item.role == "board" and not item.parent]
    nodes = [item for item in table.items if item.role == "node"]
    for a, b in combinations(boards + nodes, 2):
        assert not table.box_of(a).colliderect(table.box_of(b)), (a.id, b.id)


def test_each_filled_burden_slot_shows_its_rule_at_720p():
    driver = Driver(crowded.game("strannos", 2), (1280, 720))
    rules = [driver.table.item(f"weight:{slot}") for slot in range(3)]
    assert all(driver.app.view.area.contains(rule.box) and rule.look.args[1] for rule in rules)
    assert rules[0].look.args[2] and not driver.app.view.images.clipped


@pytest.mark.parametrize("planet", PLANETS)
@pytest.mark.parametrize("seed", range(12))
def test_every_standee_can_be_reached_however_crowded_its_node(planet, seed):
    table = Driver(crowded.game(planet, seed)).table
    hidden = [i.id for i in table.items if i.role == "standee" and not spot_on(table, i)]
    assert hidden == []


@pytest.mark.parametrize("at", ["1,0", "2,0", "0,1", "2,1", "1,2"])
def test_an_opportunity_hides_no_nexus_and_no_other_node(at):
    table = Driver(calm(nodes={at: {"opportunity": "Live Wire"}}).controller).table
    card = table.item("slot:live-wire")
    assert not table.stage.felt.colliderect(table.box_of(card))
    assert table.item("marker:card:live-wire").parent == table.stage.named(f"space:{at}").id
