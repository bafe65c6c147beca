from collections import Counter

import pytest

from game.content.library import load_level
from game.framework.effects.discoveries import GainDiscovery
from game.framework.effects.resources import Spend
from game.framework.words import EDGE_SYMBOLS
from game.planets.luna.rules.repairs import Repair


@pytest.fixture
def box():
    return load_level("luna/a").box


@pytest.fixture
def strannos():
    return load_level("strannos/a").box


@pytest.fixture(params=["luna/a", "strannos/a"])
def either(request):
    return load_level(request.param).box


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


def test_four_breakthroughs_a_discipline_each_with_a_cost(either):
    cards = either.breakthroughs.values()
    assert list(Counter(card.discipline for card in cards).values()) == [4, 4, 4]
    assert all(isinstance(card.effects[0], Spend) for card in cards)
    assert all_differ(card.text() for card in cards)


def test_twelve_distress_cards_and_twelve_traits(either):
    for cards in (either.distress, either.traits):
        assert len(cards) == 12
        assert all_differ(card.text() for card in cards.values())


def test_twelve_nodes_on_strannos(strannos):
    nodes = [card for name, card in strannos.nodes.items() if name not in ("Plain", "The Scarab")]
    assert (len(nodes), sum(card.origin == "printed" for card in nodes)) == (12, 3)
    assert sum(bool(card.marker) for card in nodes) > 6
    assert sum(card.build_site for card in nodes) >= len(strannos.structures)
    assert {symbol for card in nodes for edge in card.edges for symbol in edge} == set(EDGE_SYMBOLS)
    assert all_differ(card.text.text() for card in nodes)


def test_twelve_opportunities_on_strannos_that_mostly_give_a_discovery(strannos):
    cards = strannos.opportunities.values()
    assert len(cards) == 12
    assert sum(GainDiscovery() in card.action.effects for card in cards) > 6
    assert sum(card.engaged for card in cards) >= 2
    assert all_differ(card.text() for card in cards)


def test_anomalies_tempests_and_mysteries(strannos):
    decks = (strannos.anomalies, strannos.planet_cards.tempests, strannos.planet_cards.mysteries)
    assert [len(cards) for cards in decks] == [12, 8, 4]
    assert all(all_differ(card.text() for card in cards.values()) for cards in decks)
