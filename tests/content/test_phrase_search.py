"""A rule in an author's own words, or as a card prints it, leads to its phrase."""

from random import Random

import pytest

from game.content.errors import BadFile
from game.content.grammar import Grammar
from game.content.phrase_search import _fluent, nearest
from game.framework.phrases import Condition, Effect, Modifier
from game.framework.vocabulary import VOCABULARY
from tests.soak.cards import NAMES, Writer
from tests.support import field


def grammar_of(planet):
    vocabulary = VOCABULARY + Writer(Random(0), planet).planet.vocabulary
    return Grammar(vocabulary, NAMES | {"token": ["Mould", "Processor Unit"]}, spaces=6)


@pytest.mark.parametrize(
    ("planet", "typed", "phrase"),
    [
        ("luna", "Gain group trust.", "gain trust"),
        ("luna", "Rotate an energy nexus card 90 degrees, either direction", "turn a nexus"),
        (
            "luna",
            "Flip energy nexus cards not matching the die result",
            "flip every unmatched nexus",
        ),
        ("luna", "When entering: flip over the second program tile.", "flip the second tile"),
        (
            "luna",
            "Flip over all energy nexus cards and gain group trust",
            "flip every nexus and gain trust",
        ),
        (
            "luna",
            "Gain a data (if able). Then, an explorer touching LUNA's nexus gains two focus.",
            "(gain 1 data if able) and (an explorer by LUNA: gain 2 focus)",
        ),
        ("luna", "Each explorer pays one power", "everyone: spend 1 power"),
        ("luna", "if trust is high gain 2 power", "if trust high then gain 2 power"),
        ("luna", "everyone loses 1 endu", "everyone: lose 1 endurance"),
        ("strannos", "Place your explorer 2 spaces away", "leap up to 2 spaces"),
        (
            "strannos",
            "Swap your space and an adjacent space",
            "swap your node with a space up to 1 away",
        ),
        (
            "strannos",
            "Place another explorer here from up to 2 spaces away. OR Rotate any node up to 180˚.",
            "pull a crewmate from up to 2 spaces or turn any node by up to a half",
        ),
    ],
)
def test_an_effect_is_found_by_the_words_of_the_printed_game(planet, typed, phrase):
    assert nearest(grammar_of(planet), Effect, typed)[0].spelling == phrase


@pytest.mark.parametrize("planet", ["luna", "strannos"])
@pytest.mark.parametrize("family", [Effect, Condition, Modifier])
def test_a_phrase_is_found_by_the_text_that_its_card_prints(planet, family):
    grammar, writer, missed = grammar_of(planet), Writer(Random(1), planet), []
    for _ in range(60):
        spelling = _fluent(writer.phrase(family, depth=0))
        itself = nearest(grammar, family, spelling)[0]
        assert grammar.parsed(itself.spelling, family) == grammar.parsed(spelling, family)
        if itself.text not in [match.text for match in nearest(grammar, family, itself.text, 3)]:
            missed.append((spelling, itself.text))
    assert missed == []


@pytest.mark.parametrize(
    "typed", ["", "(((", "{effect} [time]", "0 999999999999", "a, " * 900, "日本"]
)
def test_whatever_is_typed_every_match_is_a_phrase(typed):
    grammar = grammar_of("strannos")
    for family in (Effect, Condition):
        found = nearest(grammar, family, typed)
        assert len(found) == 8 and all(grammar.parsed(each.spelling, family) for each in found)


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [("have two power", "stock 2 power"), ("everyone back home", "crew aboard")],
)
def test_a_goal_is_found_by_plain_words(typed, phrase):
    assert nearest(grammar_of("luna"), Condition, typed)[0].spelling == phrase


def test_a_goal_typed_as_the_game_prints_it_is_told_its_spelling():
    goal = {"name": "Fetch", "goals": ["Bring the Spare Part to the Scarab"]}
    with pytest.raises(BadFile, match='did you mean "bring 1 Spare Part to The Scarab"'):
        field(cards={"token": {"Spare Part": {}}}, objective=[goal])
