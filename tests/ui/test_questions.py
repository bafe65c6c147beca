"""How the table asks, and what counts as an answer."""

from itertools import product

import pygame
import pytest
from pygame import Vector2

from game.ui.kit import marks
from tests.support import calm, field, position, task, trial
from tests.ui.driver import Driver

ADA, CUBE = "explorer:0", "cube:0:0"
FORKS = {
    "0,0": {"data": [["nw", "ne", "sw"]], "plasma": [["se"]]},
    "1,0": {"data": [["nw", "sw"]], "plasma": [["ne", "se"]]},
    "0,1": {"data": [["nw", "ne"]], "plasma": [["sw", "se"]]},
}


def double_click(driver, item_id):
    spot = driver.spot(item_id)
    for pause in (0.5, 0.15):
        driver.press(spot, pause=pause)
        driver.release(spot)


def wobbling(**keys):
    driver = Driver(position(rolls=[2], **keys).controller)
    driver.click("run")
    driver.settle()
    return driver


def lit(driver):
    return driver.table.guidance.lit(None, [], False)


@pytest.mark.parametrize("button", [pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE])
def test_another_button_in_mid_drag_opens_nothing_and_the_drop_counts(button):
    driver = Driver(calm().controller)
    driver.press(driver.spot(CUBE))
    driver.move(well := driver.spot("slot:charge"))
    driver.press(well, button)
    driver.post(pygame.MOUSEBUTTONUP, pos=driver._pixel(well), button=button)
    driver.frame(0.1)
    driver.release(well)
    assert driver.app.top is driver.table and driver.log == ["charge awareness"]


def test_a_double_click_on_end_turn_does_not_answer_its_own_question():
    played = calm().do("rest energy", "charge wonder", "theorize awareness", "run")
    driver = Driver(played.controller)
    double_click(driver, "say:end")
    assert driver.table.selection.menu and "end" not in driver.log
    driver.click("menu:end")
    assert driver.log[-1] == "end"


def test_a_double_click_on_a_handle_answers_one_question():
    driver = Driver(calm(**trial("turn a nexus", "turn a nexus")).do("try energy").controller)
    double_click(driver, "turn:1:nexus:3")
    driver.settle()
    assert driver.log == ["try energy", "turn 1,1 clockwise"]


def test_ending_a_turn_with_luna_moved_but_no_scan_gives_a_reminder():
    played = field().do("rest energy", "charge wonder", "theorize awareness")
    played.do(next(option for option in played.options if option.startswith("luna")))
    driver = Driver(played.controller)
    driver.click("say:end")
    (asked,) = driver.table.selection.menu.intents
    assert "scan" in asked.label


def test_all_of_a_glowing_badge_is_its_target():
    def asked():
        return Driver(calm(**trial("any explorer: gain 1 insight")).do("try energy").controller)

    box = asked().table.item("crew:1").box.inflate(-12, -12)
    for x, y in product((0, 0.3, 0.6, 1), repeat=2):
        driver = asked()
        assert lit(driver)["crew:1"] == marks.LEGAL
        driver.stroke((box.x + x * box.w, box.y + y * box.h))
        assert driver.state.explorers[1].insight == 1, (x, y)


