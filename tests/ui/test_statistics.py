"""The statistics screen, and the feats on the ending."""

import shutil
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.storage.past_games import kept_at, record_game
from game.storage.records import RECORDS, Loss, Win
from game.tasks.maker import task_name
from game.ui import destinations as to
from game.ui.features.replay.replay import Replay
from game.ui.kit.dialog import Message
from game.ui.screens.new_game.screen import NewGameScreen
from game.ui.screens.statistics.screen import StatisticsScreen
from tests.controller.test_feats import luna
from tests.storage.test_past_games import games, lost, record
from tests.ui.driver import Driver, feature
from tests.ui.test_packs import says, until
from tests.ui.test_way_through import ending, fits


def statistics(**settings):
    driver = Driver(**settings)
    driver.app.go(to.ToTitle())
    driver.frame()
    driver.click("choice:Statistics")
    return driver


def store(records):
    with RECORDS.changing() as stored:
        stored.wins = [each for each in records if isinstance(each, Win)]
        stored.losses = [each for each in records if isinstance(each, Loss)]


def shown(driver, prefix):
    return [item for item in driver.app.top.items if item.id.startswith(prefix)]


@pytest.mark.parametrize("scale", [100, 150, 200])
def test_every_tab_fits_two_thousand_games(scale):
    busy = {"title": "Some Assembly Required", "planet": "strannos", "difficulty": "discomforting"}
    busy |= {"challenges": ("Fog", "Hail"), "helped": ("hints",), "is_fair": True}
    store([record(Win, n, score=1850, **busy) if n % 3 else record(Loss, n) for n in range(2000)])
    driver = statistics(scale=scale)
    assert {"2,000", "1,333", "667", "67%"} <= set(driver.texts())
    for tab in shown(driver, "tab:"):
        driver.click(tab.id)
        driver.key("page down")
        assert fits(driver) and all(item.title for item in driver.app.top.tab_stops())


@pytest.mark.parametrize("scale", [100, 200])
def test_with_no_games_it_offers_one(scale):
    driver = statistics(scale=scale)
    assert says(driver, "No games yet") and fits(driver)
    driver.key("enter")
    assert isinstance(driver.app.top, NewGameScreen)


def test_made_tasks_are_one_row_for_each_planet_and_a_row_lists_its_games():
    levels = [task_name(planet, n, 0) for n, planet in enumerate(("luna", "strannos", "luna"))]
    levels.append("luna/b")
    store([record(Win if n else Loss, n, level=name) for n, name in enumerate(levels)])
    driver = statistics()
    assert [(row.label, row.text) for row in shown(driver, "task:")] == [
        ("luna/b", "1 won and 0 lost."),
        ("Made tasks on LUNA", "1 won and 1 lost."),
        ("Made tasks on Strannos", "1 won and 0 lost."),
    ]
    driver.click("task:1")
    assert [row.title for row in shown(driver, "game:")] == [levels[2], levels[0]]
    driver.click("result:lost")
    assert [row.title for row in shown(driver, "game:")] == [levels[0]]


@pytest.mark.parametrize("release", ["format-1", "2940d3f"])
def test_released_wins_count_under_their_titles_and_have_no_replay(release, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "released" / release / "records.json", home)
    driver = statistics()
    assert {"A Small Matter", "100%"} <= set(driver.texts()) and not driver.app.notices.showing
    driver.click("tab:games")
    assert [driver.app.top.item(f"{name}:0").press for name in ("replay", "again")] == [None, None]


def test_a_past_game_is_replayed_and_dealt_again():
    game = lost()
    game.setup = replace(game.setup, is_fair=True)
    record_game(game)
    driver = statistics()
    driver.click("tab:games")
    driver.click("replay:0")
    until(driver, lambda: feature(driver.app.top, Replay))
    driver.key("escape")
    driver.click("again:0")
    until(driver, lambda: not any(isinstance(s, StatisticsScreen) for s in driver.app.screens))
    dealt = driver.table.game
    assert dealt.setup == game.setup and dealt.id != game.id and not dealt.state.result


def test_a_game_whose_file_has_gone_says_so_and_can_be_deleted():
    record_game(game := lost())
    kept_at(game.id).unlink()
    driver = statistics()
    driver.click("tab:games")
    driver.click("replay:0")
    until(driver, lambda: isinstance(driver.app.top, Message))
    assert says(driver, "the file is missing") and says(driver, "type its seed, 0,")
    for item in ("choice:OK", "delete:0", "choice:Delete"):
        driver.click(item)
    assert not games() and says(driver, "No games yet")


def test_the_ending_records_a_loss_and_leads_to_the_statistics():
    driver = ending(lost())
    driver.click("choice:Statistics")
    assert driver.app.top.item("total:Lost").title == "Lost: 1"


def test_a_game_whose_replay_cannot_be_kept_is_said_to_count(home):
    home.mkdir()
    (home / "past-games").touch()
    driver = ending(lost())
    driver.frame()
    (notice,) = driver.app.notices.showing
    assert len(games()) == 1 and "This game counts" in notice and "past-games" in notice


def test_in_large_text_no_bubble_hides_a_button_of_the_ending():
    driver = Driver(lost(), scale=150)
    driver.frame()
    driver.key("left", "right")
    screen = driver.app.top
    assert screen.about(screen.item(screen.focus)).body == "New seed"
    bubble = pygame.Rect(screen.sprites()[-1].visible).inflate(-24, -24)
    assert (
        bubble.collidelist([driver.app.view.rect_of(b.box) for b in shown(driver, "choice:")]) < 0
    )


def test_the_ending_shows_only_the_feats_that_are_new():
    record_game(luna("swap affinity"))
    driver = ending(luna())
    assert [card.label for card in shown(driver, "feat:")] == ["Set in Their Ways"]
    driver.click("feat:Set in Their Ways")
    assert says(driver, "4 OF 18 EARNED")


def test_many_new_feats_fit_under_the_longest_story():
    (game := luna(ending={"won": "It was very warm indeed. " * 40})).helped |= {"hints"}
    driver = ending(game)
    assert len(shown(driver, "feat:")) == 3 and says(driver, "1 more") and fits(driver)


def test_a_win_from_before_scores_were_kept_does_not_hide_the_best_score():
    store([record(Win, 0, seed=None), record(Win, 1, score=900, helped=("hints",))])
    assert statistics().app.top.item("total:Best score").title == "Best score: 900"
