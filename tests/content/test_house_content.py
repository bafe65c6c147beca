from collections import Counter

import pytest

from game.content.library import load_level
from game.framework.resources import Spend
from game.planets.luna.repairs import Repair


@pytest.fixture
def box():
    return load_level("luna/a").box


def all_differ(texts) -> bool:
    """Even with their numbers taken out."""
    shapes = ["".join(c for c in text if not c.isdigit()) for text in texts]
    return len(set(shapes)) == len(shapes)


def test_twelve_nodes(box):
    nodes = [card for name, card in box.nodes.items() if name not in ("Plain", "The Scarab")]
    assert (len(nodes), sum(card.origin == "printed" for card in nodes)) == (12, 6)
    assert sum(bool(card.repaired.text()) for card in nodes) >= 6
    assert sum(card.build_site for card in nodes) >= len(box.structures)
    assert all_differ(card.text.text() for card in nodes)


def test_twelve_opportunities_that_each_repair(box):
    cards = box.opportunities.values()
    assert len(cards) == 12
    assert all(Repair() in card.action.effects for card in cards)
    assert sum(card.persistent for card in cards) >= 3
    assert all_differ(card.text() for card in cards)


def test_four_breakthroughs_a_discipline_each_with_a_cost(box):
    cards = box.breakthroughs.values()
    assert list(Counter(card.discipline for card in cards).values()) == [4, 4, 4]
    assert all(isinstance(card.effects[0], Spend) for card in cards)
    assert all_differ(card.text() for card in cards)


def test_twelve_distress_cards_and_twelve_traits(box):
    for cards in (box.distress, box.traits):
        assert len(cards) == 12
        assert all_differ(card.text() for card in cards.values())
