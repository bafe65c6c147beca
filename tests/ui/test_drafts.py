"""A window lays out and paints what is coming in spare time, and ends up showing the same."""

from functools import partial

import pygame
import pytest

from game.ui.bench import turns
from game.ui.features.play.game import GameInPlay
from game.ui.kit.dialog import Message
from game.ui.table import drafts
from game.ui.table.shown import ShownTable
from tests.ui.driver import Driver

ACTIONS = 3


def opened(planet):
    game, actions = list(turns.recorded())[planet]
    driver = Driver(reduced_motion=True)
    (play := GameInPlay(driver.app, game)).show()
    driver.frame()
    return driver, play.table, actions[:ACTIONS]


def looks(driver):
    return {item.id: (item.look, item.box) for item in driver.table.items}


def played(driver, table, actions):
    """Returns what is shown at each event, and once each action is over."""
    seen = []
    for act in (*(partial(table.send, action) for action in actions), table.undo, table.redo):
        before = looks(driver)
        act()
        told = {name: shown for name, shown in looks(driver).items() if "recent:" in name}
        assert not table.events_left or told.items() <= before.items()
        while not table.is_idle:
            event = table.event
            # Time stands still while a draft is made, so that no event gives up waiting for it.
            driver.frame(0.1 if driver.table.may_step else 0)
            if table.event and table.event is not event:
                seen.append(looks(driver))
        seen.append(looks(driver))
    # The die's forecast comes after some number of frames.
    return [{name: each[name] for name in each if "forecast" not in name} for each in seen]


@pytest.mark.parametrize("planet", [0, 1])
def test_playback_shows_only_layouts_that_were_drafted_and_they_are_the_same(planet, monkeypatch):
    at_once = played(*opened(planet))
    live = opened(planet)
    monkeypatch.setattr(ShownTable, "drafts_ahead", True)
    monkeypatch.setattr(drafts, "finish", lambda work: pytest.fail("A layout held up a frame."))
    assert played(*live) == at_once and len(at_once) > 2 * ACTIONS


def test_a_preview_is_drafted_before_its_ghosts_show(monkeypatch):
    driver, table, actions = opened(0)
    after = table.game.branch().do(actions[0]).state
    at_once = opened(0)[0].table.ghosts(after)
    monkeypatch.setattr(ShownTable, "drafts_ahead", True)
    assert not driver.table.ghosts(after).leaving
    for _ in range(1000):
        if (ghosts := driver.table.ghosts(after)).leaving:
            break
        driver.frame()
    assert ghosts.leaving == at_once.leaving != set()


def test_a_dialog_that_nobody_asked_for_opens_once_it_is_painted(monkeypatch):
    driver, table, _ = opened(0)
    monkeypatch.setattr(ShownTable, "drafts_ahead", True)
    view, dialog = driver.app.view, Message(driver.app, "News", "A new objective.")
    table.open_dialog(dialog)
    for _ in range(1000):
        if driver.app.top is not dialog:
            driver.app.advance(0)
    assert driver.app.top is dialog
    assert all(view.images.has(i.look, view.size_of(*i.box.size), view.scale) for i in dialog.items)


def ticked(driver, times=300):
    for _ in range(times):
        driver.app.advance(0)


def test_a_late_dialog_waits_for_a_name_to_be_typed_and_for_a_drag(monkeypatch):
    driver, table, _ = opened(0)
    monkeypatch.setattr(ShownTable, "drafts_ahead", True)
    table.open_dialog(dialog := Message(driver.app, "News", "A new objective."))
    assert not table.is_idle
    driver.key("s", mod=pygame.KMOD_CTRL)
    ticked(driver)
    assert driver.app.top.typing_at()
    driver.tap("escape")
    driver.press(spot := driver.spot("die"))
    ticked(driver)
    assert driver.app.top is driver.table and table.is_gesturing
    driver.table.interrupt()
    driver.release(spot)
    assert driver.app.top is dialog and table.is_idle


def test_a_late_dialog_fits_a_new_window_and_opens_though_a_recording_has_begun(monkeypatch):
    driver, table, _ = opened(0)
    monkeypatch.setattr(ShownTable, "drafts_ahead", True)
    table.open_dialog(dialog := Message(driver.app, "News", "A new objective."))
    dialog.sync()
    driver.app.target = pygame.Surface((1600, 680), depth=32)
    driver.app.resized()
    monkeypatch.setattr(ShownTable, "drafts_ahead", False)
    driver.frame()
    assert driver.app.top is dialog
    assert dialog.item("choice:OK").box.centerx == pytest.approx(driver.app.view.area.centerx)
