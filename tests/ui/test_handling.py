"""Dragging, flinging, turning and flipping, and the faults that other tabletops have shipped."""

import random

import pygame
import pytest
from pygame import Vector2

import game
from game.storage import saves
from game.storage.autosave_files import last_game
from game.ui.table.view.physics.pose import Pose
from tests.support import calm, position, trial
from tests.ui.driver import Driver

ADA, CUBE, REST = "explorer:0", "cube:0:0", "slot:rest"


def seated(played=None, **settings):
    return Driver((played or calm()).controller, **settings)


def wobbling():
    driver = seated(position(rolls=[2]))
    driver.click("run")
    driver.settle()
    return driver


def test_a_drop_sends_its_action_and_autosaves():
    driver = seated()
    driver.drag(CUBE, REST)
    driver.settle()
    assert driver.log == ["rest awareness"]
    assert driver.at_rest()
    assert game.load(last_game()).view()["time"] == 2


def test_a_refused_drop_springs_home_with_its_reason_and_lights_the_cause():
    driver = seated()
    before = driver.state
    driver.drag(ADA, "node:3")
    driver.settle()
    refused = driver.table.director.refusal
    assert refused.reason.startswith("Ada travels by data") and refused.rule == "L6"
    assert driver.state is before and driver.at_rest()
    assert refused.pieces and set(refused.pieces) <= set(driver.table.guidance.lit(None, [], False))


@pytest.mark.parametrize(
    ("piece", "rule"),
    [("nexus:1", "L4"), ("node:4", "L2"), ("tile:0", "L12"), ("explorer:1", "F3")],
)
def test_every_piece_lifts_and_says_why_it_cannot_stay(piece, rule):
    driver = seated()
    start = Vector2(driver.spot(piece))
    driver.press(start)
    driver.move(start + (70, 90))
    assert piece in driver.table.stage.lifted
    driver.frame(0.1)
    driver.release(start + (70, 90))
    driver.settle()
    assert driver.table.director.refusal.rule == rule
    assert driver.at_rest()


def test_a_node_takes_what_stands_on_it_along():
    driver = seated()
    stage, start = driver.table.stage, Vector2(driver.spot("node:0"))
    home = stage.pose(stage.items[ADA]).centre
    driver.press(start)
    driver.move(start + (200, 100))
    for _ in range(5):
        driver.frame(0.1)
    assert stage.pose(stage.items[ADA]).centre.distance_to(home + (200, 100)) < 10


def test_a_far_drop_walks_the_route_and_is_one_undo():
    driver = seated()
    driver.drag(ADA, "node:2")
    driver.settle()
    assert driver.log == ["move 1,0", "move 2,0"]
    driver.click("tool:undo")
    assert driver.log == []
    driver.click("tool:redo")
    assert driver.state.node_of(0).at == (2, 0)


def test_no_route_is_offered_past_an_entry_effect_that_cuts_it():
    driver = seated(calm(nodes={"1,0": "Fuse-Lamp Walkway"}))
    driver.drag(ADA, "node:2")
    driver.settle()
    assert driver.log == []
    assert "past an entry effect" in driver.table.director.refusal.reason


def test_a_route_halts_with_a_reason_when_the_network_changes_underfoot():
    driver = seated(calm(nodes={"1,0": {"card": "Gyroscope Loft", "repaired": True}}))
    driver.drag(ADA, "node:2")
    driver.settle()
    driver.click("turn:1:nexus:1")
    driver.settle()
    assert driver.log[0] == "move 1,0" and "move 2,0" not in driver.log
    assert driver.table.director.refusal.rule == "L6"


def test_a_route_goes_on_after_a_choice_on_the_way():
    driver = seated(calm(nodes={"1,0": "Coolant Lagoon"}))
    driver.drag(ADA, "node:2")
    driver.settle()
    driver.click(CUBE)
    driver.settle()
    assert driver.log == ["move 1,0", "focus Ada awareness", "move 2,0"]


def test_routes_that_differ_in_effect_are_asked_about():
    forks = {
        "0,0": {"data": [["nw", "ne", "sw"]], "plasma": [["se"]]},
        "1,0": {"data": [["nw", "sw"]], "plasma": [["ne", "se"]]},
        "0,1": {"data": [["nw", "ne"]], "plasma": [["sw", "se"]]},
    }
    driver = seated(calm(nodes={"1,0": "Morality Codex"}, nexus=forks))
    driver.drag(ADA, "node:4")
    assert driver.log == []
    driver.click("menu:move 0,1; move 1,1")
    assert driver.log == ["move 0,1", "move 1,1"]


