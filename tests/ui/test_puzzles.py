"""Puzzles in the window: the list, the table, its hints, and making one in the sandbox."""

import threading
import time
from datetime import date
from types import SimpleNamespace

import pytest

from game.content.library import built_in_puzzles, level_from_text, load_level
from game.controller.controller import begin
from game.editor.sources import small_level
from game.puzzles import generator, library
from game.solver.solving import solve
from game.storage.autosave_files import last_game
from game.storage.progress import SOLVED, record_solved
from game.ui import destinations as to
from game.ui.features.lesson.tutor import Tutor
from game.ui.features.puzzle.helper import PuzzleHelper
from game.ui.features.sandbox.sandbox import SandboxEditor
from game.ui.kit import marks
from game.ui.kit.working import Working
from game.ui.screens.puzzles import screen
from game.ui.screens.puzzles.screen import PuzzlesScreen
from game.ui.screens.puzzles.solved import SolvedSheet
from tests.ui.driver import Driver, feature

DETOUR = """
format = 1
planet = "strannos"
title = "Detour"
turns = 1
trigger = []
node = [
  { at = [0, 0], card = "The Scarab" },
  { at = [1, 0] },
  { at = [2, 0], card = "Mercury Shallows", edges = {} },
  { at = [0, 1] },
]
explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }]
objective = [{ name = "Detour", goals = ["at Mercury Shallows"] }]
decks = { action = [], structure = [], opportunity = [] }
puzzle = { grade = 1, rules = ["F5"], idea = "Traverse is a second move." }
"""


def opened(destination):
    driver = Driver(reduced_motion=True)
    driver.app.go(to.ToTitle())
    driver.app.go(destination)
    driver.frame()
    return driver


def playing(level=None):
    driver = opened(to.ToPuzzle(level or level_from_text(DETOUR, "detour", "detour")))
    driver.click("choice:Begin")
    return driver


def until(driver, happened):
    for _ in range(6000):
        if happened():
            driver.frame()
            return
        driver.app.now += 0.1
        driver.app.advance(0.1)
        time.sleep(0.002)
    raise AssertionError(driver.texts())


def until_said(driver, words):
    until(driver, lambda: any(words in text for text in driver.texts()))


def press(driver, words):
    driver.click(next(item.id for item in driver.app.top.tab_stops() if item.label == words))


def solve_by_mouse(driver):
    game = driver.table.game
    while not driver.state.result:
        driver.perform(solve(game.state, game.seeded).solution.actions[0])
    until(driver, lambda: isinstance(driver.app.top, SolvedSheet))


@pytest.mark.parametrize("planet", library.planets())
def test_the_list_shows_every_puzzle_and_what_is_solved(planet):
    first, second, *_ = levels = library.shipped(planet)
    record_solved(first.name, "unaided")
    driver = opened(to.ToTitle())
    driver.click("choice:Puzzles")
    driver.click(f"tab:{planet}")
    for _ in levels:
        driver.frame()
    assert {level.title for level in levels} <= set(driver.texts())
    assert sum(text.endswith("· Solved") for text in driver.texts()) == 1
    assert any(text.endswith(" 1/15") for text in driver.texts())
    assert not driver.app.view.images.clipped
    driver.click(f"puzzle:{second.name}")
    assert driver.table.game.level is second


def test_solving_one_names_its_idea_marks_it_and_leaves_the_autosave_alone():
    driver = playing()
    solve_by_mouse(driver)
    assert "Traverse is a second move." in driver.texts()
    assert SOLVED.load()[0].puzzles == {"detour": "unaided"} and last_game() is None
    driver.click("link:play")
    assert "F5" in feature(driver.app.top, Tutor).walk.lesson.rules


@pytest.mark.parametrize("name", built_in_puzzles())
def test_the_ghost_hand_can_play_every_shipped_solution(name):
    game = begin(level := load_level(name))
    driver = opened(to.ToPuzzleTrial(level, solve(game.state, game.seeded).solution.actions))
    assert not driver.app.view.images.clipped
    until(driver, lambda: isinstance(driver.app.top, SolvedSheet))
    assert not driver.app.view.images.clipped and not SOLVED.load()[0].puzzles


def test_hints_give_the_rule_then_the_piece_then_the_move():
    driver = playing()
    driver.key("h")
    until_said(driver, "The rule that matters is Actions.")
    assert not feature(driver.table, PuzzleHelper).emphasis().rings
    driver.key("h")
    assert "Look at Traverse." in driver.texts() or "Look at Ada." in driver.texts()
    assert list(feature(driver.table, PuzzleHelper).emphasis().rings.values()) == [marks.SUBJECT]
    driver.key("h")
    assert driver.log == []
    press(driver, "Do it")
    driver.settle()
    assert len(driver.log) >= 1
    solve_by_mouse(driver)
    assert SOLVED.load()[0].puzzles == {"detour": "hinted"}


def test_a_hint_still_counts_after_leaving_and_coming_back():
    driver = playing()
    driver.key("h")
    until_said(driver, "The rule that matters is Actions.")
    solve_by_mouse(playing())
    assert SOLVED.load()[0].puzzles == {"detour": "hinted"}