def test_a_route_is_picked_by_any_part_of_its_lit_path():
    driver = Driver(calm(nodes={"1,0": "Morality Codex"}, nexus=FORKS).controller)
    driver.drag(ADA, "node:4")
    assert not any("0,1" in words for words in driver.texts())
    dots = [i for i in driver.table.items if i.parent == "menu:move 0,1; move 1,1"]
    driver.click(dots[len(dots) // 2].id)
    assert driver.log == ["move 0,1", "move 1,1"]


def test_a_refusal_covers_none_of_the_answers():
    driver = Driver(calm(["Localized Internal Scanning"], rolls=[2]).do("run").controller)
    chips = [item for item in driver.table.items if item.id.startswith("supply:")]
    driver.drag(CUBE, "slot:rest")
    driver.settle()
    assert chips and driver.table.director.refusal
    assert driver.table.message().box.collidelist([chip.box for chip in chips]) < 0


def test_pointing_at_a_handle_ghosts_the_turned_card_and_its_links():
    driver = wobbling()
    table, before = driver.table, pygame.image.tobytes(driver.app.surface, "RGB")
    driver.move(driver.spot("turn:1:nexus:3"))
    aimed = table.display.aimed(table.pointed())
    ghosts = table.ghosts(table.guidance.preview(aimed).after)
    assert "nexus:3" in ghosts.changed
    assert any(item.role == "link" for item in ghosts.arriving)
    assert any(name.startswith("energy:") for name in ghosts.leaving)
    assert pygame.image.tobytes(driver.app.surface, "RGB") != before and driver.log == ["run"]
    assert table.message().box == table.regions().reading


def test_a_preview_keeps_the_next_objective_secret():
    steps = task({"goals": ["stock 1 power"]}, {"goals": ["stock 5 data"]})
    driver = Driver(calm(objective=steps).controller)
    driver.key("enter")
    driver.press(driver.spot(CUBE))
    driver.move(driver.spot("slot:charge"))
    table = driver.table
    previewed = table.guidance.preview(table.display.aimed(None))
    assert previewed.sentences[0] == "That completes the objective."
    assert previewed.after.task.objective == 0


def test_a_minor_choice_has_a_marked_default_that_one_key_takes():
    driver = wobbling()
    marked = driver.table.item("suggestion").parent
    expected = driver.table.selection.intents.suggestion
    assert marked == f"turn:{expected.turn}:{expected.piece}"
    driver.key(" ")
    assert driver.log[:2] == ["run", expected.actions[0].spelling]


def test_a_question_whose_answers_all_come_to_the_same_is_not_asked():
    alike = {"data": [["nw", "se"]], "plasma": [["ne", "sw"]]}
    played = calm(nexus={"0,0": alike}, **trial("turn a nexus here"))
    driver = Driver(played.controller)
    driver.drag("cube:0:2", "slot:try")
    driver.settle()
    assert driver.table.selection.intents.kind == "turn" and driver.log[1].startswith("turn 0,0")
    driver.key("z")
    assert driver.log == []


@pytest.mark.parametrize("roll", [1, 2, 3])
@pytest.mark.parametrize("moves", [True, False])
def test_a_plain_luna_turn_takes_at_most_seven_inputs(roll, moves):
    driver, keys = Driver(position(rolls=[roll], decks={"trait": []}).controller), 0
    wells = ("slot:theorize", "slot:charge", "slot:rest")
    steps = [(driver.drag, ADA, "node:1")] * moves
    steps += [(driver.drag, f"cube:0:{n}", well) for n, well in enumerate(wells)]
    for do, *where in [*steps, (driver.click, "die"), (driver.click, "say:end")]:
        do(*where)
        driver.settle()
        while driver.table.selection.intents.suggestion:
            driver.key(" ")
            driver.settle()
            keys += 1
    if driver.table.selection.menu:
        driver.click("menu:end")
    assert driver.state.turn.number == 2 and driver.gestures + keys <= 7


def test_a_quick_drop_counts_where_the_pointer_is():
    driver = Driver(calm().controller)
    start, end = Vector2(driver.spot(CUBE)), Vector2(driver.spot("slot:theorize"))
    driver.press(start)
    for step in range(1, 6):
        driver.move(start.lerp(end, step / 5))
    driver.release(end)
    assert driver.table.stage.space.thrown and driver.log[0] == "theorize awareness"


@pytest.mark.parametrize(("revealed", "asks"), [(True, True), (False, False)])
def test_two_ways_onto_a_face_down_node_come_to_the_same(revealed, asks):
    across = {"data": [["nw", "ne", "se", "sw"]], "plasma": []}
    nodes = {"1,1": {"card": "Memory Repository", "revealed": revealed}}
    played = calm(nodes=nodes, nexus={"0,0": across, "1,0": across}, ada={"at": [1, 0]})
    driver = Driver(played.controller)
    driver.drag(ADA, "node:4")
    assert (bool(driver.table.item("routes")), bool(driver.log)) == (asks, not asks)


def test_a_node_is_picked_by_a_click_and_leaves_the_table():
    driver = Driver(field("remove any node").do("try energy").controller)
    driver.click("node:4")
    driver.settle()
    assert driver.log[-1] == "node 1,1" and driver.at_rest()
    assert driver.table.item("node:4") is None and driver.table.item("space:1,1")
