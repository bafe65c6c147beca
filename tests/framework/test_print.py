"""Rulings where print can be read two ways, and what is labelled as printed."""

import pytest

from game.content.library import load_level
from game.ui.layout.components import details
from tests.support import calm, field, marked


@pytest.mark.parametrize(("edge", "reaches"), [("impassable", True), ("impenetrable", False)])
def test_f19_within_counts_adjacent_nodes(edge, reaches):
    game = field(
        "put token Polarity Funnel on every node within 2",
        nodes={"1,0": {"edges": {"east": [edge]}}},
    )
    assert ("2,0" in marked(game.do("try wonder"), "Polarity Funnel")) is reaches


def test_s13_the_offer_to_shed_says_when_the_slot_still_acts():
    def offer():
        return next(o.label for o in game.controller.prompt.options if "sheds" in o.label)

    game = field(ada={"burden": 3}, stock={"power": 4})
    assert "still acts" not in offer()
    game.do("rest wonder")
    assert "still acts" in offer() and "even if it is shed" in game.view["decision"]["prompt"]
    game.do("Ada sheds", "pass", "focus Ada energy")
    assert (len(game.events("burden")), game.each("burden")[0]) == (3, 2)


@pytest.mark.parametrize(("repaired", "origin"), [(False, "printed"), (True, "house")])
def test_l16_a_repaired_node_is_labelled_by_the_text_that_it_shows(repaired, origin):
    game = calm(nodes={"1,0": {"card": "Morality Codex", "repaired": repaired}})
    assert details.node(game.state, game.node("1,0"), "", []).origin == origin


def test_a_card_whose_effect_is_ours_is_not_labelled_as_printed():
    luna, strannos = load_level("luna/a").box, load_level("strannos/a").box
    ours = (
        luna.structures["Workshop"].ability,
        luna.opportunities["Cascading Error"],
        strannos.nodes["Lavajewel Log"],
    )
    assert {card.origin for card in ours} == {"house"}
    assert strannos.structures["Workshop"].ability.origin == "printed"