def test_the_list_offers_the_new_days_puzzle_after_midnight(monkeypatch):
    days, opened_recipes = [date(2027, 1, 1)], []
    monkeypatch.setattr(screen, "date", SimpleNamespace(today=lambda: days[-1]))
    monkeypatch.setattr(screen, "open_generated", lambda *args: opened_recipes.append(args[1]))
    driver = opened(to.ToPuzzles())
    days.append(date(2027, 1, 2))
    driver.frame()
    driver.click("today")
    assert opened_recipes == [library.daily(days[-1])]


def test_it_goes_back_to_the_last_point_where_it_could_be_solved():
    driver = playing()
    driver.perform("rest awareness")
    could = driver.state
    driver.key("c")
    until_said(driver, "can still be solved")
    driver.perform("move 0,1")
    driver.perform("theorize wonder")
    driver.key("c")
    until_said(driver, "cannot be solved from here")
    assert any("before “Move to" in text for text in driver.texts())
    press(driver, "Go back")
    assert driver.state is could


def test_a_puzzle_suggests_no_answer_and_shows_its_goal_and_hints_while_presenting():
    driver = playing(load_level("luna/a-turn-for-the-better"))
    driver.perform("run")
    assert driver.table.item("suggested") is None
    driver.key("f5", "c")
    until_said(driver, "be solved from here")
    assert driver.table.item("prompt").look is None and driver.table.item("objective")


def test_running_out_of_turns_offers_a_restart_which_is_the_opening_again():
    driver = playing()
    start = driver.state
    for action in ("rest awareness", "theorize wonder", "recover energy", "end"):
        driver.perform(action)
    until_said(driver, "Not solved")
    driver.key("backspace")
    assert driver.state is start and driver.at_rest()


def test_todays_puzzle_is_made_with_progress_and_can_be_cancelled(monkeypatch):
    stopped = threading.Event()

    def endless(recipe, tick):
        try:
            while True:
                tick(500)
                time.sleep(0.001)
        finally:
            stopped.set()

    monkeypatch.setattr(generator, "generate", endless)
    driver = opened(to.ToPuzzles())
    driver.click("today")
    until_said(driver, "positions so far")
    driver.click("choice:Cancel")
    assert stopped.wait(30) and isinstance(driver.app.top, PuzzlesScreen)


def test_another_is_of_the_planet_and_grade_asked_for(monkeypatch):
    monkeypatch.setattr("game.ui.screens.puzzles.screen.fresh_seed", lambda: 1)
    driver = opened(to.ToPuzzles("luna"))
    driver.click("another:2")
    until(driver, lambda: not isinstance(driver.app.top, Working))
    level = driver.table.game.level
    assert (level.name, level.notes.grade) == ("luna-2-1", 2)


def asking(level):
    driver = opened(to.ToSandbox(level))
    driver.click("choice:Can this be done?")
    return driver


def type_goal(driver, goal):
    driver.click("type")
    driver.type(goal)
    driver.key("enter")


@pytest.mark.parametrize("planet", ["luna", "strannos", "generic"])
def test_the_sandbox_answers_and_saves_a_puzzle_that_the_list_then_has(planet, home):
    driver = asking(small_level(planet))
    driver.click("choice:Turn them up")
    type_goal(driver, "Stock 2  POWER")
    driver.click("turns:3")
    driver.click("ban:distress gained")
    driver.click("choice:Find out")
    until_said(driver, "Yes, in ")
    assert not driver.app.view.images.clipped
    driver.click("choice:Watch")
    until(driver, lambda: isinstance(driver.app.top, SolvedSheet))
    driver.click("choice:Back to the sandbox")
    for _ in range(2):
        driver.click("choice:Save as a puzzle")
        driver.type("Two Volts")
        driver.key("enter")
    first, second = sorted(library.own(), key=lambda level: len(level.name))
    assert (first.name, second.name, first.box.turns) == ("two-volts", "two-volts-2", 3)
    driver.app.go(to.ToPuzzles())
    driver.click("tab:own")
    driver.click("puzzle:two-volts")
    assert "lose the game" in " ".join(driver.texts())
    assert not (home / "levels" / "unsaved-position.toml").exists()


def test_a_puzzle_keeps_its_goal_in_the_sandbox_and_an_answer_can_be_no():
    driver = asking(level_from_text(DETOUR, "detour", "detour"))
    driver.click("pick")
    driver.click("group:Reach")
    driver.click("offer:at The Scarab")
    driver.click("choice:Find out")
    until_said(driver, "No. ")
    driver.click("choice:Close")
    assert feature(driver.app.top, SandboxEditor)
    driver.key("c")
    driver.click("drop:0")
    driver.click("choice:Find out")
    until_said(driver, "That is so already")


def test_a_goal_that_cannot_be_read_is_explained_and_not_added():
    driver = asking(level_from_text(DETOUR, "detour", "detour"))
    type_goal(driver, "at Mercury Shalows")
    assert any("Mercury Shallows" in text for text in driver.texts())
    assert driver.app.top.item("choice:Add").press is None
