"""The loop: events in, and a frame out only when something has changed."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count

import pygame
from msgspec import Struct
from pygame import Surface

from game.storage.settings import Settings
from game.ui.kit import heap
from game.ui.kit.desktop import USUAL_RATE
from game.ui.kit.input import Input
from game.ui.kit.stack import ScreenStack

FRAME = 1 / USUAL_RATE
_IDLE_POLL, _POLLS_A_TICK = 1 / 15, 6
_IDLE_AFTER = 0.5
"""The loop slows down after this many seconds in which nothing has happened."""
_TRIM_EVERY = 10.0
_LONGEST_TICK = 0.1
"""A longer frame counts as this long, so that animations do not jump after a stall."""


class Closing(Struct):
    """The router is sent this when the player closes the window."""


class Dropping(Struct):
    """The router is sent this when the next of `App.dropped` is to be opened."""


class App(ScreenStack):
    """Runs a stack of screens, and opens others through its router."""

    def __init__(
        self,
        target: pygame.Window | Surface,
        settings: Settings,
        router: Callable[[App, Struct], None] = lambda app, to: None,
    ) -> None:
        super().__init__(target, settings)
        self.input = Input(self, self.quit)
        self.running = True
        self._router = router
        self._is_opening_drop = False
        self._trim_at = _TRIM_EVERY

    def go(self, destination: Struct) -> None:
        self._router(self, destination)

    def going(self, destination: Struct) -> Callable[[], None]:
        """Returns a callback that goes to a destination."""
        return lambda: self.go(destination)

    def quit(self) -> None:
        """Closes the window, once any unsaved work has been kept or given up."""
        self.go(Closing())

    def stop(self) -> None:
        self.running = False

    def run(self) -> None:
        # The first frame does not wait for the search for gamepads.
        self.frame(0)
        self.input.gamepads.start()
        last = last_busy = due = time.perf_counter()
        while self.running:
            start = time.perf_counter()
            if self.frame(start - last):
                last_busy = start
            last = start
            if start - last_busy < _IDLE_AFTER:
                # A sleep always overruns, so each frame is timed from when the last one was due.
                now = time.perf_counter()
                due = max(now, due + 1 / self.rate)
                time.sleep(due - now)
            else:
                last = self._wait(start)
                due = time.perf_counter()
        self._dismiss()

    def _wait(self, last: float) -> float:
        """Ticks slowly until there is input or something to draw. Returns when it last did."""
        # Polling with a sleep idles cheaper than pygame's own wait.
        for poll in count(1):
            time.sleep(_IDLE_POLL)
            woken = pygame.event.peek()
            if woken or not poll % _POLLS_A_TICK:
                seconds = time.perf_counter() - last
                last, self.now = last + seconds, self.now + seconds
                self.advance(min(seconds, _IDLE_AFTER))
            if woken or self._stale or not self.running:
                break
        return last

    def frame(self, seconds: float) -> bool:
        """Handles input, advances and draws one frame. Returns whether anything was going on."""
        self.now += seconds
        for event in pygame.event.get():
            self.input.handle(event)
        self._open_dropped()
        self.input.repeat_held_key()
        self.advance(min(seconds, _LONGEST_TICK))
        if busy := self._stale:
            self.draw()
            self.input.follow_typing()
        if self.now > self._trim_at:
            self._trim_at = self.now + _TRIM_EVERY
            heap.trim()
        if self.reader:
            self.reader.update(busy)
        return busy or bool(self.input.gamepads.held)

    def _open_dropped(self) -> None:
        """Opens the next dropped file, once the work and the questions of the last one are over."""
        self._is_opening_drop = self._is_opening_drop and self.top.delays_drops
        if self.dropped and not self._is_opening_drop:
            self._is_opening_drop = True
            self.go(Dropping())

    def advance(self, seconds: float) -> None:
        moved = [screen.tick(seconds) for screen in self.visible()]
        moved.append(bool(self.recorder and self.recorder.tick(seconds)))
        if self.view.images.drop_drafts():
            # A new viewport tells each screen that what it has kept is out of date.
            self.view = replace(self.view)
            self.redraw()
        if self.memory and self.memory.has_settled(self.now):
            self.keep_settings()
        if self.notices.expire(self.now) or any(moved):
            self.redraw()
