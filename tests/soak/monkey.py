"""Random mouse, key, resize and focus events at the real loop."""

import string
from collections import Counter
from contextlib import suppress
from random import Random

import pygame
from pygame import Vector2

from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.play.game import GameInPlay
from game.ui.features.presenter import Presenter
from game.ui.kit.app import FRAME
from game.ui.table.input import strokes
from tests.soak.games import late_game, new_game
from tests.ui.driver import Driver

SIZES = ((1280, 680), (1366, 768), (1281, 900), (1920, 1080))
NAMED = "RETURN ESCAPE TAB SPACE BACKSPACE DELETE LEFT RIGHT UP DOWN HOME END PAGEUP PAGEDOWN"
KEYS = (
    *(getattr(pygame, f"K_{name}") for name in NAMED.split() for _ in range(2)),
    *(pygame.K_PLUS, pygame.K_MINUS, pygame.K_F1, pygame.K_F2, pygame.K_F5, 0x436),
    *map(ord, string.ascii_lowercase + "12345"),
)
MODS = (0, 0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)
REST_EVERY = 125


class Monkey:
    def __init__(self, seed):
        self.dice = Random(seed)
        self.did = Counter()
        self.controller = late_game(self.dice) if seed % 2 else new_game(seed // 2)
        if self.dice.random() < 0.8:
            self.controller.take_defaults()
        self.driver = Driver(self.controller, reduced_motion=self.dice.random() < 0.2)
        self.table = self.driver.table
        self.at = Vector2()

    def post(self, kind, **fields):
        """Several events can come in one frame, and a frame can stall."""
        driver, dice = self.driver, self.dice
        driver.app.input.handle(pygame.Event(kind, fields))
        self.did["events"] += 1
        if dice.random() < 0.5:
            seconds = dice.choice((FRAME, FRAME, FRAME, 0.1))
            driver.app.now += seconds
            driver.app.advance(seconds)
        if dice.random() < 0.08:
            driver.app.draw()
            self.did["frames drawn"] += 1

    def _somewhere(self):
        """Mostly on something, and on a piece that can be played more often than not."""
        app, dice = self.driver.app, self.dice
        items = [item for item in app.top.items if item.touchable]
        if not items or dice.random() < 0.15:
            return Vector2(*(dice.uniform(-40, side + 40) for side in app.view.pixels))
        item = dice.choice([i for i in items if i.loose or i.press or dice.random() < 0.3] or items)
        box = app.top.box_of(item)
        inside = (dice.uniform(box.left, box.right), dice.uniform(box.top, box.bottom))
        return Vector2(inside) * app.view.scale

    def _button(self, kind, button=1):
        self.post(kind, pos=tuple(map(round, self.at)), button=button)

    def _move(self, to):
        self.at = to
        self.post(pygame.MOUSEMOTION, pos=tuple(map(round, to)))

    def _stroke(self, path):
        self._move(path[0])
        self._button(pygame.MOUSEBUTTONDOWN)
        for point in path[1:]:
            self._move(point)
            if self.dice.random() < 0.15:
                self._meddle()
        if self.dice.random() < 0.7:
            self.driver.app.now += 0.2  # A careful drop; else it is a fling.
        self._button(pygame.MOUSEBUTTONUP)

    def _drag(self):
        start, goal, steps = self._somewhere(), self._somewhere(), self.dice.randrange(4)
        self._stroke([start, *(start.lerp(goal, (n + 1) / steps) for n in range(steps))])

    def _play(self):
        """Blind input seldom makes a move, so some of it is aimed at one, or shuts a dialog."""
        app, table = self.driver.app, self.table
        if app.top is not table:
            self.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, scancode=0)
        elif prompt := self.controller.prompt:
            table.catch_up()
            action = self.dice.choice(prompt.answers.options).action
            # What else goes on may take away the piece that the next stroke needs.
            with suppress(strokes.OutOfReach):
                for stroke in strokes.strokes(table, strokes.intent_for(table.director, action)):
                    self._stroke([Vector2(point) * app.view.scale for point in stroke.path])

    def _meddle(self):
        dice, roll = self.dice, self.dice.random()
        if roll < 0.62:
            self.post(pygame.KEYDOWN, key=dice.choice(KEYS), mod=dice.choice(MODS), scancode=0)
        elif roll < 0.72:
            steps = dice.choice((-3, -1, -0.3, 0.3, 1, 3))
            self.post(pygame.MOUSEWHEEL, y=int(steps), precise_y=steps)
        elif roll < 0.84:
            kind = dice.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
            self._button(kind, dice.randint(1, 3))
        elif roll < 0.9:
            self.post(pygame.TEXTINPUT, text=dice.choice(("a", "7", " ", "Ж", "\U0001f680", "../")))
        elif roll < 0.99:
            self.post(dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))
        else:
            self.driver.app.target = pygame.Surface(dice.choice(SIZES), depth=32)
            self.post(pygame.WINDOWSIZECHANGED)
            self.did["resizes"] += 1

    def romp(self, events):
        goal, before = self.did["events"] + events, self.controller.state
        while self.did["events"] < goal:
            self.dice.choices((self._drag, self._play, self._meddle), (3, 2, 5))[0]()
            self.did["changes of state"] += self.controller.state is not before
            before = self.controller.state

    def _see_that_no_frame_is_owed(self):
        app = self.driver.app
        if not all(app.frame(0.1) for _ in range(40)):
            shown = pygame.image.tobytes(app.surface, "RGB")
            app.draw()
            assert pygame.image.tobytes(app.surface, "RGB") == shown, "the idle picture is stale"
            self.did["idle pictures checked"] += 1

    def come_to_rest(self):
        """Let go, shut whatever has opened, and see that the pieces are where the state says."""
        driver, app = self.driver, self.driver.app
        self._button(pygame.MOUSEBUTTONUP)
        self.post(pygame.WINDOWFOCUSLOST)
        self._see_that_no_frame_is_owed()
        self.post(pygame.WINDOWFOCUSGAINED)
        if self.table not in app.screens:
            GameInPlay(app, self.controller).show()
            self.table = app.top
        for _ in range(200):
            app.show(self.table)
            # By design, the planner never rests and a presentation waits for the next key.
            for each in self.table.features:
                if isinstance(each, Crewmates):
                    each.pause()
                if isinstance(each, Presenter) and each.on:
                    self.table.catch_up()
            driver.settle()
            if app.top is self.table and driver.at_rest():
                self.did["rests checked"] += 1
                return
        raise AssertionError("a piece is at rest away from where the state says")


def soak_window(seed, events=1000):
    """Returns what it did, counted."""
    monkey = Monkey(seed)
    while monkey.did["events"] < events:
        monkey.romp(REST_EVERY)
        monkey.come_to_rest()
    return monkey.did
