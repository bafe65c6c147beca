"""The menus and dialogs, from the title screen to the ending."""

import pygame
import pytest
from msgspec.structs import replace

from game.storage.autosave_files import last_game
from game.ui.destinations import ToNewGame
from game.ui.features.play.game import GameInPlay
from game.ui.kit.dialog import Message
from game.ui.screens.ending import EndingScreen
from game.ui.screens.title import TitleScreen
from tests.support import calm
from tests.ui.driver import Driver, feature


def title():
    driver = Driver()
    driver.app.show(TitleScreen(driver.app))
    driver.frame()
    return driver


def test_in_large_text_the_bubble_of_a_bad_entry_says_what_is_wrong():
    driver = Driver(scale=200)
    driver.app.go(ToNewGame())
    driver.click("field:seed")
    driver.type("12x")
    driver.key("enter")
    screen = driver.app.top
    assert "whole number" in screen.about(screen.item("field:seed")).body


def test_a_new_game_takes_every_choice_on_the_form():
    driver = title()
    for item in ("choice:New game", "mode:True", "crew:3", "difficulty:harrowing", "field:0"):
        driver.click(item)
    driver.key(*["backspace"] * 3)
    driver.type("Ζωή Жук")
    driver.click("field:seed")
    driver.type("42")
    driver.click("choice:Start")
    setup = driver.table.game.setup
    assert (setup.names, setup.seed) == (("Ζωή Жук", "Kofi", "Mei"), 42)
    assert setup.hot_seat and setup.difficulty == "harrowing"
    assert driver.table.game.level.story in driver.texts()
    driver.click("choice:Begin")
    assert driver.table.selection.intents.kind == "trait"
    assert not driver.app.view.images.clipped


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("field:1", "ada", "name of their own"),
        ("field:1", " ", "name"),
        ("field:seed", "x", "seed"),
    ],
)
def test_a_bad_entry_is_explained_and_nothing_typed_is_lost(field, typed, cause):
    driver = title()
    driver.click("choice:New game")
    driver.click(field)
    driver.key(*["backspace"] * 4)
    driver.type(typed)
    driver.click("choice:Start")
    assert cause in driver.app.top.problem and driver.app.top.form.fields[field].words == typed


def test_continue_opens_the_last_game_with_its_undo():
    assert title().app.top.item("choice:Continue") is None
    Driver(calm().controller).perform("rest energy")
    driver = title()
    driver.click("choice:Continue")
    assert driver.log == ["rest energy"]
    driver.click("tool:undo")
    assert driver.state.time == 1


def test_a_damaged_last_game_is_explained():
    Driver(calm().controller).perform("rest energy")
    last_game().write_text("{")
    driver = title()
    driver.click("choice:Continue")
    assert any("damaged" in text for text in driver.texts())


def end_a_turn(hot_seat):
    played = calm().do("rest energy", "charge wonder", "unearth awareness", "run")
    played.controller.setup = replace(played.controller.setup, hot_seat=hot_seat)
    driver = Driver(played.controller)
    driver.click("say:end")
    assert driver.state.turn.seat == 0, "a move is unused, so it asks"
    driver.click("menu:end")
    driver.settle()
    return driver


def test_hot_seat_hands_over_with_no_dialog_and_asks_before_undoing_into_another_turn():
    driver = end_a_turn(hot_seat=True)
    assert driver.app.top is driver.table and driver.state.turn.seat == 1
    driver.click("tool:undo")
    assert isinstance(driver.app.top, Message) and driver.state.turn.seat == 1
    driver.click("choice:Undo")
    assert driver.state.turn.seat == 0


def test_solo_has_no_hand_over_and_never_nags():
    driver = end_a_turn(hot_seat=False)
    driver.click("tool:undo")
    assert feature(driver.app.top, GameInPlay) and driver.state.turn.seat == 0


def test_a_loss_ends_on_the_ending_screen_which_can_deal_the_same_seed():
    played = calm(seed=9, time=6, ada={"endurance": 1}, kofi={"endurance": 1})
    driver = Driver(played.controller)
    driver.perform("rest energy")
    assert isinstance(driver.app.top, EndingScreen) and "You did not survive" in driver.texts()
    driver.click("choice:Same seed")
    assert driver.state.result is None and driver.table.game.setup.seed == 9


def test_the_journal_lists_what_happened_with_its_rule():
    driver = Driver(calm().do("rest energy").controller)
    driver.click("tool:journal")
    driver.click(next(i.id for i in driver.app.top.items if "Time moves to 2." in str(i.look)))
    assert driver.app.top.rule.id == "F7"


def test_redrawing_only_what_changed_gives_the_same_picture_as_redrawing_all():
    driver = Driver(calm().controller, reduced_motion=True)
    driver.perform("move 1,0")
    driver.fling("nexus:3", (0, 0))
    driver.frame()
    patched = pygame.image.tobytes(driver.app.surface, "RGB")
    driver.app.surface.fill("red")
    driver.app.input.handle(pygame.Event(pygame.WINDOWEXPOSED))
    driver.app.draw()
    assert pygame.image.tobytes(driver.app.surface, "RGB") == patched


@pytest.mark.parametrize("typed", ["12x", "9" * 20])
def test_a_bad_seed_is_explained_as_it_is_typed_and_deals_no_map(typed):
    driver = Driver()
    driver.app.go(ToNewGame())
    driver.click("field:seed")
    driver.type(typed)
    assert "whole number" in driver.app.top.problem
    assert "The map, in one possible deal" in driver.texts()
    driver.key(*["backspace"] * 2)
    assert not driver.app.top.problem
