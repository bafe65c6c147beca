"""Each kind of event cites the rule that describes it, in words that can stand alone."""

import re

import pytest

from game.content.library import load_level
from game.content.rulebook import rules
from game.controller.controller import begin
from game.controller.history import History
from game.editor.sandbox import every_effect
from game.framework.wording import with_node_names
from tests.support import calm, field, position, trial


def said(game, *kinds):
    return [(with_node_names(event).text, event.rule) for event in game.events(*kinds)]


def test_s17_a_slide_says_what_rides_along_and_what_is_blocked():
    cargo = {"card": "Magnetic Fulcrum", "data": 2, "opportunity": "Tiny Moon"}
    nodes = {"2,0": cargo, "0,1": "Drifting Anvil"}
    game = field("slide every positive node east", nodes=nodes, ada={"at": [2, 0]}).do("try wonder")
    assert said(game, "move node", "nothing") == [
        ("Magnetic Fulcrum slides one space east. Ada, 2 data and Tiny Moon ride along.", "S17"),
        ("Drifting Anvil stays, since a plain node is in its way.", "S17"),
    ]


@pytest.mark.parametrize(
    ("effect", "answer", "caption"),
    [
        (
            "swap LUNA's node with a space up to 1 away",
            "swap 2,2 3,2",
            ("The Scarab swaps with an empty space to the east. LUNA rides along.", "S6"),
        ),
        (
            "swap your node with a space up to 4 away",
            "swap 0,0 2,2",
            ("A plain node and the Scarab swap spaces. Ada, Kofi and LUNA ride along.", "S6"),
        ),
        (
            "place any node beside yours",
            "place 1,1 -1,0",
            ("A plain node goes to an empty space to the north-west.", "S2"),
        ),
    ],
)
def test_each_way_of_moving_a_node_has_its_own_rule(effect, answer, caption):
    assert said(field(effect).do("try wonder", answer), "move node") == [caption]


def test_l15_a_glitch_says_who_is_hit_and_why():
    game = calm(**trial("glitch")).do("try wonder")
    assert said(game, "safe", "exposed") == [
        ("Ada travels by data, stands in it, and is safe.", "L15"),
        ("Kofi travels by plasma, and stands where there is none.", "L15"),
    ]


def test_s12_a_share_out_is_explained_even_where_it_is_forced():
    game = field("put 2 materials here", ada={"burden": 3}, kofi={"burden": 3}).do("try wonder")
    why = "filling the most slots and then causing the most distress"
    assert said(game, "share") == [
        (
            f"The crew shares out 2 materials, {why}: Ada 1 and Kofi 1.",
            "S12",
        )
    ]


def test_s7_a_full_node_cites_the_limit():
    game = field("put 3 materials on LUNA's node").do("try wonder")
    assert said(game, "put") == [
        ("The Scarab receives 2 materials. There is no room for 1 more.", "S7")
    ]


def test_l17_a_skipped_tile_cites_skipping():
    game = position(**trial("skip a tile")).do("try wonder")
    game.do(game.options[0], "run")
    assert [rule for text, rule in said(game) if "skipped" in text or "not act" in text] == [
        "L17"
    ] * 2


def test_f5_a_nodes_action_is_not_a_move():
    game = field(nodes={"0,0": "Mercury Shallows"}, ada={"burden": 1}).do("rinse wonder")
    assert [rule for _, rule in said(game, "action", "gain")] == ["F5", "F5"]


@pytest.mark.parametrize(
    ("name", "letters"), [("luna/b", "FL"), ("strannos/b", "FS"), ("generic/a", "F")]
)
def test_every_effect_is_captioned_in_plain_words_with_a_rule_of_its_planet(name, letters):
    game, told = begin(load_level(name)), []
    for effect in (each for each in every_effect(game.state) if not each.refusal):
        ahead = History(effect.run(game.state, game.seeded), game.seeded)
        while ahead.state.agenda and ahead.prompt:
            ahead.do(ahead.prompt.answers.options[0].action)
        told += [with_node_names(event) for entry in ahead.history for event in entry.events]
    assert len({event.type for event in told}) > 15
    for event in told:
        assert event.rule in rules() and event.rule[0] in letters, event.text
        assert re.fullmatch(r"[A-Z0-9].*\.", event.text), event.text
        assert not re.search(r"\d,\d|[{}]|  |\([FLS]\d+\)", event.text), event.text
