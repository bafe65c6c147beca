"""A card's text states its rule: whom it is about, and where each part of it ends."""

from random import Random

import pytest
from msgspec.structs import asdict, replace

from game.content.grammar import MOST_LENGTH, Grammar
from game.engine.templates import icons_in, say
from game.framework.conditions.logic import And, AtLeast, Not, Or, Zero
from game.framework.effects.compound import Both, Either
from game.framework.effects.focus import GainOnCube
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Condition, Effect, Phrase
from game.framework.vocabulary import VOCABULARY
from game.framework.words import WORDS
from tests.soak.cards import NAMES, Writer
from tests.support import calm

SYNONYMS = {
    "put {n} {loose} here": "put {n} {loose} on your node",
    "reveal a node": "reveal any face-down node",
}
"""Phrases that do the same, and so may read alike."""


def reader(planet):
    vocabulary = VOCABULARY + Writer(Random(0), planet).planet.vocabulary
    return Grammar(vocabulary, NAMES, spaces=6).reader(Effect)


def meaning(phrase):
    """Returns a form that is equal for phrases that differ only as logic allows."""
    match phrase:
        case Not(Not(inner)):
            return meaning(inner)
        case Not(Or(left, right)):
            return meaning(And(Not(left), Not(right)))
        case Not(Zero(count)):
            return meaning(AtLeast(count, 1))
    parts = {k: meaning(v) if isinstance(v, Phrase) else v for k, v in asdict(phrase).items()}
    if (kind := type(phrase)) in (Both, Either, And, Or):
        flat = (part[1:] if part[0] is kind else (part,) for part in parts.values())
        return (kind, *(each for group in flat for each in group))
    if any(isinstance(part, Effect | Condition) for part in asdict(phrase).values()):
        return (kind, *parts.values())
    spelled = {k: v[0] if isinstance(v, tuple) and k != "at" else v for k, v in parts.items()}
    return (SYNONYMS.get(phrase.phrase, phrase.phrase).format_map(spelled),)


def assert_none_read_alike(effects):
    by_text = {}
    for effect in effects:
        other = by_text.setdefault(effect.text(), effect)
        assert meaning(other) == meaning(effect), (effect.text(), other, effect)
    return len(by_text)


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_generated_effects_that_differ_never_read_alike(planet):
    write, read = Writer(Random(1), planet), reader(planet)
    phrases = (write.phrase(Effect) for _ in range(1500))
    effects = [read(phrase) for phrase in phrases if len(phrase) <= MOST_LENGTH]
    inner = {part for effect in effects for part in all_phrases(effect) if isinstance(part, Effect)}
    assert assert_none_read_alike(inner) > 700


def test_no_two_ways_of_nesting_the_same_effects_read_alike():
    """Random cards seldom share their parts, so this nests two effects in every way."""
    read = reader("luna")
    gain, time = read("gain 1 data"), read("advance time 1")
    unary = ("may {}", "{} if able", "a crewmate: {}", "everyone: {}", "for each Heat: {}")
    unary = [read(each.format("glitch")) for each in (*unary, "if LUNA then {}")]
    if_else = read("if LUNA then glitch else glitch")
    by_size = [[gain, time]]
    for size in range(1, 4):
        made = [replace(outer, effect=inner) for outer in unary for inner in by_size[-1]]
        for left in range(size):
            for a, b in ((a, b) for a in by_size[left] for b in by_size[size - 1 - left]):
                made += [Both(a, b), Either(a, b), replace(if_else, effect=a, otherwise=b)]
        by_size.append(made)
    assert assert_none_read_alike(effect for made in by_size for effect in made) > 5000


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        (
            "a crewmate: gain 1 insight and lose 1 focus",
            "a crewmate gains an insight, and you lose 1 focus",
        ),
        (
            "a crewmate: (gain 1 insight and lose 1 focus)",
            "a crewmate gains an insight and loses 1 focus",
        ),
        ("everyone: may put 1 material here", "everyone may put 1 material on their node"),
        ("a crewmate: advance time 2", "for a crewmate, time +2"),
        (
            "if not (token Mould) then gain 2 materials",
            "if your node does not have the Mould, gain 2 materials",
        ),
    ],
)
def test_a_text_says_who_does_what(phrase, text):
    assert reader("luna")(phrase).text() == text


def iconed(words):
    return [(icon, words[index:].split()[0]) for index, icon in icons_in(words).items()]


def test_only_a_declared_word_has_an_icon():
    cards = {"distress": {"Stutter": {"effects": ["advance time 1", "lose 1 material"]}}}
    text = calm(cards=cards).state.box.distress["Stutter"].text()
    assert text.startswith("Each time you run")
    assert iconed(text) == [("time", "time"), ("materials", "material.")]
    assert min(icons_in(text)) > len("Each time")


def test_a_users_words_name_no_icon_and_no_form():
    name = "[focus] {n:a|b} #"
    said = say("{n:{name}|# of {name}} costs [time]", name=name, n=2)
    assert said == f"2 of {name} costs time" and iconed(said) == [("time", "time")]


def test_a_cube_is_shown_by_its_word_and_spelled_by_its_id(monkeypatch):
    game = calm()
    monkeypatch.setitem(WORDS, "energy", "vigour")
    effect = GainOnCube(1, "energy")
    assert (effect.fill(effect.wording), effect.id()) == ("gain 1 vigour", "gain-1-energy")
    assert "Ada sets vigour on Rest." in [event.text for event in game.do("rest energy").events()]


def test_an_effect_that_is_repeated_is_written_once_with_its_count():
    def text(*effects):
        cards = {"action": {"Try": {"effects": list(effects)}}}
        return calm(cards=cards, decks={"action": ["Try"]}).state.box.shared[0].text()

    flip = "flip the first unglitched tile"
    assert text(flip, flip) == "Flip the first unglitched tile, and do that again."
    assert text(flip, flip, flip) == "Flip the first unglitched tile, 3 times over."
    assert text(flip, "gain 1 data", flip).count("Flip") == 2


def test_a_need_that_is_a_statement_cannot_be_taken_for_the_reason_of_a_refusal():
    needs = ["restore every tile", "luna"]
    cards = {"action": {"Try": {"needs": needs, "effects": ["gain 1 data"]}}}
    (space,) = calm(cards=cards, decks={"action": ["Try"]}).state.box.shared
    assert [need.as_check() for need in space.needs] == [
        "only if no tile is glitched",
        "LUNA present",
    ]
