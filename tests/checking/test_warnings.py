"""A likely mistake in a file gets a warning, and what may be intended gets none."""

import pytest
from msgspec import Struct

from game.checking import messages
from game.checking.checker import Checker
from game.checking.levels import level_warnings
from game.checking.strays import empty_rings
from game.content.library import built_in_levels, level_from_text
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.framework.conditions.goals import Found
from game.framework.phrase_trees import all_phrases, outer_phrases
from game.framework.phrases import Phrase
from game.lessons.library import lesson_names, load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage.saves import open_game
from game.ui.features.lesson.opening import ids_by_step

SHIP = '{ at = [0, 0], card = "The Scarab" }'
PAIR = f"node = [{SHIP}, {{ at = [1, 0] }}]"
SQUARE = f"""node = [{SHIP}, {{ at = [1, 0] }}, {{ at = [0, 1] }}, {{ at = [1, 1] }}]
nexus = [{{ at = [0, 0], draw = true }}]"""
DRAWN = f"node = [{SHIP}, {{ at = [1, 0], draw = true }}]"


def lesson_warnings(walk):
    return [*level_warnings([walk.controller]), *empty_rings(walk.lesson, ids_by_step(walk))]


def opened(text, planet="strannos", table=PAIR, goal="stock 1 data"):
    objectives = (
        f'[{{ name = "A", goals = ["{goal}"] }}, {{ name = "B", goals = ["crew aboard"] }}]'
    )
    head = f'format = 1\nplanet = "{planet}"\n{table}\nobjective = {objectives}\n'
    level = level_from_text(head + text, "mine", "mine.toml")
    game = Controller(level, make_setup(level, seed=0))
    game.take_defaults()
    return game


def warnings(text="", **keys):
    return level_warnings([opened(text, **keys)])


def only(found, kind, *key):
    assert [(problem.type, problem.key) for problem in found] == [(kind, key)]
    return found[0].text


@pytest.mark.parametrize(
    ("kind", "name", "rest", "type", "remedy"),
    [
        ("action", "Chrage", "cube = 0", messages.UNUSED_CARD, 'did you mean "Charge"?'),
        ("action", "Juggle", "cube = 0", messages.UNUSED_CARD, "list it in decks.action"),
        ("trigger", "Dusk", "effects = []", messages.UNUSED_CARD, "name it where"),
        ("mystery", "Whence", "effects = []", messages.UNUSED_CARD, "name it where"),
        ("node", "Filing Dune", "entry = []", messages.LOOKS_MISSPELT, 'mean "Filings Dune"?'),
    ],
)
def test_a_misspelt_or_unused_card(kind, name, rest, type, remedy):
    assert remedy in only(warnings(f'cards.{kind}."{name}".{rest}'), type, "cards", kind, name)


@pytest.mark.parametrize(
    "text",
    [
        "cards.action.CHARGE.cube = 0",
        'cards.action.Chrage.cube = 0\ndecks.action = ["chrage"]',
        'cards.node."Filings Dune 2".entry = []',
        'cards.node."Tea Room".entry = []',
        'cards.trigger.Dusk.effects = []\ncards.action.Tow.effects = ["add trigger dusk on 2"]',
        'cards.node.Plain.picture = "Filings Dune"',
        'cards.tempest.Echo.effects = ["may draw a tempest"]\ndecks.tempest = ["Echo"]',
        'cards.tempest.Echo.effects = ["draw a tempest"]',
        'cards.action.Tow.effects = ["everyone: gain 99 focus"]',
    ],
)
def test_what_can_be_meant_gets_no_warning(text):
    assert warnings(text) == []


def test_a_picture_that_does_not_exist():
    found = warnings('cards.node.Plain.picture = "filings-dunes"')
    assert '"filings-dune"?' in only(
        found, messages.NO_PICTURE, "cards", "node", "Plain", "picture"
    )


ROCK = 'cards.token.Rock.effects = []\ncards.action.Tow.effects = ["{} Rock{}"]'
ONE_ROCK = f'node = [{SHIP}, {{ at = [1, 0], tokens = ["Rock"] }}]'
SITE = "cards.node.Plain.build_site = true"
NO_SITE = "cards.node.Plain.build_site = false\ncards.node.'The Scarab'.build_site = false"
KILN = 'cards.structure.Kiln.discipline = "robotics"\n'
LUNA = {"planet": "luna", "table": SQUARE}


@pytest.mark.parametrize(
    ("goal", "never", "possible"),
    [
        ("find Filings Dune", {}, {"table": DRAWN}),
        ("find Filings Dune", {}, {"text": "stack = 1"}),
        (
            "find Filings Dune",
            {"table": DRAWN, "text": 'deal = ["Aurora Spindle"]'},
            {"table": DRAWN, "text": 'deal = ["Filings Dune"]'},
        ),
        ("reveal 2 nodes", {}, {"text": "stack = 1"}),
        ("stock 7 power", {}, {"text": "framework.power = 7"}),
        ("hold 1 discoveries", {"text": "decks.anomaly = []"}, {}),
        (
            "build the Kiln",
            {"text": KILN + SITE},
            {"text": f'{KILN}{SITE}\ndecks.structure = ["Kiln"]'},
        ),
        (
            "build the Kiln",
            {"text": f'{KILN}{NO_SITE}\ndecks.structure = ["Kiln"]'},
            {"text": f'{KILN}{SITE}\ndecks.structure = ["Kiln"]'},
        ),
        (
            "bring 2 Rock to The Scarab",
            {"table": ONE_ROCK, "text": ROCK.format("pick up the", "")},
            {"text": ROCK.format("may put token", " here")},
        ),
        (
            "clear all 1 Rock",
            {"table": ONE_ROCK, "text": "cards.token.Rock.effects = []"},
            {"table": ONE_ROCK, "text": ROCK.format("clear the", "")},
        ),
        ("dock Filings Dune east of the Scarab", {}, {"table": DRAWN}),
        ("line up 3 nodes of alternating polarity", {}, {"text": "stack = 3"}),
    ],
)
def test_a_goal_that_can_never_hold(goal, never, possible):
    assert goal in only(
        warnings(goal=goal, **never), messages.NEVER_HOLDS, "objective", 1, "goals", 1
    )
    assert warnings(goal=goal, **possible) == []


