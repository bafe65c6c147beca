"""At a large scale the boards fold onto pages, which come out magnified when they are needed."""

import pygame
import pytest

from game.editor.sources import small_level
from game.framework import pieces
from game.lessons.library import lesson_names
from game.ui.destinations import ToAdjustment, ToLesson, ToReplay, ToSandbox
from game.ui.features.play.game import GameInPlay
from game.ui.kit import gamepads
from game.ui.kit.dialog import Message
from game.ui.screens.fork import ForkSheet
from game.ui.table.input import strokes
from game.ui.table.input.folding import is_tab
from game.ui.table.input.menus import menu_id
from tests.replays import recorded
from tests.support import field
from tests.ui import crowded, legibility, sweep
from tests.ui.driver import Driver

TV = (1920, 1080)
WINDOW = (1280, 720)
"""A window that is laid out as a TV is, and is quicker to draw."""


def large(game=None, **settings):
    return Driver(game, WINDOW, **{"scale": 200, "reduced_motion": True, **settings})


def at_a_turn():
    return large(sweep.game_at("pinned-luna-c", 16, 2))


def tabs(table):
    return [item for item in table.tree.values() if is_tab(item)]


def cube_of(driver):
    return pieces.cube(driver.state.turn.seat, driver.state.turn.cubes.index(""))


def test_nothing_folds_at_the_usual_scale():
    assert not tabs(Driver(crowded.game("luna")).table)


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_every_board_comes_out_whole_and_28_pixels_high_on_a_tv(planet):
    game = crowded.game(planet)
    usual = legibility.table_of(game, TV)
    table, seen = legibility.table_of(game, TV, 200), set()
    for _ in sweep.each_page(table):
        seen |= set(table.tree)
        column = table.regions().left
        for text in legibility.table_texts(table):
            item = table.tree.get(text.of)
            if item and not item.on_felt and column.collidepoint(item.box.center):
                assert text.block.px >= 28, text
    assert {
        item.id
        for item in usual.tree.values()
        if item.touchable and not item.id.startswith("recent:")
    } <= seen


@pytest.mark.parametrize(
    ("name", "step", "page"),
    [
        ("pinned-luna-c", 1, "Choices"),
        ("pinned-luna-c", 16, "Dashboard"),
        ("pinned-luna-c", 60, "Goal"),
        ("pinned-luna-a", 133, "Die"),
        ("pinned-luna-b-2", 85, "Nodes"),
        ("pinned-luna-c-2", 276, "Dashboard"),
    ],
    ids=["pursuit", "cube", "end", "tile", "move", "free-action"],
)
def test_the_page_that_a_decision_needs_comes_out_by_itself(name, step, page):
    assert large(sweep.game_at(name, step, 2)).table.folding.out == page


def test_the_rules_in_reach_come_out_when_the_explorer_is_picked_up():
    driver = at_a_turn()
    driver.click(driver.state.active.piece)
    assert driver.table.folding.out == "Nodes"
    assert driver.table.item("nearby:Morality Codex").text == "Enter: flip the fourth tile."


@pytest.mark.parametrize(("name", "step"), [("pinned-luna-b", 95), ("pinned-strannos-b", 76)])
def test_a_fork_is_whole_and_28_pixels_high_on_a_tv(name, step):
    driver = Driver(None, TV, scale=200)
    driver.app.view.images.keep_lettering()
    GameInPlay(driver.app, sweep.game_at(name, step, 2)).show()
    driver.frame()
    assert isinstance(fork := driver.app.top, ForkSheet)
    assert min(text.block.px for text in legibility.screen_texts(fork)) >= sweep.TV_PX
    assert legibility.screen_faults(fork) == []


def test_a_pads_prompts_lie_between_the_planet_and_the_toolbar():
    driver = at_a_turn()
    table, view = driver.table, driver.app.view
    driver.app.by_pad = driver.app.by_keys = True
    table.refresh()
    driver.frame()
    strip = pygame.Rect(gamepads.legend(view, *table.pad_prompts()).visible)
    tools = [item.box for item in table.items if item.id.startswith("tool:")]
    assert tools and strip.collidelist([*map(view.rect_of, (*tools, table.regions().felt))]) < 0


def test_the_well_that_a_player_aims_at_stays_out_when_they_pick_up_a_cube():
    driver = at_a_turn()
    driver.drag(cube_of(driver), "slot:rest")
    assert "rest" in driver.state.turn.cubes


