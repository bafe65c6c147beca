"""A driver that knows the showing keys and plugins, and games that have been played for a while."""

import random

import pygame

from game.storage.opening import open_game
from game.ui.showing.overlays import Overlays
from game.ui.showing.presenting import Presenter
from tests.ui.driver import Driver

_KEYS = {
    "f5": pygame.K_F5,
    "space": pygame.K_SPACE,
    "end": pygame.K_END,
    "page up": pygame.K_PAGEUP,
    "page down": pygame.K_PAGEDOWN,
}


class ShowingDriver(Driver):
    def plugin(self, kind):
        return next(plugin for plugin in self.table.plugins if isinstance(plugin, kind))

    @property
    def overlays(self):
        return self.plugin(Overlays)

    @property
    def presenter(self):
        return self.plugin(Presenter)

    def key(self, *names, mod=0):
        for name in names:
            if name in _KEYS:
                self.post(pygame.KEYDOWN, key=_KEYS[name], mod=mod, scancode=0)
                self.frame()
            else:
                super().key(name, mod=mod)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.app.now += 0.1
            self.app.advance(0.1)
        self.frame()


def played(level, turns, seed=3):
    """At the start of the turn after these, reached by random answers."""
    controller, chance = open_game(level, seed=seed), random.Random(seed)
    while controller.state.turn.number <= turns and controller.prompt:
        controller.do(chance.choice(controller.prompt.answers.options).action)
    return controller
