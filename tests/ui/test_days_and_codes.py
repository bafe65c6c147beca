"""Codes, each day's task and puzzle, and new tasks, in the window."""

import random
import threading
from datetime import UTC, date, datetime, timedelta

import pygame
import pytest
from msgspec.structs import replace

from game.cli import main
from game.codes import daily
from game.codes.deals import code_of_game
from game.content.library import load_level
from game.content.own_levels import own_levels
from game.controller.controller import Controller, begin
from game.controller.score import score
from game.puzzles import library as puzzles
from game.storage.progress import record_solved
from game.storage.records import RECORDS, Win
from game.tasks import maker
from game.tasks.library import TaskRecipe, keep, rebuilt
from game.ui import destinations as to
from game.ui.kit.working import Working
from game.ui.screens.codes.deal import DealSheet
from game.ui.screens.days import screen as days
from game.ui.screens.tasks import TaskOffer
from tests.ui.driver import Driver
from tests.ui.legibility import screen_faults
from tests.ui.test_way_through import ending, fits

TODAY = date(2027, 3, 31)


@pytest.fixture(autouse=True)
def verdicts(monkeypatch):
    """The levels that the planner has been asked to play. It wins each seed's second."""
    played = []

    def wins(level, deal, progress):
        played.append(level.name)
        return level.name.endswith("-2")

    monkeypatch.setattr(maker, "_planner_wins", wins)
    monkeypatch.setattr(maker, "_luck_wins", lambda level, progress: False)
    monkeypatch.setattr(days, "date", type("Fixed", (date,), {"today": lambda: TODAY}))
    return played


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def window(*destinations, **settings):
    driver = Driver(**settings)
    driver.app.view.images.keep_lettering()
    for destination in (to.ToTitle(), *destinations):
        driver.app.go(destination)
    return driver


def finish(driver):
    while isinstance(driver.app.top, Working):
        driver.app.top._job.wait()
        driver.frame()


def paste(driver):
    driver.key("v", mod=pygame.KMOD_LCTRL)
    finish(driver)


def test_a_code_from_the_menu_is_pasted_on_the_title_and_played(clipboard):
    game = begin(load_level("strannos/b"), 3, 808, "harrowing")
    driver = Driver(game, names=("Io", "Zed"))
    driver.key("escape")
    driver.click("choice:Copy the code")
    assert clipboard[-1] == code_of_game(game) and clipboard[-1] in driver.texts()
    clipboard.append(f"Try {clipboard[-1].lower()}, it is hard")
    driver.app.go(to.ToTitle())
    paste(driver)
    assert "Strannos · 3 explorers · Harrowing · Seed 808" in driver.texts()
    driver.key("enter")
    played = driver.table.game
    assert played.setup.names == ("Io", "Zed", "Mei") and played.id != game.id
    assert code_of_game(played) == code_of_game(game)


def test_a_typo_stays_in_the_field_to_be_mended(clipboard):
    code = code_of_game(begin(load_level("luna/two-wrongs")))
    driver = window()
    paste(driver)
    assert "no text" in driver.app.top.problem
    clipboard.append(f"Here: {code[:-1]}")
    paste(driver)
    assert "missing" in driver.app.top.problem
    driver.type(code[-1])
    driver.key("enter")
    finish(driver)
    driver.key("enter")
    assert driver.table.game.level.name == "luna/two-wrongs"


def test_a_codes_setup_can_be_changed_in_new_game(clipboard):
    game = begin(load_level("luna/c"), 4, 31, "excruciating")
    clipboard.append(code_of_game(game))
    driver = window()
    paste(driver)
    driver.click("choice:Change the setup")
    driver.click("choice:Start")
    assert code_of_game(driver.table.game) == clipboard[-1]


def test_a_days_task_is_made_once_and_dealt_the_same_each_time(verdicts):
    driver, codes = window(), []
    for _ in range(2):
        driver.app.go(to.ToDays())
        driver.key("enter")
        finish(driver)
        driver.key("enter")
        codes.append(code_of_game(driver.table.game))
    assert codes[0] == codes[1] and len(verdicts) == 2
    assert driver.table.game.level.name.endswith("/task-20270331-2")


def test_a_day_that_another_version_remembered_is_made_again():
    deal = daily.make_days_deal(TODAY, print)
    assert daily.remembered(TODAY).setup == deal.setup
    with daily.DAYS.changing() as stored:
        stored.tasks[TODAY.isoformat()].fingerprint = "0"
    assert daily.remembered(TODAY) is None


def test_the_calendar_marks_what_was_won_and_opens_no_future_day(monkeypatch):
    won, solved = date(2027, 2, 27), date(2027, 2, 3)
    name = maker.task_name(daily.planet_on(won), 20270227, 4)
    with RECORDS.changing() as records:
        records.wins.append(Win("a" * 12, name, "basic", 2, 20, datetime.now(UTC)))
    record_solved(puzzles.daily(solved).name, "unaided")
    driver = window(to.ToDays())
    screen = driver.app.top
    driver.key("page up")
    assert screen.day == date(2027, 2, 28)
    marked = {item.label for item in screen.items if item.id[:4] == "day:" and "." in item.label}
    assert marked == {
        "Saturday 27 February 2027. Task won",
        "Wednesday 3 February 2027. Puzzle solved",
    }
    driver.click("day:2027-02-03")
    assert screen.item(days.PUZZLE).press.args[1] == puzzles.daily(solved)
    driver.key("page down", "page down", "page down")
    assert screen.day == TODAY

    monkeypatch.setattr(days.date, "today", lambda: TODAY + timedelta(1))
    driver.frame()
    driver.key("page down")
    assert screen.item("day:2027-04-01").press and not screen.item("day:2027-04-02").press