def test_the_next_gesture_stops_a_move_unless_it_is_refused():
    driver = seated()
    driver.drag(ADA, "node:1")
    driver.settle()
    driver.drag(CUBE, "slot:support")
    assert driver.log == ["move 1,0"]
    driver.settle()
    driver.drag(CUBE, REST)
    assert driver.log == ["move 1,0", "stop", "rest awareness"]


def test_a_throw_at_a_legal_node_counts_like_a_drop():
    driver = seated()
    driver.fling(ADA, driver.spot("node:1"), speed=800)
    assert driver.table.stage.space.thrown
    driver.settle()
    assert driver.log == ["move 1,0"] and driver.at_rest()


def test_an_unclear_throw_goes_home():
    driver = seated()
    driver.fling(ADA, driver.spot("node:6"))
    driver.settle()
    assert driver.log == [] and driver.at_rest()


def test_a_thrown_die_runs_the_program_on_the_dealers_number():
    driver = seated(calm(rolls=[3]))
    driver.fling("die", driver.spot("node:4"))
    driver.settle()
    assert driver.log == ["run"] and driver.state.roll == 3 and driver.at_rest()


def test_no_fling_loses_a_piece_or_changes_the_state_even_with_a_stalled_frame():
    driver, chance, nudged = seated(), random.Random(1), set()
    before, area = driver.state, driver.app.view.area.inflate(120, 120)
    for _ in range(25):
        piece = chance.choice(["nexus:0", "nexus:3", "node:4", "tile:1", "explorer:1"])
        driver.fling(
            piece, (chance.uniform(0, 1280), chance.uniform(0, 680)), chance.uniform(900, 3000)
        )
        while (stage := driver.table.stage).space.thrown:
            assert area.collidepoint(stage.pose(stage.items[piece]).centre)
            nudged |= stage.space.away.keys() - stage.aloft()
            driver.frame(chance.choice([0.016, 0.05, 5.0]))
        driver.key("home")
        driver.settle()
        assert driver.state is before and driver.at_rest()
    assert nudged


def test_undo_or_save_in_mid_flight_leaves_a_whole_game():
    driver = seated()
    driver.fling(ADA, driver.spot("node:1"), speed=800)
    assert saves.read(last_game()).state.node_of(0).at == (1, 0)
    driver.key("z")
    driver.settle()
    assert driver.log == [] and driver.at_rest()


@pytest.mark.parametrize("how", ["corner", "handle", "wheel", "keys", "held"])
def test_each_way_of_turning_a_nexus_answers_which_and_which_way(how):
    driver = wobbling()
    box = driver.table.box_of(driver.table.item("nexus:3"))
    if how == "corner":
        arm = Vector2(box.w * 0.35, 0)
        driver.stroke(*(box.center + arm.rotate(angle) for angle in range(0, 100, 20)))
    elif how == "handle":
        driver.click("turn:1:nexus:3")
    elif how == "held":
        driver.press(box.center)
        driver.move(Vector2(box.center) + (9, 0))
        driver.key("e")
        driver.frame(0.1)
        driver.release(Vector2(box.center) + (9, 0))
    else:
        driver.click("nexus:3")
        for _ in range(4 if how == "wheel" else 0):
            driver.wheel(-0.25)
        driver.key(*(["e"] if how == "keys" else []), "enter")
    driver.settle()
    assert driver.log == ["run", "turn 1,1 clockwise"] and driver.at_rest()


def test_a_half_turn_is_refused():
    driver = wobbling()
    driver.click("nexus:3")
    driver.key("e", "e", "enter")
    driver.settle()
    assert "one quarter" in driver.table.director.refusal.reason and driver.at_rest()


def test_f_flips_a_held_card_and_letting_go_commits():
    driver = seated(calm(**trial("flip a nexus")).do("try energy"))
    start = Vector2(driver.spot("nexus:3"))
    driver.press(start)
    driver.move(start + (10, 0))
    driver.key("f")
    assert driver.log == ["try energy"]
    driver.frame(0.1)
    driver.release(start + (10, 0))
    assert driver.log == ["try energy", "flip 1,1"]


