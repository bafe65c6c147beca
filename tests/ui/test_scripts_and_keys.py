"""Names in any script, and keys on any keyboard."""

import pygame
import pytest

from game.storage.settings import SETTINGS
from game.ui.destinations import ToKeys, ToRules
from game.ui.kit import fonts, keys, text
from game.ui.kit.palette import INK
from tests.support import calm
from tests.ui.driver import Driver


def pixels(words, family):
    return pygame.image.tobytes(fonts.render(words, family, 20, INK), "RGBA")


@pytest.mark.parametrize("family", [text.BODY.family, text.display(18).family])
@pytest.mark.parametrize(
    "name", ["太郎", "하늘", "さくら", "迷宮", "نور", "טל", "ฟ้า", "मीरा", "Việt", "Жук"]
)
def test_no_letter_of_a_name_is_a_box(name, family):
    box = pixels("\U0001fbf0", family)
    assert box == pixels("\U0001fbf1", family)
    drawn = [pixels(letter, family) for letter in set(name)]
    assert box not in drawn and len(set(drawn)) == len(drawn)


@pytest.mark.parametrize(
    ("words", "left_to_right"),
    [
        ("טל moves.", ["טל", " moves."]),
        ("Ada 1 and نور 2", ["Ada 1 and ", "نور", " 2"]),
        ("שלום עולם!", ["!", "עולם", " ", "שלום"]),
    ],
)
def test_right_to_left_words_are_in_the_order_in_which_they_are_read(words, left_to_right):
    assert [run for _, run in fonts.runs(words, text.BODY.family)] == left_to_right


def test_hebrew_begins_at_the_right_and_arabic_letters_join():
    line, first = (
        pygame.mask.from_surface(fonts.render(w, "Inter-Regular", 40, INK)) for w in ("לו", "ל")
    )
    tallest = max(line.get_bounding_rects(), key=lambda rect: rect.h)
    assert tallest.right > line.get_size()[0] * 0.8 and tallest.h == first.get_bounding_rects()[0].h
    apart = sum(fonts.width(letter, "Inter-Regular", 40) for letter in "سلم")
    assert fonts.width("سلم", "Inter-Regular", 40) < 0.85 * apart


def test_chinese_breaks_between_any_two_letters():
    block = text.wrap("迷宮" * 20, text.BODY, 1, 100)
    assert block.whole and len(block.lines) > 3


@pytest.mark.parametrize(
    ("key", "scancode", "typed", "mod", "name"),
    [
        pytest.param("6", pygame.KSCAN_6, "-", 0, "-", id="AZERTY minus"),
        pytest.param("1", pygame.KSCAN_1, "&", 0, "1", id="AZERTY one"),
        pytest.param("a", pygame.KSCAN_Q, "a", 0, "a", id="AZERTY a"),
        pytest.param("1", pygame.KSCAN_1, "+", pygame.KMOD_LSHIFT, "+", id="Swiss plus"),
        pytest.param("я", pygame.KSCAN_Z, "я", 0, "z", id="Cyrillic"),
        pytest.param("z", pygame.KSCAN_Y, "\x1a", pygame.KMOD_LCTRL, "ctrl+z", id="QWERTZ undo"),
        pytest.param("t", pygame.KSCAN_T, "T", pygame.KMOD_CAPS, "t", id="caps lock"),
        pytest.param("t", pygame.KSCAN_T, "t", pygame.KMOD_LALT, "", id="Alt"),
        pytest.param("t", pygame.KSCAN_T, "t", pygame.KMOD_RALT, "", id="right Alt"),
    ],
)
def test_a_shortcut_follows_what_the_key_types(key, scancode, typed, mod, name):
    event = pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=scancode, unicode=typed, mod=mod)
    assert keys.key_name(event) == name


def test_a_key_can_be_changed_and_its_tip_follows():
    driver = Driver(calm().do("rest energy").controller)
    driver.app.go(ToKeys())
    driver.click("key:z")
    driver.key("enter", "j")
    assert SETTINGS.load()[0].keys == {"z": "j", "j": "z"}
    driver.click("key:j")
    driver.key("u", "escape", "z")
    assert driver.log == ["rest energy"] and driver.app.top is driver.table
    assert driver.table.about(driver.table.item("tool:undo")).body == "Key: J"
    driver.key("j")
    assert driver.log == [] and not driver.app.view.images.clipped


def test_a_touchpads_small_steps_add_up_before_a_page_turns():
    driver = Driver(calm().controller)
    driver.app.go(ToRules("F5"))
    driver.move((900, 300))
    first = driver.texts()
    driver.wheel(-0.02)
    assert driver.texts() == first
    driver.wheel(-0.99)
    assert driver.texts() != first
