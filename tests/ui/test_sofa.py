"""Play on a television: by gamepad, and in large text."""

import random
from datetime import date

import pygame
import pytest

from game.bot.playout import planning_player
from game.storage.past_games import record_game
from game.ui.destinations import ToTitle
from game.ui.kit import marks, text
from game.ui.kit.dialog import Message
from game.ui.screens.ending import EndingScreen
from game.ui.screens.fork import ForkSheet
from game.ui.table.input import strokes
from game.ui.table.input.menus import menu_id
from tests.storage.test_past_games import lost
from tests.support import calm, field
from tests.ui import crowded, sweep
from tests.ui.driver import Driver
from tests.ui.virtual_pad import VirtualPad

TV = (1920, 1080)


@pytest.fixture
def plug_in():
    pads = []

    def plug(driver):
        driver.app.input.gamepads.start()
        pads.append(VirtualPad(driver))
        return pads[-1]

    yield plug
    pygame._sdl2.controller.quit()
    pygame.joystick.quit()


def choose(driver, pad, wanted):
    """The shoulder buttons, and then A."""
    screen = driver.app.top
    stops = screen.tab_stops()
    ids = [item.id for item in stops]
    goal = wanted if wanted in ids else next(item.id for item in stops if wanted in item.names)
    back = (
        screen.focus in ids
        and (ids.index(screen.focus) - ids.index(goal)) % len(ids) < len(ids) / 2
    )
    for _ in ids:
        if screen.focus != goal:
            pad.press("LEFTSHOULDER" if back else "RIGHTSHOULDER")
    pad.press("A")


def take(driver, pad, action):
    table, before = driver.table, driver.state
    if isinstance(driver.app.top, ForkSheet):
        ways = [option.action for option in table.game.prompt.options]
        choose(driver, pad, f"take:{ways.index(action)}")
        return
    intent = driver.intent(action)
    if (seat := strokes.dashboard_for(before, intent)) not in (None, table.selection.viewed):
        choose(driver, pad, f"crew:{seat}")
    for piece in filter(None, (intent.piece or f"say:{action.spelling}", intent.onto)):
        if driver.state is before and not (table.selection.menu and table.item(menu_id(intent))):
            if table.selection.menu:
                pad.press("B")
            choose(driver, pad, piece)
    if driver.state is before:
        choose(driver, pad, menu_id(intent))


def test_a_hot_seat_game_plays_from_the_title_to_its_ending_with_two_pads(plug_in, monkeypatch):
    monkeypatch.setattr("game.controller.setup.fresh_seed", lambda: 1)
    driver = Driver(reduced_motion=True, speed=400)
    driver.app.go(ToTitle())
    pads = [plug_in(driver)]
    pads[0].press("DPAD_DOWN", "A")
    for item in ("planet:strannos", "mode:True", "choice:Start", "choice:Begin"):
        choose(driver, pads[0], item)
    game = driver.table.game
    plan = planning_player(game.level, 1)
    while not isinstance(driver.app.top, EndingScreen):
        if game.state.turn.number == 2 and not pads[1:]:
            pads.append(plug_in(driver))
        pad = pads[game.state.turn.seat % len(pads)]
        if isinstance(driver.app.top, Message):
            pad.press("A")
        elif game.prompt:
            assert driver.app.top.sync().get(driver.app.top.focus)
            take(driver, pad, plan(game))
        driver.app.advance(0.1)
        while driver.app.top is driver.table and driver.table.director.is_playing:
            driver.app.advance(1)
        driver.app.advance(0.1)
    assert game.setup.hot_seat and game.state.turn.number > 5 and not driver.gestures


def test_a_pad_reaches_the_calendar_the_statistics_and_the_challenges(plug_in):
    record_game(lost())
    driver = Driver(scale=200)
    driver.app.go(ToTitle())
    pad = plug_in(driver)
    choose(driver, pad, "choice:Daily and new tasks")
    choose(driver, pad, "left")
    assert driver.app.top.day < date.today()
    pad.press("B")
    for item in ("choice:Statistics", "tab:games"):
        choose(driver, pad, item)
    assert any(item.id.startswith("game:") for item in driver.app.top.tab_stops())
    pad.press("B")
    for item in ("choice:New game", "challenges", "challenge:Bad Sectors", "choice:Done", "fair"):
        choose(driver, pad, item)
    choose(driver, pad, "choice:Start")
    assert driver.table.game.setup.challenges == ("Bad Sectors",) and driver.table.game.is_fair


