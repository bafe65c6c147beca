"""Handling on Strannos: sliding and turning nodes, leaps, and sharing out materials."""

from pygame import Vector2

from game.planets.strannos.view import cues
from tests.support import field
from tests.ui.driver import Driver

ADA, KOFI = "explorer:0", "explorer:1"


def trying(*effects, **keys):
    return Driver(field(*effects, **keys).do("try energy").controller)


def test_a_node_flung_at_a_space_slides_there_with_everything_on_it():
    driver = trying("swap your node with a space up to 1 away", nodes={"0,0": {"data": 2}})
    driver.fling("node:0", driver.spot("space:-1,0"), speed=800)
    assert driver.table.stage.space.thrown
    driver.settle()
    assert driver.log[-1] == "swap 0,0 -1,0" and driver.at_rest()
    card = driver.table.box_of(driver.table.item("node:0"))
    for rider in (ADA, KOFI, "pile:0:data"):
        assert card.collidepoint(driver.table.box_of(driver.table.item(rider)).center)


def test_two_nodes_that_swap_pass_around_each_other():
    driver = trying("swap your node with a space up to 1 away")
    driver.click("node:1")
    stage, nearest = driver.table.stage, float("inf")
    for _ in range(40):
        driver.frame()
        a, b = (stage.pose(stage.items[name]) for name in ("node:0", "node:1"))
        nearest = min(nearest, a.centre.distance_to(b.centre))
    assert driver.log[-1] == "swap 0,0 1,0" and nearest > a.w * 0.6


def test_a_node_is_turned_by_turning_the_card_as_far_as_the_effect_allows():
    driver = trying("turn any node by up to a half")
    box = driver.table.box_of(driver.table.item("node:4"))
    arm = Vector2(box.w * 0.4, 0)
    driver.stroke(*(box.center + arm.rotate(angle) for angle in range(0, 190, 30)))
    driver.settle()
    assert driver.log[-1] == "turn 1,1 half" and driver.at_rest()


def handles(driver):
    return [item.id for item in driver.table.items if item.id.startswith("turn:")]


def test_of_several_nodes_only_the_one_that_is_pointed_at_has_handles():
    driver = trying("turn any node by up to a half")
    for node in ("node:3", "node:4"):
        driver.move(driver.spot(node))
        driver.frame()
        assert handles(driver) == [f"turn:-1:{node}", f"turn:1:{node}"]
    # A handle reaches over the next node, and stays while the pointer is on it.
    driver.move(driver.table.box_of(driver.table.item("turn:-1:node:4")).inflate(-6, 0).midleft)
    driver.frame()
    driver.click("turn:-1:node:4")
    driver.settle()
    assert driver.log[-1] == "turn 1,1 anticlockwise"


def test_a_figure_that_is_pointed_at_brings_out_its_nodes_handles():
    driver = trying("turn any node by up to a half", kofi={"at": [2, 1]})
    driver.move(driver.spot(KOFI))
    driver.frame()
    assert handles(driver) == ["turn:-1:node:5", "turn:1:node:5"]


def test_a_lone_node_that_may_be_turned_always_has_its_handles():
    assert handles(trying("turn your node by up to a half")) == ["turn:-1:node:0", "turn:1:node:0"]


def test_a_leap_is_thrown_and_its_spaces_are_counted_out():
    driver = trying("leap exactly 3 spaces")
    driver.fling(ADA, driver.spot("node:5"))
    assert driver.table.director.trail == [(1, 0), (2, 0), (2, 1)]
    driver.settle()
    assert driver.log[-1] == "jump 2,1"


def test_materials_are_dragged_into_a_split_and_a_wrong_one_is_refused():
    played = field(nodes={"0,0": {"materials": 2}}, ada={"burden": 3}, kofi={"burden": 2})
    driver = Driver(played.controller)
    for material in ("loose:0", "loose:1"):
        driver.drag(material, ADA)
        driver.settle()
    reason = driver.table.director.refusal.reason
    assert reason == "That fills no slot, and one can be filled." and driver.log == []
    driver.key("home")
    driver.drag("loose:0", "crew:1")
    driver.settle()
    driver.drag("loose:1", ADA)
    assert driver.log == ["stick Ada 1, Kofi 1"]


def test_a_traverse_that_a_reveal_blocks_can_be_given_up():
    barred = {"revealed": False, "edges": {"west": ["impassable"]}}
    driver = Driver(field(nodes={"1,0": barred}).controller)
    driver.perform("traverse wonder")
    driver.drag(ADA, "node:1")
    driver.settle()
    driver.click("say:stop")
    assert driver.log == ["traverse wonder", "alone", "move 1,0", "stop"]


def test_a_tempest_turns_its_card_and_sweeps_the_field():
    driver = Driver(field(trigger=None, time=2).controller)
    animations = driver.table.animations
    driver.drag("cube:0:0", "slot:rest")
    while not (event := driver.table.director.event) or event.kind != "tempest":
        driver.frame(0.05)
    assert "tempest" in driver.table.stage.flips
    assert [animation.show.painting for animation in animations.playing] == [cues._sweep]


def test_the_view_follows_the_field_as_it_drifts_even_after_a_pan():
    driver = trying(*["slide your node north"] * 2, "swap your node with a space up to 4 away")
    driver.table.stage.camera.pan(0, -30)
    driver.perform("swap 0,-2 -3,-3")
    table = driver.table
    nodes = (table.box_of(table.item(node.piece)) for node in driver.state.nodes)
    assert all(table.stage.felt.contains(box) for box in nodes)
