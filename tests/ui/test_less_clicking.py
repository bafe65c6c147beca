"""The default setup, a puzzle's idle cubes, and the cards for choosing a pursuit."""

import pytest
from msgspec.structs import replace

from game.content.library import built_in_puzzles, load_level
from game.controller.controller import Controller, begin
from game.controller.setup import make_setup
from game.framework import pieces, verbs
from game.puzzles.idle import finishing
from game.ui.destinations import ToPuzzle
from tests.ui import legibility
from tests.ui.driver import Driver


def new_game(level, players=4, difficulty="basic"):
    level = load_level(level)
    return Controller(level, make_setup(level, players, 1, difficulty))


@pytest.mark.parametrize("level", ["luna/a", "strannos/b", "generic/a"])
def test_one_click_takes_the_default_setup_and_one_undo_takes_it_back(level):
    driver, usual = Driver(new_game(level, 4, "discomforting")), new_game(level, 4, "discomforting")
    start = driver.state
    usual.take_defaults()
    driver.click("defaults")
    assert driver.state.key() == usual.state.key() and not driver.table.item("defaults")
    driver.table.game.undo()
    assert driver.state is start


def test_the_defaults_keep_the_choices_that_were_made():
    driver = Driver(new_game("luna/a"))
    trait = driver.table.game.prompt.answers.options[1]
    driver.perform(trait.action)
    driver.perform("pursue engineering")
    driver.key("x")
    ada = driver.state.explorers[0]
    assert (ada.trait, ada.pursuit, driver.state.turn.number) == (trait.value, "engineering", 1)


def rules_shown(game, prefix, prepare=lambda table: None):
    """The words on the items whose ids begin so, at the smallest window. All must be legible."""
    table = legibility.table_of(game, (1280, 680))
    prepare(table)
    assert not [f for f in legibility.table_faults(table) if f.of.startswith(prefix)]
    return " ".join(t.block.text for t in legibility.table_texts(table) if t.of.startswith(prefix))


@pytest.mark.parametrize("level", ["luna/a", "strannos/a", "generic/a"])
def test_choosing_a_pursuit_shows_what_each_breakthrough_does(level):
    game = new_game(level)
    game.do(game.prompt.answers.options[0].action)
    shown = rules_shown(game, "say:pursue")
    for card in game.state.box.breakthroughs.values():
        assert f"{card.name}: {card.text()}" in shown


def test_so_does_a_new_pursuit_after_a_breakthrough_and_a_change_of_pursuit():
    game = new_game("luna/a", 2)
    game.take_defaults()
    cards = game.state.box.breakthroughs
    shown = rules_shown(game, "menu:", lambda table: table.touch(pieces.pursuit(0)))
    others = [card for card in cards.values() if card.discipline != game.state.active.pursuit]
    assert others and all(card.text() in shown for card in others)

    ada, kofi = game.state.explorers
    game.adjust(replace(game.state, explorers=(ada, replace(kofi, insight=3))))
    game.do("theorize energy")
    game.pass_pauses()
    (drawn,) = game.state.explorers[1].breakthroughs
    shown = rules_shown(game, "say:pursue")
    assert [name for name in cards if f"{name}: {cards[name].text()}" not in shown] == [drawn]


def test_one_input_finishes_a_puzzles_idle_cubes():
    driver = Driver()
    driver.app.go(ToPuzzle(load_level("luna/home-before-dark")))
    driver.key("enter")
    game = driver.table.game
    for action in ("run", "scan data 1,0", "traverse awareness", "move 2,1"):
        game.do(action)
    game.pass_pauses()
    driver.table.refresh()
    before = driver.state
    driver.click("idle")
    assert driver.state.turn.number == 2 and driver.state.nodes == before.nodes
    driver.key("z")
    assert driver.state is before


def test_idle_cubes_solve_no_puzzle_and_move_nothing_before_they_rest():
    finished = 0
    for name in built_in_puzzles():
        game = begin(load_level(name))
        start, actions = game.state, finishing(game)
        finished += bool(actions)
        for action in actions:
            if action.verb is verbs.SET_CUBE:
                assert (game.state.nodes, game.state.time) == (start.nodes, start.time), name
            game.do(action)
        assert game.state.result != "won", name
    assert finished > len(built_in_puzzles()) * 0.8
