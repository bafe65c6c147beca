"""A message names the real cause, and doing what it says mends the file."""

import re

import pytest

from game.checking import messages
from game.checking.packs import problems_in, text_findings
from game.content.errors import BadFile
from game.content.packs import installed_pack
from game.editor.new_pack import start_pack
from tests.checking.test_warnings import DRAWN, SHIP, SQUARE, only, opened, warnings

CRATE = f'node = [{SHIP}, {{ at = [1, 0], tokens = ["Crate"] }}]'
HAUL = "[cards.token.Crate]\n[cards.node.Plain.action]\nname = 'Haul'\n"


def refusal(text="", **keys):
    with pytest.raises(BadFile) as bad:
        opened(text, **keys)
    (problem,) = bad.value.problems
    return problem


@pytest.mark.parametrize(
    ("rule", "is_stuck"),
    [
        ("effects = ['clear the Crate']", True),
        ("effects = ['put token Crate here']", True),
        ("effects = ['put token Crate at 1,0']", True),
        ("effects = ['put token Crate at 0,0']", False),
        ("effects = ['pick up the Crate']", False),
        ("effects = ['move the Crate to an adjacent node']", False),
        ("by_hand = 'Push the crate one node.'", False),
    ],
)
def test_a_token_to_be_brought_needs_a_way_to_get_there(rule, is_stuck):
    found = warnings(HAUL + rule, table=CRATE, goal="bring 1 Crate to the Scarab")
    assert ["pick up the Crate" in each.text for each in found] == [True] * is_stuck


def test_the_processor_unit_needs_an_action_that_picks_it_up():
    found = warnings(planet="luna", table=SQUARE, goal="bring 1 Processor Unit to the Scarab")
    assert "pick up the" in only(found, messages.NEVER_HOLDS, "objective", 1, "goals", 1)


@pytest.mark.parametrize(
    ("kind", "keys", "type"),
    [
        ("opportunity", "cube = -2", messages.GIVES_NOTHING),
        ("breakthrough", "discipline = 'robotics'", messages.DOES_NOTHING),
        ("tempest", "flavour = 'Calm.'", messages.DOES_NOTHING),
    ],
)
def test_a_card_with_no_effects_is_warned_of_unless_that_is_written(kind, keys, type):
    card = f"[cards.{kind}.Zilch]\n{keys}\n"
    only(warnings(card), type, "cards", kind, "Zilch")
    assert warnings(f"{card}effects = []") == warnings(f"{card}by_hand = 'Sing.'") == []


@pytest.mark.parametrize("planet", ["luna", "strannos", "generic"])
def test_a_packs_own_distress_deck_does_not_break_its_lessons(planet):
    folder = start_pack("Mine", planet)
    with (folder / "pack.toml").open("a", encoding="utf-8") as file:
        file.write('[cards.distress.Hiccups]\n[decks]\ndistress = ["Hiccups"]\n')
    assert installed_pack("mine").lessons
    assert problems_in(text_findings(installed_pack("mine"))) == []


def test_a_card_that_cannot_be_dealt_or_drawn_is_told_why():
    laid = DRAWN.replace("}]", '}, { at = [2, 0], card = "Filings Dune" }]')
    assert "already on the map" in refusal('deal = ["filings dune"]', table=laid)
    left_out = 'deal = ["Filings Dune"]\ndecks.node = ["Metallic Forest"]'
    assert "not in decks.node" in refusal(left_out, table=DRAWN)
    drawn = 'draws.distress = ["Lead Boots"]\ndecks.distress = ["Interference"]'
    assert "not in decks.distress" in refusal(drawn)


@pytest.mark.parametrize("value", ['"No singing"', '["No singing"]'])
def test_ongoing_text_in_plain_words_is_told_a_form_that_loads(value):
    card = "[cards.distress.Hush]\n"
    remedy = re.search(r"ongoing = \{.*?\}", refusal(f"{card}ongoing = {value}"))[0]
    assert (
        "No singing"
        in opened(card + remedy.replace("...", "No singing")).box.distress["Hush"].text()
    )


@pytest.mark.parametrize("text", ['trigger = "Tempest"', '[trigger]\nname = "Tempest"\nspace = 1'])
def test_what_should_be_a_list_of_tables_is_told_its_heading(text):
    assert "under a [[trigger]] heading" in refusal(text)