def test_a_tab_opens_under_a_cube_that_is_carried_over_it():
    driver = at_a_turn()
    table, cube = driver.table, cube_of(driver)
    driver.press(driver.spot(cube))
    driver.move(table.stage.felt.center)
    assert table.folding.out != "Goal"
    folded = {table.tree.named(well).id for well in table.selection.targets}
    assert {name for name in folded if name.startswith("tab:")} <= table.guidance.live() & folded
    for title, well in (("Shared", "slot:charge"), ("Dashboard", "slot:rest")):
        driver.move(driver.spot(f"tab:{title}"))
        assert table.item(well) and table.selection.selected == cube
    driver.move(driver.spot("slot:rest"))
    driver.frame(0.1)
    driver.release(driver.spot("slot:rest"))
    assert "rest" in driver.state.turn.cubes


def test_a_cube_that_has_the_focus_brings_out_wells():
    driver = at_a_turn()
    table, cube = driver.table, cube_of(driver)
    focus_on(driver, cube)
    driver.frame()
    assert table.folding.out in ("Dashboard", "Shared") and not table.selection.selected


def focus_on(driver, piece):
    """Presses Tab until the focus is on the piece itself."""
    table = driver.table
    stops = {item.id for item in table.tab_stops()}
    for _ in range(150):
        item = table.item(table.focus)
        # An explorer's badge answers to their name too, but only the figure can be picked up.
        is_badge = item and item.id != piece and piece.startswith("explorer:") and piece in stops
        if driver.app.by_keys and item and piece in item.names and not (is_tab(item) or is_badge):
            return
        driver.tap("tab")
    raise AssertionError(f"Tab never reaches {piece}")


def by_keys(driver, action):
    table, before, intent = driver.table, driver.state, driver.intent(action)
    seat = strokes.dashboard_for(before, intent)
    stops = [f"crew:{seat}"] * (seat not in (None, table.selection.viewed))
    stops += [intent.piece or f"say:{intent.actions[-1].spelling}", intent.onto, menu_id(intent)]
    for piece in filter(None, stops):
        if driver.state is not before:
            break
        if table.selection.menu and piece != menu_id(intent):
            if table.item(menu_id(intent)):
                continue
            driver.tap("escape")
        focus_on(driver, piece)
        driver.tap("enter")
    driver.settle()


def by_ghost(driver, action):
    table, sent = driver.table, []
    up = table.hand_up
    table.hand_up = lambda point: (up(point), sent.append(table.game.cursor))
    table.ghost.perform(driver.intent(action), pace=8)
    while table.ghost.busy and driver.app.top is table:
        table.tick(0.1)
    del table.hand_up
    driver.settle()
    assert sent[-1] == table.game.cursor


@pytest.mark.parametrize("way", [Driver.perform, by_keys, by_ghost])
@pytest.mark.parametrize("name", ["luna-b", "strannos-b"])
@pytest.mark.parametrize("steps", [20, pytest.param(None, marks=pytest.mark.long)])
def test_a_recorded_game_is_played_on_folded_boards(name, way, steps):
    game, actions = recorded.opening(name)
    driver = large(game, windows="all")
    for action in actions[:steps]:
        # A fork is answered on a sheet of its own.
        (way if driver.app.top is driver.table else Driver.perform)(driver, action)
        while isinstance(driver.app.top, Message):
            driver.click(driver.app.top.tab_stops()[0].id)
            driver.settle()
    assert [entry.action.spelling for entry in game.past[1:]] == actions[:steps]


@pytest.mark.parametrize("step", [16, 17, 60, 171])
def test_the_card_that_is_pointed_at_covers_neither_the_planet_nor_an_answer(step):
    driver = large(sweep.game_at("pinned-luna-c", step, 2))
    table, view, shown = driver.table, driver.app.view, 0
    felt = view.rect_of(table.laid_regions.felt)
    for _ in sweep.each_page(table):
        live = table.guidance.live()
        answers = [i for i in table.items if i.id in live or i.id.startswith("say:")]
        kept = [view.rect_of(i.box) for i in answers if not i.on_felt]
        for item in [each for each in table.items if each.touchable and not is_tab(each)]:
            table.hover = item.id
            table.display.start_dwelling()
            for card in table.bubble():
                shown += 1
                face = pygame.Rect(card.visible).inflate(-32, -32)  # Its shadow is left out.
                assert face.collidelist([felt, *kept]) < 0, item.id
    assert shown > 30


