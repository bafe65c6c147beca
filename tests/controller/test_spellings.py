"""Whatever a level names its cards, no two options share a spelling."""

import pytest

from game.controller import referee
from game.controller.intents import list_intents
from game.storage import saves
from tests.support import field

DATA, POWER = {"effects": ["gain 1 data"]}, {"effects": ["gain 1 power"]}


def a_breakthrough_named_like_a_structure():
    return field(
        cards={
            "breakthrough": {"Kiln!": {"discipline": "robotics", **DATA}},
            "structure": {"Kiln": {"discipline": "robotics", **POWER}},
            "node": {"Yard": {"build_site": True}},
        },
        decks={"structure": ["Kiln"]},
        nodes={"0,0": {"card": "Yard", "structure": "Kiln"}},
        ada={"breakthroughs": ["Kiln!"]},
    )


def a_token_named_like_a_discovery():
    return field(
        cards={"token": {"Odd-Rock": {}}, "discovery": {"Odd Rock": {}}, "anomaly": {"Hum": DATA}},
        ada={"inventory": ["Odd-Rock"], "discoveries": {"Odd Rock": "Hum"}},
    )


def a_breakthrough_named_like_a_discipline():
    return field(
        "gain 1 insight",
        framework={"comprehension_slots": 2},
        cards={"breakthrough": {"Robotics": {"discipline": "chemistry", **DATA}}},
        decks={"breakthrough": ["Robotics"]},
        ada={
            "insight": 3,
            "breakthroughs": ["Robotics"],
            "comprehension": ["chemistry", "robotics"],
        },
    ).do("try energy")


def two_cards_of_one_name_due_together():
    distress = {"Bad Air": {"when": "rest", **DATA}}
    lasting = {"Bad-Air": {"persistent": True, "ongoing": {"when": "rest", **POWER}}}
    return field(
        cards={"distress": distress, "opportunity": lasting},
        nodes={"1,0": {"opportunity": "Bad-Air"}},
        ada={"distress": {"support": "Bad Air"}},
    ).do("rest energy")


def two_actions_of_an_objective_with_one_verb():
    actions = [{"name": "Dig", **DATA}, {"name": "Delve", "verb": "dig", **POWER}]
    return field(
        objective=[
            {"name": "Work", "goals": ["stock 9 data"], "action": actions},
            {"name": "Home", "goals": ["crew aboard"]},
        ]
    )


def a_choice_within_a_choice():
    return field("may may leap up to 1 spaces").do("try energy")


@pytest.mark.parametrize(
    ("position", "repeat"),
    [
        (a_breakthrough_named_like_a_structure, "Ada uses kiln-2"),
        (a_token_named_like_a_discovery, "Ada gives odd-rock to Kofi-2"),
        (a_breakthrough_named_like_a_discipline, "discard robotics-2"),
        (two_cards_of_one_name_due_together, "first bad-air-2"),
        (two_actions_of_an_objective_with_one_verb, "dig energy-2"),
        (a_choice_within_a_choice, "decline-2"),
    ],
)
def test_a_repeat_is_numbered_and_can_be_taken_and_saved(position, repeat):
    game = position()
    offered = game.options + game.free
    assert repeat in offered and len(set(offered)) == len(offered)
    intents = list_intents(game.state, referee.ask(game.state, wide=True))
    assert any(i.actions[0].spelling == repeat and not i.refusal for i in intents)
    reopened = saves.decode(saves.encode(game.do(repeat).controller).decode(), "save.json")
    assert reopened.past[-1].action.spelling == repeat and not reopened.notices


def test_each_spelling_does_its_own_thing():
    first = a_breakthrough_named_like_a_structure().do("Ada uses kiln").state
    second = a_breakthrough_named_like_a_structure().do("Ada uses kiln-2").state
    assert (first.data, first.power, second.data, second.power) == (1, 0, 0, 1)
