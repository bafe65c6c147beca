"""A swap that reaches 19,800 spaces costs the table no more than those in sight."""

import pytest

from game.bot import pruning
from game.framework.phrases import Choose
from tests.support import field
from tests.ui.driver import Driver


@pytest.fixture
def driver():
    return Driver(field("swap your node with a space up to 99 away").do("try energy").controller)


def spaces(driver):
    return [item.id for item in driver.table.items if item.role == "space"]


def in_view(driver, piece):
    table = driver.table
    return table.stage.felt.contains(table.box_of(table.stage.named(piece)))


def test_the_rules_never_search_the_spaces_in_reach(monkeypatch):
    comparisons = []

    class Space(tuple):
        __hash__ = tuple.__hash__

        def __eq__(self, other):
            comparisons.append(other)
            return tuple(self) == tuple(other)

    reach = [Space((x, 9)) for x in range(500)]
    monkeypatch.setattr("game.framework.grid.within", lambda at, spaces: reach)
    assert len(field("swap your node with a space up to 99 away").do("try energy").options) == 500
    assert len(comparisons) < 10 * len(reach)


def test_only_the_spaces_in_sight_are_laid_out_and_the_nodes_stay_large(driver):
    assert len(driver.table.selection.intents.spaces) == 19_800
    assert len(spaces(driver)) < 600
    assert in_view(driver, "node:0") and driver.table.stage.camera.zoom > 36


def test_aiming_does_not_list_the_answers_again(driver, monkeypatch):
    monkeypatch.setattr(Choose, "answers", lambda *_: pytest.fail("listed again"))
    driver.press(driver.spot("node:0"))
    driver.move(driver.spot("space:-2,1"))
    guidance = driver.table.guidance
    aimed = driver.table.display.aimed(driver.table.pointed())
    assert guidance.preview(aimed).after.nodes[0].at == (-2, 1)


def test_a_far_space_is_reached_by_panning_and_the_view_follows_the_crew(driver):
    camera = driver.table.stage.camera
    assert "space:50,49" not in spaces(driver)
    camera.pan(*((camera.centre - (50, 49)) * camera.zoom))
    driver.frame()
    driver.click("space:50,49")
    driver.settle()
    assert driver.state.nodes[0].at == (50, 49)
    driver.click("view:fit")
    driver.settle()
    assert in_view(driver, "node:0") and len(spaces(driver)) < 600


ANY_NODE = "swap any node with a space up to 99 away"


def test_a_long_reach_for_any_node_asks_for_the_node_and_then_the_space():
    game = field(ANY_NODE).do("try energy")
    assert len(game.options) == 9
    assert len(game.do("node 1,0").options) == 19_800
    assert game.do("swap 1,0 50,49").state.nodes[1].at == (50, 49)


def test_the_planner_samples_both_questions():
    game = field(ANY_NODE).do("try energy")
    assert 0 < len(pruning.answers(game.controller.prompt)) < 5
    assert 0 < len(pruning.answers(game.do("node 1,0").controller.prompt)) < 500


def test_one_action_can_still_name_both():
    game = field(ANY_NODE).do("try energy")
    asked = game.state
    assert game.refusal("swap 1,0 200,0").rule
    assert game.do("Swap 1,0  50, 49").state.nodes[1].at == (50, 49)
    assert game.controller.undo() and game.state is asked


@pytest.mark.parametrize("by_drag", [False, True])
def test_the_node_is_clicked_or_dragged_to_its_space(by_drag):
    driver = Driver(field(ANY_NODE).do("try energy").controller)
    corner = driver.spot("node:2")
    if by_drag:
        driver.press(corner)
        driver.move((corner[0] + 30, corner[1]))
        # The view draws back to show the spaces.
        while driver.table.stage.camera.gliding:
            driver.frame(0.1)
        driver.move(goal := driver.spot("space:3,0"))
        driver.frame(0.1)
        driver.release(goal)
    else:
        driver.click("node:2")
        driver.settle()
        driver.click("space:3,0")
    driver.settle()
    assert driver.state.nodes[2].at == (3, 0)