def test_triggers_turn_a_card_and_the_buttons_are_shown(plug_in):
    driver = Driver(field("turn your node a quarter either way").do("try wonder").controller)
    pad = plug_in(driver)
    pad.push("LEFTX", 0.3, 0)
    assert not driver.app.by_pad
    pad.push("LEFTX", 0.9, 0.5, 0.9, 0)
    driver.table.focus = "node:0"
    assert ("e", "Turn") in driver.table.pad_prompts()[0]
    assert driver.table.about(driver.table.item("tool:undo")).body == "Button: Back"
    driver.frame()
    strip = pygame.Rect(0, 0, 400, 24).move_to(midtop=driver.table.pad_prompts()[1])
    with_legend = pygame.image.tobytes(driver.app.surface.subsurface(strip), "RGB")
    pad.push("TRIGGERRIGHT", 1, -1)
    pad.press("A")
    driver.settle()
    assert driver.state.nodes[0].turned == 1
    driver.move((640, 600))
    assert with_legend != pygame.image.tobytes(driver.app.surface.subsurface(strip), "RGB")


def test_a_pad_that_is_pulled_out_while_held_stops_pressing(plug_in):
    driver = Driver(calm().controller)
    pad = plug_in(driver)
    pad.push("LEFTY", 1)
    pad.unplug()
    focus = driver.table.focus
    for _ in range(5):
        driver.frame(0.5)
    assert driver.table.focus == focus and any("unplugged" in n for n in driver.app.notices.showing)


def test_each_scale_is_larger_than_the_last_at_1080p():
    views = [Driver(size=TV, scale=scale).app.view for scale in (100, 125, 150, 175, 200)]
    sizes = [view.scale * view.text_zoom for view in views]
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_all_that_a_decision_needs_is_28_pixels_high_and_whole(planet, monkeypatch):
    sizes, draw = [], text.draw_line

    def measured(surface, line, x, middle, style, scale, colour):
        sizes.append(style.size * scale)
        draw(surface, line, x, middle, style, scale, colour)

    monkeypatch.setattr(text, "draw_line", measured)
    driver = Driver(crowded.game(planet, 2), TV, scale=200, reduced_motion=True)
    table, view, chance = driver.table, driver.app.view, random.Random(1)
    game, least, read = table.game, [], set()

    def paint(make):
        sizes.clear()
        view.images._kept.clear()
        view.images._alive.clear()
        make()
        least.append(min(sizes, default=99))

    for _ in range(25):
        words = ("prompt", "status", "say:", "supply:", "suggested", "abilities")
        for item in table.items:
            if (
                item.id.startswith(words)
                and item.id != "say:end"
                and item.box.x > 300
                and item.box.right < 980
            ):
                paint(lambda item=item: view.show(item.look, item.box))
            elif (
                item.touchable and item.look and (about := table.about(item)) and about not in read
            ):
                read.add(about)
                paint(lambda about=about, item=item: marks.bubble(view, about, item.box))
        table.director.rewind(lambda: game.do(chance.choice(game.prompt.answers.options).action))
    driver.app.open(message := Message(driver.app, "A question", "Its words. " * 20))
    paint(message.sprites)
    assert len(read) > 60 and min(least) >= 28 and not view.images.clipped


def test_a_pad_sets_a_cube_on_a_board_that_was_folded_away(plug_in):
    driver = Driver(sweep.game_at("pinned-luna-c", 16, 2), scale=200, reduced_motion=True)
    table, pad = driver.table, plug_in(driver)
    driver.click("tab:Goal")
    assert not table.item("slot:rest")
    for wanted in (f"cube:{driver.state.turn.seat}:0", "slot:rest"):
        for _ in range(40):
            if table.focus != wanted:
                pad.press("RIGHTSHOULDER")
        pad.press("A")
    assert driver.state.turn.cubes[0] == "rest"
