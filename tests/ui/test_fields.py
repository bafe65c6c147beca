"""Typing in a field."""

import sys

import pygame
import pytest

from game.ui.destinations import ToTitle
from game.ui.kit.keys import key_label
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
        mods |= {"option": pygame.KMOD_LALT, "cmd": pygame.KMOD_LGUI}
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
def test_keys_move_select_and_use_the_clipboard(typed, keys, then, monkeypatch):
    driver = Naming()
    monkeypatch.setattr(sys, "platform", "linux")
    driver.type(typed)
    driver.press_keys(keys)
    driver.type("X")
    assert (driver.field.words, driver.app.top.focus) == (then, "name")


@pytest.mark.parametrize(
    ("keys", "then"),
    [
        ("option+left", "one Xtwo"),
        ("option+shift+left", "one X"),
        ("option+backspace", "one X"),
        ("cmd+left", "Xone two"),
        ("cmd+left option+right cmd+shift+right", "one X"),
        ("left cmd+backspace", "Xo"),
        ("cmd+a cmd+x cmd+v cmd+v", "one twoone twoX"),
    ],
)
def test_on_a_mac_option_goes_by_words_and_command_to_the_ends(keys, then, monkeypatch):
    driver = Naming()
    monkeypatch.setattr(sys, "platform", "darwin")
    driver.type("one two")
    driver.press_keys(keys)
    driver.type("X")
    assert driver.field.words == then


@pytest.mark.parametrize(
    ("system", "name", "label"),
    [
        ("darwin", "ctrl+s", "Cmd+S"),
        ("darwin", "alt+shift+left", "Option+Shift+Left"),
        ("darwin", "+", "+"),
        ("darwin", "ctrl++", "Cmd++"),
        ("win32", "ctrl+s", "Ctrl+S"),
    ],
)
def test_a_modifier_has_the_name_on_the_keyboard(system, name, label, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert key_label(name) == label


@pytest.mark.parametrize(
    ("system", "mod", "then"),
    [
        pytest.param("linux", 0, "ы", id="no modifier"),
        pytest.param("linux", pygame.KMOD_LCTRL, "Old", id="Ctrl"),
        pytest.param("linux", pygame.KMOD_LALT, "Old", id="Alt"),
        pytest.param("linux", pygame.KMOD_LGUI, "Old", id="Super"),
        pytest.param("linux", pygame.KMOD_RALT, "ы", id="AltGr"),
        pytest.param("win32", pygame.KMOD_LCTRL | pygame.KMOD_RALT, "ы", id="Windows AltGr"),
        pytest.param("win32", pygame.KMOD_LCTRL | pygame.KMOD_LALT, "ы", id="Windows Ctrl+Alt"),
        pytest.param("darwin", pygame.KMOD_LALT, "ы", id="Option"),
        pytest.param("darwin", pygame.KMOD_LGUI, "Old", id="Command"),
    ],
)
def test_a_key_types_unless_its_modifier_makes_it_a_command(system, mod, then, monkeypatch):
    driver = Naming("Old")
    monkeypatch.setattr(sys, "platform", system)
    driver.post(pygame.KEYDOWN, key=ord("ы"), scancode=pygame.KSCAN_S, unicode="ы", mod=mod)
    driver.type("ы")
    assert driver.field.words == then


def test_the_key_that_opens_a_field_types_nothing_however_long_it_is_held():
    driver = Naming("Old")
    sheet = driver.app.top
    driver.app.close(sheet)
    driver.app.top.key = lambda name: driver.app.open(sheet)
    driver.post(pygame.KEYDOWN, key=pygame.K_k, unicode="k")
    for _ in range(3):
        driver.type("k")
    assert (driver.app.top, driver.field.words) == (sheet, "Old")
    driver.post(pygame.KEYUP, key=pygame.K_k, unicode="k")
    driver.type("k")
    assert driver.field.words == "k"


@pytest.mark.parametrize("keys", ["ctrl+c", "ctrl+x", "ctrl+v"])
def test_a_busy_clipboard_says_so_and_loses_no_text(keys, monkeypatch):
    def busy(*text):
        raise pygame.error("Couldn't open clipboard")

    driver = Naming("Old")
    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    driver.press_keys(keys)
    assert driver.field.words == "Old"
    assert driver.app.top.item("name").detail.body == "The clipboard is busy. Try again."
    driver.type("New")
    assert (driver.field.words, driver.app.top.item("name").detail) == ("New", None)


@pytest.mark.parametrize("held", [b"", b"caf\xe9"])
def test_a_paste_with_no_readable_text_keeps_the_selection(held, monkeypatch):
    driver = Naming("Old")
    monkeypatch.setattr(pygame.scrap, "get_text", held.decode)
    driver.press_keys("ctrl+v")
    assert driver.field.words == "Old"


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