def test_a_lessons_planet_is_no_smaller_at_a_large_scale():
    def felt(scale):
        driver = large(scale=scale)
        driver.app.go(ToLesson(next(iter(lesson_names())), "try"))
        return driver.table.regions().felt

    usual, now = felt(100), felt(200)
    assert now.w >= usual.w and now.h >= usual.h


@pytest.mark.parametrize("size", [TV, (1280, 680)])
def test_answers_that_the_foot_cannot_hold_stay_off_the_planet(size):
    table = legibility.table_of(sweep.game_at("pinned-strannos-b", 92, 2), size, 200)
    assert not table.tree["suggested"].box.colliderect(table.regions().felt)
    assert legibility.table_faults(table) == []


def test_a_presented_table_folds_and_has_no_status_under_its_caption():
    driver = at_a_turn()
    assert tabs(driver.table) and driver.table.item("status")
    driver.key("f5")
    assert tabs(driver.table) and not driver.table.item("status")
    driver.move(driver.spot("slot:rest"))
    driver.frame()
    driver.click("present:pin")
    assert driver.table.item("pinned:0").box.top > driver.table.regions().left.bottom


def test_the_sandboxs_box_stays_out_through_edits_until_a_piece_is_clicked():
    driver = large()
    driver.app.go(ToSandbox(small_level("luna")))
    table, before = driver.table, driver.state.time
    driver.click("set:Time:plus")
    assert driver.state.time == before + 1
    driver.click("tab:Box")
    driver.drag("spare:node:Plain", "space:2,0")
    assert len(driver.state.nodes) == 5 and table.folding.out == "Box"
    driver.drag("node:3", "box")
    assert table.game.problems and table.folding.out == "Box"
    for _ in sweep.each_page(table):
        assert table.item("box") and table.item("choice:Play from here")
    driver.click("explorer:1")
    assert table.item("set:Affinity")


def _by_hand():
    card = {"action": {"Try": {"by_hand": "Move any node one space toward the Scarab."}}}
    return ToAdjustment(field(cards=card).do("try wonder").controller, print, print)


OTHER_TABLES = {
    "sandbox": lambda: ToSandbox(sweep.game_at("pinned-luna-c", 16, 2)),
    "adjustment": _by_hand,
    "replay": lambda: ToReplay(sweep.game_at("pinned-strannos-b", 30, 2)),
}


@pytest.mark.parametrize("name", OTHER_TABLES)
def test_every_other_table_keeps_its_planet_and_is_28_pixels_high_on_a_tv(name):
    def opened(size, scale):
        driver = Driver(None, size, scale=scale, reduced_motion=True)
        driver.app.view.images.keep_lettering()
        driver.app.go(OTHER_TABLES[name]())
        return driver.table

    usual, table = opened(WINDOW, 100).regions().felt, opened(TV, 200)
    felt, seen = table.regions().felt, set()
    assert felt.w >= usual.w and felt.h >= usual.h
    for _ in sweep.each_page(table):
        for text in legibility.screen_texts(table):
            if (item := table.item(text.of)) and not item.on_felt:
                assert text.block.px >= sweep.TV_PX, text
                seen.add(item.id)
    assert seen & {"replay:Branch", "set:Trust"} and ("by-hand:0" in seen) is (name == "adjustment")


def test_the_rules_of_many_nodes_take_a_second_page_rather_than_shrink():
    places = [f"{x},{y}" for y in range(2) for x in range(3)]
    rule = ["gain 1 data", "gain 1 power", "gain 1 materials", "lose 1 data", "lose 1 power"]
    cards = {"node": {f"Node {n}": {"entry": rule * 4} for n in range(1, 6)}}
    nodes = {at: {"card": f"Node {n}"} for n, at in enumerate(places) if n}
    game = field("turn any node by up to a half", nodes=nodes, cards=cards).do("try energy")
    table, large = legibility.table_of(game.controller, TV, 200), set()
    assert [tab.label for tab in table.tree.values() if is_tab(tab)][-2:] == ["Nodes", "More"]
    for _ in sweep.each_page(table):
        large |= {t.of for t in legibility.table_texts(table) if t.block.px >= sweep.TV_PX}
    assert {f"nearby:Node {n}" for n in range(1, 6)} <= large