def test_a_drag_has_a_click_form_from_either_end_and_a_keyboard_form():
    driver = seated()
    driver.click(CUBE)
    driver.click(REST)
    driver.settle()
    driver.click("slot:charge")
    driver.click("menu:charge wonder")
    driver.settle()
    driver.key("m", "enter")
    assert driver.log == ["rest awareness", "charge wonder", "move 1,0"]


def test_a_click_skips_an_animation_and_is_not_lost():
    driver = seated()
    driver.drag(CUBE, REST)
    assert driver.table.director.is_playing
    driver.drag("cube:0:1", "slot:charge")
    assert driver.log == ["rest awareness", "charge wonder"]


def test_picking_follows_the_turned_outline_and_takes_the_top_piece():
    turned = Pose(0, 0, 100, 100, 45)
    assert turned.contains((0, 65)) and not turned.contains((45, 45))
    table = seated().table
    nexus = table.box_of(table.item("nexus:3"))
    corner = (nexus.left + 8, nexus.top + 8)
    assert [item.id for item in table.stage.under(corner)] == ["nexus:3", "node:4"]


@pytest.mark.parametrize("steps", [-5, 0, 4])
def test_the_held_point_stays_under_the_pointer_at_any_zoom(steps):
    driver = seated()
    driver.move(driver.spot("node:4"))
    driver.wheel(steps)
    stage, grip = driver.table.stage, Vector2(driver.spot("node:4")) + (6, 9)
    held = stage.home(stage.items["node:4"]).local(grip)
    driver.press(grip)
    for step in range(1, 8):
        driver.move(point := grip + (step * 30, step * -11))
        assert stage.pose(stage.items["node:4"]).local(point).distance_to(held) < 1.5
    assert stage.pose(stage.items["node:4"]).angle


def test_a_two_pixel_wobble_is_a_click():
    driver = seated()
    start = Vector2(driver.spot(CUBE))
    driver.stroke(start, start + (2, 2))
    assert driver.table.selection.selected == CUBE and not driver.table.stage.lifted


@pytest.mark.parametrize("what", ["focus", "escape", "resize", "dialog"])
def test_an_interrupted_drag_goes_home_with_no_action(what):
    driver = seated()
    driver.press(driver.spot(CUBE))
    driver.move(target := driver.spot(REST))
    if what in ("escape", "dialog"):
        driver.key("escape" if what == "escape" else "f1")
    else:
        driver.post(pygame.WINDOWFOCUSLOST if what == "focus" else pygame.WINDOWSIZECHANGED)
    driver.frame(0.1)
    driver.release(target)
    del driver.app.screens[1:]
    driver.settle()
    assert driver.log == [] and driver.at_rest()


def test_the_wheel_zooms_at_the_pointer_in_fractions_and_home_fits():
    driver = seated()
    camera, fitted = driver.table.stage.camera, driver.table.stage.camera.zoom
    driver.move(driver.spot("node:0"))
    under = camera.to_felt(driver.app.pointer)
    driver.wheel(0.1)
    assert fitted < camera.zoom < fitted * 1.03
    assert camera.to_felt(driver.app.pointer).distance_to(under) < 1e-4
    driver.key("home")
    driver.settle()
    assert camera.zoom == fitted


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(ord("&"), pygame.KSCAN_1), (ord("ь"), pygame.KSCAN_M), (ord("m"), pygame.KSCAN_SEMICOLON)],
    ids=["AZERTY digit", "Cyrillic letter", "AZERTY letter"],
)
def test_shortcuts_work_on_other_layouts(key, scancode):
    driver = seated()
    driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    driver.frame()
    assert driver.table.selection.selected == (CUBE if scancode == pygame.KSCAN_1 else ADA)


def test_nothing_shown_or_previewed_depends_on_a_hidden_card():
    pictures = []
    for card in ("Morality Codex", "Memory Repository"):
        driver = seated(calm(nodes={"1,0": {"card": card, "revealed": False}}))
        driver.click(ADA)
        driver.move(driver.spot("node:1"))
        assert driver.table.message().label == "The node is revealed, and what follows is unknown."
        pictures.append(pygame.image.tobytes(driver.app.surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_refused_free_action_is_listed_and_gives_its_reason():
    driver = seated(calm(nodes={"0,0": {"opportunity": "Power Leak"}}))
    driver.click("slot:power-leak")
    driver.click("menu:Ada forfeits power-leak")
    assert driver.table.director.refusal.rule == "L9" and driver.log == []
