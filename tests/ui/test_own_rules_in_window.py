"""A level's own edge symbols, decks, longer moves, free actions and judged goals, on the table."""

import pytest

from game.content.layers import overlay
from game.ui.screens.packs.samples import Samples
from game.ui.screens.reference.topics import game_topics
from tests.framework.test_own_rules import DONATE, VISIONS, dreaming, thorny
from tests.support import calm, field, task
from tests.ui.driver import Driver

GIVING = {"times": 2, "action": [DONATE], "ongoing": {"modifiers": ["move 1 further"]}}


def hedge(**keys):
    cards = {"event": VISIONS, "action": {"Try": {"effects": ["draw from the visions deck"]}}}
    usual = {"objective": task(GIVING), "cards": cards, "stock": {"power": 2}}
    return thorny("gain 1 material", **overlay(usual, keys))


def test_one_drag_takes_both_steps_and_is_one_undo():
    window = Driver(hedge().controller)
    assert "Thorns" in window.texts()
    window.drag("explorer:0", "node:2")
    window.settle()
    assert (window.log, window.state.materials) == (["move 1,0", "move 2,0"], 1)
    window.table.game.undo()
    assert window.state.active.node == 0


def test_the_table_asks_which_way_only_where_the_ways_differ():
    window = Driver(hedge().controller)
    window.drag("explorer:0", "node:4")
    window.click("menu:move 0,1; move 1,1")
    window.settle()
    assert (window.state.active.node, window.state.materials) == (4, 0)


@pytest.mark.parametrize("scale", [100, 200])
def test_the_mouse_draws_a_card_takes_a_free_action_and_says_that_a_goal_is_met(scale):
    objectives = task({**GIVING, "times": 1}, {"by_hand": "Hum."})
    window = Driver(
        hedge(objective=objectives, draws={"visions": ["Bees"]}).controller, scale=scale
    )
    for action in ("try wonder", "Kofi uses donate", "met part-2"):
        window.perform(action)
    assert (window.state.data, window.state.power, window.state.task.objective) == (2, 1, 2)


@pytest.mark.parametrize("table", [dreaming, lambda **keys: dreaming(table=calm, **keys)])
def test_a_deck_shows_the_card_last_drawn(table):
    window = Driver(table(draws={"visions": ["Ants"]}).do("try wonder").controller)
    assert window.table.item("deck:visions:last").detail.title == "Ants"
    assert window.table.item("deck:visions").detail.kicker == "1 card left"


def test_each_of_several_decks_shows_the_card_last_drawn():
    events = {name: {"deck": deck} for name, deck in (("Ants", "visions"), ("Crows", "omens"))}
    game = field("draw from the visions deck", "draw from the omens deck", cards={"event": events})
    assert {"Ants", "Crows"} <= set(Driver(game.do("try wonder").controller).texts())


def test_the_library_and_the_gallery_show_each_symbol_and_event():
    game = hedge().controller
    topics = game_topics(game)
    cards = {card.about.title: card.about for topic in topics for card in topic.cards}
    assert cards["Thorns"].body == "On crossing: gain 1 material."
    assert cards["Bees"].kicker == "Visions deck"
    assert "Thorns" in [sign.name for topic in topics for sign in topic.signs]
    assert Samples(game.level).of(("cards", "edge", "thorns")).detail.kicker == "Edge symbol"
