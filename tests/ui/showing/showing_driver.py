"""A driver that knows the showing keys and plugins, and games that have been played for a while."""

import random
import time

from game.storage.saves import open_game
from game.ui.destinations import ToTitle
from game.ui.features.overlays import Overlays
from game.ui.features.presenter import Presenter
from game.ui.kit.working import Working
from tests.ui.driver import Driver, feature


class ShowingDriver(Driver):
    @property
    def overlays(self):
        return feature(self.table, Overlays)

    @property
    def presenter(self):
        return feature(self.table, Presenter)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.app.now += 0.1
            self.app.advance(0.1)
        self.frame()

    def work(self):
        """Until whatever is being made on a thread is done."""
        while isinstance(self.app.top, Working):
            time.sleep(0.002)
            self.frame()

    def said(self, start):
        shown = [*self.texts(), *self.app.notices.showing]
        return [text for text in shown if text.startswith(start)]


def opened(destination, **options):
    driver = ShowingDriver(**options)
    driver.app.go(ToTitle())
    driver.app.go(destination)
    driver.frame()
    return driver


def played(level, turns, seed=3):
    """At the start of the turn after these, reached by random answers."""
    controller, chance = open_game(level, seed=seed), random.Random(seed)
    while controller.state.turn.number <= turns and controller.prompt:
        controller.do(chance.choice(controller.prompt.answers.options).action)
    return controller
