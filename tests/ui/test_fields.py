"""Typing in a field."""

import pygame
import pytest

from game.ui.destinations import ToTitle
from game.ui.kit.sheets import NameSheet
from tests.ui.driver import Driver


class Naming(Driver):
    def __init__(self, offered="", most=20):
        super().__init__()
        self.app.go(ToTitle())
        self.app.open(NameSheet(self.app, "Name it", offered, most, "Save", print))
        self.frame()
        self.field = self.app.top.fields["name"]

    def press_keys(self, names):
        mods = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}
        for name in names.split():
            *held, key = name.split("+")
            self.key(key, mod=sum(mods[each] for each in held))


@pytest.mark.parametrize(
    ("typed", "keys", "then"),
    [
        ("abd", "left", "abXd"),
        ("abd", "home", "Xabd"),
        ("abd", "home delete end", "bdX"),
        ("abd", "shift+left shift+left", "aX"),
        ("abd", "shift+home right", "abdX"),
        ("one two", "ctrl+left", "one Xtwo"),
        ("one two", "ctrl+backspace", "one X"),
        ("one two", "ctrl+a", "X"),
        ("one two", "ctrl+shift+left ctrl+x home ctrl+v", "twoXone "),
        ("one", "ctrl+a ctrl+c end ctrl+v", "oneoneX"),
        ("Zoe\u0308", "left", "ZoXe\u0308"),
    ],
)
def test_keys_move_select_and_use_the_clipboard(typed, keys, then):
    driver = Naming()
    driver.type(typed)
    driver.press_keys(keys)
    driver.type("X")
    assert (driver.field.words, driver.app.top.focus) == (then, "name")


def test_typing_replaces_the_offered_name_unless_the_caret_is_moved_first():
    replaced, amended = Naming("Old"), Naming("Old")
    amended.key("end")
    for driver in (replaced, amended):
        driver.type("er")
    assert (replaced.field.words, amended.field.words) == ("er", "Older")


def test_a_paste_is_one_line_and_stops_at_the_limit_without_losing_what_follows():
    driver = Naming("end", most=10)
    pygame.scrap.put_text("a\tb\r\nc\x07defghijk\n")
    driver.press_keys("home ctrl+v")
    assert driver.field.words == "a b cdeend"


def test_the_mouse_places_the_caret_and_drags_a_selection():
    driver = Naming("abc")
    box = driver.app.top.item("name").box
    driver.stroke((box.x + 4, box.centery))
    driver.type("1")
    assert driver.field.words == "1abc"
    driver.stroke(box.center, (box.x + 17, box.centery))
    driver.type("2")
    assert driver.field.words == "12"


def test_a_composition_shows_until_the_input_method_commits_it():
    driver = Naming()
    driver.post(pygame.TEXTEDITING, text="にほ", start=2, length=0)
    driver.frame()
    assert "にほ" in driver.texts() and driver.field.words == ""
    driver.type("日本")
    assert "日本" in driver.texts() and driver.field.words == "日本"
