from game.storage.autosave import Autosaver
from game.storage.records import RECORDS, wins
from tests.storage.test_user_folder import win
from tests.ui.driver import Driver


def test_a_win_that_cannot_be_recorded_is_told_and_the_menu_tries_again(home):
    home.mkdir()
    RECORDS.path.write_text('{"format": 99}')
    Autosaver(won := win()).save_durably()
    driver = Driver(won)
    driver.settle()
    driver.frame()
    assert any("could not be recorded" in notice for notice in driver.app.notices.showing)
    RECORDS.path.unlink()
    driver.click("choice:See the table")
    driver.key("escape")
    driver.click("choice:The ending")
    assert wins("luna/a") == {"basic": 1}
