"""Challenges and fair play, from New game to the ending."""

import pytest

from game.content.library import level_from_document, load_level
from game.controller.controller import begin
from game.ui.destinations import ToNewGame, ToReplay, ToTitle
from game.ui.features.play.adjuster import Adjuster
from game.ui.features.sandbox.adjusting import AdjustmentEditor
from game.ui.kit.dialog import Message
from game.ui.screens.reference.topics import box_topics
from tests.support import document, task
from tests.ui.driver import Driver, feature

ABOARD = {"at": [2, 2]}


def new_game(like=None):
    driver = Driver()
    driver.app.go(ToTitle())
    driver.app.go(ToNewGame("luna/a", like=like))
    driver.frame()
    return driver


def test_new_game_offers_them_with_their_rules_and_score():
    driver = new_game()
    driver.click("challenges")
    driver.click("challenge:Narrow Band")
    while driver.app.top.focus != "challenge:Bit Rot":
        driver.key("tab")
    driver.key("enter")
    card = load_level("luna/a").challenges["Bit Rot"]
    assert card.text() in driver.texts() and driver.app.top.item("challenge:Bit Rot").is_chosen
    assert "2 challenges: a win scores 25% more." in driver.texts()
    driver.click("choice:Done")
    assert "Score ×1.25" in driver.texts()
    driver.click("fair")
    driver.click("choice:Start")
    setup = driver.table.game.setup
    assert setup.challenges == ("Bit Rot", "Narrow Band") and setup.is_fair


@pytest.mark.parametrize(("planet", "kept"), [("luna", ("Bit Rot",)), ("strannos", ())])
def test_the_next_task_keeps_those_that_it_offers(planet, kept):
    driver = new_game(begin(load_level("luna/a"), challenges=["Bit Rot"], is_fair=True))
    driver.click(f"planet:{planet}")
    driver.click("choice:Start")
    assert (driver.table.game.setup.challenges, driver.table.game.is_fair) == (kept, True)


def test_the_badge_covers_nothing_and_gives_every_rule():
    level = load_level("strannos/b")
    driver = Driver(begin(level, challenges=[*level.challenges]))
    driver.settle()

    def badge():
        own = driver.table.item("challenges")
        others = (item for item in driver.table.items if item.look and not item.on_felt)
        assert [item.id for item in others if item.box.colliderect(own.box)] == [own.id]
        return own

    assert all(card.text() in badge().detail.body for card in level.challenges.values())
    driver.click("challenges")
    assert all(card.text() in "".join(driver.texts()) for card in level.challenges.values())
    driver.key("escape")
    driver.app.go(ToReplay(driver.table.game))
    driver.frame()
    badge()


def test_the_library_lists_both_planets():
    [topic] = [topic for topic in box_topics() if topic.title == "Challenges"]
    offered = [*load_level("luna/a").challenges, *load_level("strannos/a").challenges]
    assert [card.about.title for card in topic.cards] == offered


def test_a_refused_undo_and_a_refused_branch_say_why():
    game = begin(load_level("luna/a"), seed=1, is_fair=True)
    game.do("run")
    driver, rolled = Driver(game), game.cursor
    driver.settle()
    driver.key("z")
    assert game.cursor == rolled and driver.table.director.refusal.rule == "F32"
    assert "fair play" in driver.table.item("tool:undo").detail.body
    driver.app.go(ToReplay(game))
    driver.frame()
    driver.key("b")
    assert isinstance(driver.app.top, Message) and not driver.app.top.item("choice:Branch")
    assert any("cannot go back" in words for words in driver.texts())


def test_a_win_shows_them_on_the_score_sheet_and_playing_again_keeps_them():
    level = level_from_document(
        document(objective=task({"goals": ["stock 1 power"]}), ada=ABOARD, kofi=ABOARD),
        "own",
        "own.toml",
    )
    game = begin(level, challenges=["Narrow Band", "Bit Rot"], is_fair=True)
    game.do("charge wonder")
    driver = Driver(game)
    driver.frame()
    assert {"Challenges: Bit Rot, Narrow Band", "×1.25"} <= set(driver.texts())
    driver.click("choice:Same seed")
    assert driver.table.game is not game and driver.table.game.setup == game.setup


def test_adjusting_a_fair_game_refuses_a_roll_and_marks_no_peek():
    game = begin(load_level("strannos/a"), challenges=["Scrapyard"], is_fair=True)
    driver = Driver(game)
    feature(driver.table, Adjuster).open()
    driver.frame()
    table = feature(driver.table, AdjustmentEditor).table
    table.resolve(table.editing.rolls()[0])
    driver.frame()
    assert table.refusal.rule == "F32" and not game.helped


def test_a_challenge_gives_the_rule_of_a_trigger_that_it_adds():
    driver = new_game()
    driver.click("challenges")
    rule = load_level("luna/a").box.triggers["Glitch"].text()
    assert rule in driver.app.top.item("challenge:Nervous Tic").text
    assert rule not in driver.app.top.item("challenge:Bit Rot").text
