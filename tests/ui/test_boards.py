"""What the columns, the reading place and the last events say, in a still picture."""

from collections import defaultdict

import pytest
from pygame import FRect

from game.content.library import load_level
from game.controller.next_trigger import next_trigger
from game.framework import events, pieces, task
from game.framework.spaces import barred, in_play, usable
from game.ui.art import run_in
from game.ui.art.run_in import Tick
from game.ui.kit import marks
from game.ui.layout.components import triggers
from game.ui.layout.components.notes import on_timeline
from game.ui.layout.regions import Regions
from game.ui.layout.strips import Strip, Strips
from tests.replays import recorded
from tests.support import calm
from tests.ui import crowded, legibility, steadiness, sweep
from tests.ui.driver import Driver

SIZE = (1280, 720)


def reaching(name, objective):
    """A recorded game, at the first start of a turn at which this objective is open."""
    game, actions = recorded.opening(name)
    for action in actions:
        game.do(action)
        is_open = game.state.task.open and task.current(game.state).name == objective
        if is_open and game.state.turn.number and not any(game.state.turn.cubes):
            return game
    raise AssertionError(objective)


def words_of(game, size=SIZE, scale=100):
    said = defaultdict(str)
    for each in legibility.table_texts(legibility.table_of(game, size, scale)):
        said[each.of] = f"{said[each.of]} {each.block.text}".strip()
    return said


@pytest.mark.parametrize(
    ("name", "objective", "slot", "needs"),
    [
        ("luna-c", "Talking It Through", "coax", "Only one charge on each node"),
        ("luna-b-2", "Learn It by Heart", "memorize", "2 explorers on your node Spend 4 data"),
        ("pinned-strannos-c", "The Message", "pry", "at Metallic Forest 2 explorers on your node"),
    ],
)
def test_every_action_that_can_be_taken_is_printed_whole(name, objective, slot, needs):
    game = reaching(name, objective)
    said = words_of(game)
    assert needs in said[pieces.slot(slot)]
    for placed in usable(game.state):
        if placed.home in ("dashboard", "shared"):
            assert placed.space.text() in said[pieces.slot(placed.space.id)]


def ticks_of(game):
    items = Driver(game, SIZE).table.items
    faces = ((item.id, item.look.args[-1]) for item in items if item.id.startswith("slot:"))
    return {pieces.key(slot): list(face.form.ticks) for slot, face in faces}


def test_a_well_says_why_it_is_closed_which_needs_are_met_and_when_it_would_be_idle():
    ticks = ticks_of(game := sweep.game_at("pinned-luna-b", 91, 2))
    assert ticks["investigate"] == [("Already investigated", "unmet")]
    assert ticks["remind"] == [("Not enough data", "unmet")]
    assert ticks["unravel"] == ticks["unearth"] == [("No materials to take", "idle")]
    assert ticks["charge"] == []
    assert "Already investigated" in words_of(game)[pieces.slot("investigate")]
    linked = ticks_of(sweep.game_at("pinned-luna-c", 21, 2))["analyze"]
    assert linked == [("No data to take", "idle")]
    coax = ticks_of(sweep.game_at("pinned-luna-c", 266, 2))["coax"]
    assert coax == [("3 data on your node", "unmet"), ("2 materials on your node", "met")]


@pytest.mark.parametrize("name", ["luna-b-2", "strannos-c"])
def test_a_tick_is_unmet_only_on_a_closed_well_and_idle_only_if_nothing_is_taken(name):
    idle = 0
    for steps in sweep.steps_by_turn(name)[1::3]:
        game = sweep.game_at(name, steps[0], 2)
        ticks, state = ticks_of(game), game.state
        for placed in in_play(state, state.turn.seat):
            kinds, refusal = (
                {tick.kind for tick in ticks.get(placed.space.id, ())},
                barred(state, placed),
            )
            if placed.home in ("shared", "objective", "opportunity"):
                assert ("unmet" in kinds) == bool(refusal)
            if "idle" in kinds and placed.options[0] in game.prompt.options:
                idle += 1
                told = game.branch().do(placed.options[0].action).events
                assert events.TAKEN not in [event.type for event in told]
    assert idle


def test_an_objective_says_who_bears_its_cost_and_how_many_follow():
    said = words_of(reaching("pinned-luna-b-2", "Learn It by Heart"))[pieces.OBJECTIVE]
    assert "Whoever completes it loses 6 endurance." in said and "1 MORE FOLLOWS" in said
    assert "Hang Up" not in said


def test_the_objectives_to_come_are_a_range_where_the_ways_differ_in_length():
    document = crowded.document("luna")
    names = ["Start", "Long Way", "End"]
    document["objective"] = [{"name": name, "goals": ["crew aboard"]} for name in names]
    document["objective"][0]["next"] = names[1:]
    box = crowded.level_from_document(document, "fork", "fork").box
    assert [task.still_to_come(box, n) for n in range(3)] == [(1, 2), (1, 1), (0, 0)]
    assert task.still_to_come(load_level("luna/b").box, 0) == (3, 3)


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_crewmates_cards_and_every_trigger_are_named(planet):
    game = crowded.game(planet, 2)
    said, state = words_of(game), game.state
    for mate in state.explorers[1:]:
        cards = [held.card for held in mate.distress] + [each.name for each in mate.discoveries]
        assert all(name in said[f"holdings:{mate.seat}"] for name in (*cards, *mate.breakthroughs))
    assert all(trigger.name in said["next-trigger"] for trigger in state.triggers)