def test_a_new_task_is_kept_and_set_up_in_new_game():
    driver = window(to.ToDays())
    driver.click("make:strannos")
    finish(driver)
    driver.click("choice:Keep in My levels")
    driver.click("choice:Choose the crew")
    driver.click("crew:3")
    driver.click("choice:Start")
    driver.key("enter", "escape")
    driver.click("choice:Keep in My levels")
    game, (kept,) = driver.table.game, own_levels()
    assert game.level.name.startswith("strannos/task-") and len(game.setup.names) == 3
    assert load_level(kept).document == game.level.document


def test_a_kept_task_counts_as_the_made_task_until_it_is_edited():
    path = keep(TaskRecipe("luna", 20270227, 2))
    driver = window(to.ToNewGame(path))
    assert "Made task" in driver.texts()
    driver.click("choice:Start")
    assert driver.table.game.level.name == maker.task_name("luna", 20270227, 2)
    path.write_text(f"{path.read_text()}\n[cards.trigger.Idle]\neffects = ['lose 1 power']\n")
    assert TaskOffer(path).level.name == path.stem


def test_play_opens_a_kept_task_as_the_made_task(monkeypatch):
    monkeypatch.setattr(
        "game.cli.screens.show", lambda destination: opened.append(destination) or 0
    )
    opened, path = [], keep(TaskRecipe("luna", 20270227, 2))
    assert main(["play", path.stem, "--seed", "3"]) == 0
    game = opened[0].controller
    assert (game.level.name, game.setup.seed) == (maker.task_name("luna", 20270227, 2), 3)
    assert game.state.turn.number == 1


def test_an_edited_copy_of_a_days_task_does_not_win_the_day():
    with RECORDS.changing() as records:
        name = f"{daily.planet_on(TODAY)}-task-20270331-2"
        records.wins.append(Win("a" * 12, name, "basic", 2, 20, datetime.now(UTC)))
    assert daily.days_won() == set()


def lost_days_task():
    game, dice = Controller(*daily.make_days_deal(TODAY, print)), random.Random(0)
    while game.prompt:
        game.do(dice.choice(game.prompt.answers.options).action)
    return game


def test_enter_tries_a_lost_days_task_again_with_the_same_deal():
    game = lost_days_task()
    rebuilt.cache_clear()
    driver = ending(game)
    assert not rebuilt.cache_info().currsize, "Making the task again would hold up the ending."
    driver.key("enter")
    assert driver.table.game.setup == game.setup and not driver.table.game.state.result


def test_a_won_days_task_leads_to_the_calendar_which_has_its_score():
    game = lost_days_task()
    game.history[-1] = replace(game.history[-1], state=replace(game.state, result="won"))
    driver = ending(game)
    fits(driver)
    driver.key("enter")
    assert driver.app.top.item(days.TASK).label.endswith(f"Won · {score(game).total:,} points")


def test_a_second_press_on_a_day_goes_to_its_task():
    driver = window(to.ToDays())
    driver.click("day:2027-03-09")
    assert driver.app.top.focus == "day:2027-03-09"
    driver.key("enter")
    assert (driver.app.top.day, driver.app.top.focus) == (date(2027, 3, 9), days.TASK)


def test_a_code_with_a_negative_seed_survives_a_change_of_setup(clipboard):
    clipboard.append(code_of_game(begin(load_level("luna/a"), seed=-4)))
    paste(driver := window())
    driver.click("choice:Change the setup")
    driver.click("choice:Start")
    assert driver.table.game.setup.seed == -4


def test_making_a_task_shows_progress_and_can_be_cancelled(monkeypatch):
    begun = threading.Event()

    def endless(level, deal, progress):
        while True:
            progress("Turn 3")
            begun.set()

    monkeypatch.setattr(maker, "_planner_wins", endless)
    driver = window(to.ToDays())
    driver.key("enter")
    working = driver.app.top
    try:
        assert begun.wait(20)
        driver.frame()
        assert "Turn 3" in driver.texts()
    finally:
        driver.key("escape")
    working._job.wait()
    assert isinstance(driver.app.top, days.DaysScreen) and daily.remembered(TODAY) is None


@pytest.mark.parametrize("scale", [100, 200])
def test_no_text_is_cut(scale, clipboard):
    driver = window(scale=scale)
    deal = daily.make_days_deal(TODAY, print)
    clipboard.append("ABCD-1234-EFGH-5678")
    sheets = (to.ToCodeEntry(pastes=True), to.ToCode(begin(deal.level, seed=2**62)))
    faults = screen_faults(driver.app.top)
    for destination in (to.ToDays(), *sheets):
        driver.app.go(destination)
        faults += screen_faults(driver.app.top)
    driver.app.open(DealSheet(driver.app, deal, "The task for Wednesday 29 September 2027"))
    assert faults + screen_faults(driver.app.top) == []


def test_the_calendar_is_magnified_in_large_text_and_a_month_of_six_weeks_fits():
    usual, large = (window(to.ToDays(), scale=scale) for scale in (100, 200))
    assert large.app.top.item("back").box.h > 1.5 * usual.app.top.item("back").box.h
    for _ in range(4):
        large.key("page up")
    assert large.app.top.day == date(2026, 11, 28) and screen_faults(large.app.top) == []
