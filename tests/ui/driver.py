"""Drives the real loop with posted mouse and key events, on SDL's dummy display."""

import os

import pygame
from pygame import Vector2

from game.controller import referee
from game.storage.past_games import wait_for_records
from game.storage.settings import Settings
from game.ui.features.play.game import GameInPlay
from game.ui.kit.app import FRAME, App
from game.ui.kit.dialog import Message
from game.ui.router import route
from game.ui.screens.ending import EndingScreen
from game.ui.screens.fork import ForkSheet
from game.ui.table.input import strokes
from game.ui.table.screen import TableScreen

SMALL = (1280, 680)
KEYS = {
    "enter": pygame.K_RETURN,
    "escape": pygame.K_ESCAPE,
    "tab": pygame.K_TAB,
    "backspace": pygame.K_BACKSPACE,
    "delete": pygame.K_DELETE,
    "space": pygame.K_SPACE,
    "page up": pygame.K_PAGEUP,
    "page down": pygame.K_PAGEDOWN,
    "home": pygame.K_HOME,
    "end": pygame.K_END,
    **{f"f{n}": getattr(pygame, f"K_F{n}") for n in range(1, 13)},
    **{way: getattr(pygame, f"K_{way.upper()}") for way in ("left", "right", "up", "down")},
}


def feature(screen, kind):
    """The screen's feature of this kind, if it is a table and has one."""
    return next((each for each in getattr(screen, "features", ()) if isinstance(each, kind)), None)


class Driver:
    def __init__(self, controller=None, size=SMALL, **settings):
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.display.init()
        pygame.event.clear()
        self.app = App(pygame.Surface(size, depth=32), Settings(**settings), route)
        self.gestures = 0
        if controller:
            GameInPlay(self.app, controller).show()
            self.frame()

    @property
    def table(self):
        return next(s for s in reversed(self.app.screens) if isinstance(s, TableScreen))

    @property
    def state(self):
        return self.table.game.state

    @property
    def log(self):
        past = self.table.game.past
        return [entry.action.spelling for entry in [e for e in past if e.state.turn.number][1:]]

    def frame(self, seconds=FRAME):
        self.app.frame(seconds)
        if isinstance(self.app.screens and self.app.top, EndingScreen):
            wait_for_records()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def _pixel(self, point):
        return tuple(round(n * self.app.view.scale) for n in point)

    def move(self, point):
        self.post(pygame.MOUSEMOTION, pos=self._pixel(point))
        self.frame()

    def press(self, point, button=1, pause=0.5):
        self.app.now += pause
        self.post(pygame.MOUSEMOTION, pos=self._pixel(point))
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(point), button=button)
        self.frame()

    def release(self, point):
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(point), button=1)
        self.gestures += 1
        self.frame()

    def wheel(self, steps):
        self.post(pygame.MOUSEWHEEL, y=int(steps), precise_y=steps)
        self.frame()

    def key(self, *names, mod=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=KEYS.get(name) or ord(name), mod=mod, scancode=0)
            self.frame()

    def tap(self, name, mod=0):
        """A key with no frame after it, for long games."""
        self.app.input.handle(pygame.Event(pygame.KEYDOWN, key=KEYS[name], mod=mod, scancode=0))

    def type(self, words):
        self.post(pygame.TEXTINPUT, text=words)
        self.frame()

    def spot(self, item_id):
        """A point on an item of the screen on top."""
        screen = self.app.top
        item = screen.item(item_id)
        assert item, f"{item_id} is not among {[item.id for item in screen.items]}"
        if isinstance(screen, TableScreen):
            return strokes.spot_on(screen, item) or screen.box_of(item).center
        return item.box.center

    def stroke(self, *path):
        """A careful gesture: the pointer comes to rest before it lets go."""
        self.press(path[0])
        for point in path[1:]:
            self.move(point)
        if path[1:]:
            self.frame(0.1)
        self.release(path[-1])

    def click(self, item_id):
        self.stroke(self.spot(item_id))

    def drag(self, item_id, onto):
        self.stroke(self.spot(item_id), self.spot(onto))

    def fling(self, item_id, toward, speed=1500):
        """Let go in motion, a short way along the line to a point."""
        at = Vector2(self.spot(item_id))
        step = (toward - at).normalize() * speed * FRAME
        self.press(at)
        for _ in range(4):
            at += step
            self.move(at)
        self.release(at)

    def settle(self):
        """Let everything play out. Only the last frame is drawn, which keeps long games quick."""
        table = self.table
        for _ in range(2000):
            self.app.now += 0.1
            self.app.advance(0.1)
            if self.app.top is not table or not (
                table.director.is_playing or not (table.stage.at_rest or table.stage.lifted)
            ):
                self.frame()
                return
        raise AssertionError("the table never came to rest")

    def read(self, action):
        """An action, or the one that these words spell."""
        if not isinstance(action, str):
            return action
        return referee.read(self.state, referee.ask(self.state), action)

    def intent(self, action):
        return strokes.intent_for(self.table.director, self.read(action))

    def perform(self, action):
        """By the mouse alone."""
        if isinstance(self.app.top, ForkSheet):
            ways = [option.action for option in self.table.game.prompt.options]
            self.click(f"take:{ways.index(self.read(action))}")
            self.settle()
        else:
            for stroke in strokes.strokes(self.table, self.intent(action)):
                self.stroke(*stroke.path)
                self.settle()
        while isinstance(self.app.top, Message):
            self.click(self.app.top.tab_stops()[0].id)
            self.settle()

    def at_rest(self):
        """Whether every piece is exactly where the state says."""
        table = self.table
        stage = table.stage
        return table.director.shown is self.state and all(
            stage.pose(item) == stage.home(item) for item in table.items
        )

    def texts(self):
        """Every string that a visible item was painted from."""

        def strings(value):
            if isinstance(value, str):
                yield value
            elif isinstance(value, tuple):
                for part in value:
                    yield from strings(part)

        return [text for item in self.app.top.items for text in strings(item.look)]
