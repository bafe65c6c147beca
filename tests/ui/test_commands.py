"""Every text names a key through the table of commands, so none goes stale when keys change."""

import re
from pathlib import Path

from game.ui import destinations as to
from game.ui.kit import commands
from tests.support import calm
from tests.ui.driver import Driver

ROOT = Path(__file__).parents[2]
SWAPPED = {"f": "z", "z": "f", "j": "u"}


def said(driver):
    return " ".join(driver.texts())


def test_the_sandbox_names_the_keys_as_they_have_been_changed():
    driver = Driver(keys=SWAPPED)
    for destination in (to.ToTitle(), to.ToSandbox(calm().controller)):
        driver.app.go(destination)
    driver.click("node:4")
    assert "Z flips it" in said(driver)
    driver.key("f1")
    labels = {item.label for item in driver.app.top.items}
    assert {"Flip the card: Z", "Undo: F", "Resolve an effect: R"} <= labels
    assert "Remove the piece: Backspace" in labels


def test_a_template_names_the_key_as_it_has_been_changed():
    assert Driver(keys=SWAPPED).app.with_keys("the journal ({journal})") == "the journal (U)"


def test_no_sentence_spells_a_key_that_can_be_changed():
    spelled = re.compile(
        r"\([B-EG-Z]\)|\b[B-HJ-Z] (turns?|flips|undoes|redoes|resolves|plays|shows)\b"
    )
    files = [*(ROOT / "game").rglob("*.py"), *(ROOT / "levels").glob("*/lessons/**/*.toml")]
    quoted = (text for path in files for text in re.findall(r'"(.* .*)"', path.read_text("utf-8")))
    assert [text for text in quoted if spelled.search(text)] == []


def test_the_list_of_keys_has_one_row_for_each_key():
    assert len({command.key for command in commands.LISTED}) == len(commands.LISTED)