@pytest.mark.parametrize(
    ("never", "possible", "keys"),
    [
        ("uncover 99 mysteries", "uncover 1 mysteries", {}),
        ("repair 4 nodes", "repair 3 nodes", LUNA),
        ("repair Memory Repository", "repair Plain", LUNA),
        ("link Memory Repository to the Scarab by data", "link Plain to the Scarab by data", LUNA),
    ],
)
def test_a_planets_own_goal_that_can_never_hold(never, possible, keys):
    only(warnings(goal=never, **keys), messages.NEVER_HOLDS, "objective", 1, "goals", 1)
    assert warnings(goal=possible, **keys) == []


@pytest.mark.parametrize(
    ("need", "rest"),
    [
        ("5 explorers", ""),
        ("at Filings Dune", ""),
        ("burden 9", ""),
        ("positive node", ""),
        ("robotics", "framework.comprehension_tokens = 0"),
        ("token Rock", "cards.token.Rock.effects = []"),
        ("property odd", 'cards.anomaly.Hum.property = "odd"\ndecks.anomaly = []'),
    ],
)
def test_a_need_that_can_never_hold(need, rest):
    action = f'cards.node.Plain.action = {{ name = "Dig", needs = ["4 explorers", "{need}"] }}'
    found = [
        each for each in warnings(f"{action}\n{rest}") if each.type is not messages.UNUSED_CARD
    ]
    only(found, messages.NEVER_HOLDS, "cards", "node", "Plain", "action", "needs", 2)


def test_a_part_of_a_condition_is_not_judged():
    class Unless(Phrase, frozen=True):
        inner: Phrase

    class Holder(Struct):
        lists: tuple[tuple[Phrase, ...], ...]

    found = Found("Filings Dune")
    card, checker = Holder(((Unless(found),),)), Checker(opened("").level)
    assert list(outer_phrases(card)) == [(("lists", 1, 1), Unless(found))]
    assert list(all_phrases(card)) == [Unless(found), found]
    assert checker.why_never(found) and not checker.why_never(Unless(found))


PING_PONG = """cards.trigger.Ping.effects = ["everyone: gain 1 endurance", "advance time 3"]
cards.trigger.Pong.effects = ["advance time 3"]
trigger = [{ name = "Ping", space = 2 }, { name = "Pong", space = 5 }]"""
ECHO = 'decks.tempest = ["Echo"]\ncards.tempest.Echo.effects = [{}"draw a tempest"]'


@pytest.mark.parametrize(
    ("text", "key", "cards"),
    [
        (ECHO.format(""), ("tempest", "Echo"), "Echo"),
        (ECHO.format('"gain 1 insight or gain 1 power", '), ("tempest", "Echo"), "Echo"),
        (PING_PONG, ("trigger", "Ping"), "Ping and Pong"),
    ],
)
def test_cards_that_set_each_other_off_for_ever(text, key, cards):
    assert f"of {cards} set" in only(warnings(text), messages.ENDLESS, "cards", *key)


def test_a_look_that_rings_nothing(tmp_path):
    (path := tmp_path / "lesson.toml").write_text(f"""format = 1
planet = "strannos"
{PAIR}
explorer = [{{ name = "Ada", at = [0, 0] }}, {{ name = "Kofi", at = [0, 0] }}]
lesson.hide = ["trust"]
[[step]]
say = "Look."
look = ["space:1,0", "explorer:1", "slot:rset", "explorer:2", "trust"]
[[step]]
say = "The spaces around show once the cube is set."
ask = "Tow."
do = ["tow wonder"]
look = ["say:end", "space:1,1"]
""")
    found = lesson_warnings(Walkthrough(load_lesson(path)))
    assert {(each.type, each.key) for each in found} == {
        (messages.RINGS_NOTHING, ("step", 1, "look"))
    }
    assert [each.facts["value"] for each in found] == ['"slot:rset"', '"explorer:2"', '"trust"']
    assert '"slot:rest"?' in found[0].text


@pytest.mark.parametrize("name", built_in_levels())
def test_no_built_in_level_has_a_warning(name):
    games = [open_game(name, players, seed=0) for players in (2, 3, 4)]
    assert level_warnings(games) == []
    # With nothing taken as built in, the planet's own cards are set off and judged as well.
    kinds = {each.type for each in level_warnings(games, built_in={})}
    assert kinds.isdisjoint((messages.ENDLESS, messages.NO_PICTURE))


@pytest.mark.parametrize("name", lesson_names())
def test_no_built_in_lesson_has_a_warning(name):
    assert lesson_warnings(Walkthrough(load_lesson(name))) == []