def test_strips_that_lack_room_lose_the_rules_that_are_not_needed_first():
    rule = "Spend 2 power. Clear the Rust from a node within 1 node of yours. Gain 1 material."
    strips = Strips((Strip("A", rule), Strip("B", rule, False), Strip("C", rule, False)), 340, 1)
    bare, needed, whole, *_ = strips.heights()
    shown = [
        [bool(c.words) for c in strips.cells(FRect(0, 0, 340, h))] for h in (bare, needed, whole)
    ]
    assert shown == [[False] * 3, [True, False, False], [True] * 3]


def test_what_is_pointed_at_shows_at_once_clear_of_the_planet_and_the_boards():
    driver = Driver(crowded.game("luna", 2), SIZE)
    table, view = driver.table, driver.app.view
    regions = table.regions()
    for item in [each for each in table.items if each.id.startswith(("slot:", "tile:", "card:"))]:
        driver.move(table.box_of(item).center)
        assert [sprite.visible for sprite in table.bubble()] == [view.rect_of(regions.reading)]
    assert regions.reading.collidelist([regions.left, regions.felt, regions.right]) < 0


def test_pointing_at_a_recent_event_lights_its_pieces():
    driver = Driver(reaching("luna-c", "Picking Up the Pieces"), SIZE, reduced_motion=True)
    driver.perform("charge wonder")
    newest = driver.table.item("recent:0")
    assert newest.detail.body == "The crew gains 1 power."
    assert driver.table.guidance.lit(newest, [], False)[pieces.stock("power")] == marks.CAUSE


@pytest.mark.parametrize("zoom", [1.25, 1.6])
def test_large_text_takes_no_room_from_the_planet(zoom):
    area = FRect((0, 0), SIZE)
    assert Regions.of(area, zoom).felt.size == Regions.of(area).felt.size


def test_a_question_is_28_pixels_tall_on_a_television():
    texts = legibility.table_texts(legibility.table_of(crowded.game("luna"), (1920, 1080), 200))
    assert min(each.block.px for each in texts if each.of in ("prompt", "status")) >= 28


def test_large_text_keeps_the_rules_that_the_felt_has_no_room_for():
    game = crowded.game("strannos", 4)
    usual = legibility.table_of(game, SIZE).tree["reading"].look.args[0]
    of_places = [note for note in usual if not note.id.startswith("note:card:")]
    said = [line for note in of_places for line in note.words.splitlines()]
    # Large text has no reading place, so the same words are on the Nodes page.
    table = legibility.table_of(game, SIZE, 200)
    texts = (text for _ in sweep.each_page(table) for text in legibility.table_texts(table))
    large = " ".join(text.block.text for text in texts if text.of.startswith("nearby:"))
    assert "Angle Magnetism" in " ".join(said) and "Crossing west" in " ".join(said)
    assert [line for line in said if line not in large] == []


def test_a_breakthrough_that_cannot_be_afforded_says_so():
    held = {"breakthroughs": ["Over Here"]}
    poor, rich = (words_of(calm(ada=held, stock={"power": n}).controller) for n in (0, 1))
    assert "Not enough power" in poor[pieces.card("Over Here")]
    assert "Not enough" not in rich[pieces.card("Over Here")]


@pytest.mark.parametrize("name", ["pinned-luna-b", "pinned-luna-b-3", "pinned-strannos-c"])
def test_no_well_moves_within_a_turn_unless_a_card_comes_or_goes(name):
    found = [c for c in steadiness.changes(name, SIZE, slice(20, 75)) if c.cause == "words"]
    assert len(found) > 30
    assert [each for each in found if each.moved] == []


def test_a_board_gives_up_no_more_room_than_a_new_card_needs():
    found = {c.step: c for c in steadiness.changes("pinned-strannos-c-3", SIZE, slice(20, 50))}
    assert found[46].cause == "card" and 0 < max(found[46].moved.values()) < 15


def test_strips_keep_their_places_whatever_is_said_of_them():
    rule = "Spend 2 power. Clear the Rust."
    plain = Strips(tuple(Strip(name, rule) for name in "ABCD"), 340, 1)
    closed = Strip("B", rule, False, remarks=(Tick("No build site here"),))
    said = plain._replace(strips=(plain.strips[0], closed, *plain.strips[2:]))
    area = FRect(0, 0, 340, plain.heights()[2])
    assert [cell.box for cell in said.cells(area)] == [cell.box for cell in plain.cells(area)]
    assert said.cells(area)[1].form.ticks == closed.remarks


def test_the_next_triggers_rule_is_written_if_it_fits_without_the_later_triggers():
    game = reaching("luna-b", "Directory Enquiries")
    scene, rule = (
        Driver(game).table.scene(),
        game.box.triggers[next_trigger(game.state).name].text(),
    )
    short, ruled, _ = triggers.heights(scene, 360)
    said = {
        height: on_timeline(triggers.items(scene, FRect(0, 0, 360, height)))
        for height in (short, ruled - run_in.LINE, ruled)
    }
    assert [rule in words for words in said.values()] == [False, True, True]
    assert ["Lap ends" in words for words in said.values()][1:] == [False, True]


def test_rules_that_the_columns_have_no_room_for_go_to_the_reading_place():
    table = legibility.table_of(crowded.game("luna", 0), (1280, 680))
    state, said = table.game.state, table.tree["reading"].text
    assert any(state.box.breakthroughs[name].text() in said for name in state.active.breakthroughs)
    assert state.box.triggers[next_trigger(state).name].text() in said
