"""The loop: events in, a stack of screens, and a frame out only when something has changed."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import ClassVar, Protocol

import pygame
from pygame import FRect, Rect, Surface

from game.storage.settings import SETTINGS, Settings
from game.ui.kit.canvas import Point
from game.ui.kit.clicks import DoubleClickGuard
from game.ui.kit.compositor import Compositor, Sprite
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.keys import Repeater, key_name
from game.ui.kit.notices import Notices
from game.ui.kit.sound import Speaker
from game.ui.kit.viewport import Viewport

FRAME = 1 / 60
_IDLE_POLL, _POLLS_A_TICK = 1 / 15, 6
_IDLE_AFTER = 0.5
"""The loop slows down after this many seconds in which nothing has happened."""
_LONGEST_TICK = 0.1
"""A longer frame counts as this long, so that animations do not jump after a stall."""


class ScreenLike(Protocol):
    """What the app needs of a screen. It is a protocol because `Screen` imports the app."""

    dialog: ClassVar[bool]

    def pointer_move(self, point: Point) -> None: ...
    def pointer_down(self, point: Point) -> None: ...
    def pointer_up(self, point: Point) -> None: ...
    def right_click(self, point: Point) -> None: ...
    def wheel(self, steps: float) -> None: ...
    def typed(self, words: str) -> None: ...
    def composing(self, words: str) -> None: ...
    def typing_at(self) -> FRect | None: ...
    def key(self, name: str) -> None: ...
    def interrupt(self) -> None: ...
    def dismissed(self) -> None: ...

    def question(self) -> Hashable: ...
    def refresh(self) -> None: ...
    def tick(self, seconds: float) -> bool: ...
    def sprites(self) -> list[Sprite]: ...


class Watcher(Protocol):
    """It lies over every screen, and has the first say on each press."""

    def takes(self, pressed: Point | str) -> bool: ...
    def tick(self, seconds: float) -> bool: ...
    def sprites(self) -> list[Sprite]: ...


class App:
    """Draws on a window, or on any surface where there is no display."""

    def __init__(
        self,
        target: pygame.Window | Surface,
        settings: Settings,
        router: Callable[[App, object], None] = lambda app, to: None,
    ) -> None:
        self.target = target
        self._router = router
        self.settings = settings
        self.screens: list[ScreenLike] = []
        self.recorder: Watcher | None = None
        self.notices = Notices()
        self.speaker = Speaker() if self.windowed else None
        self.now = 0.0
        self.last_event = 0.0
        self.frames_shown = 0
        self.pointer: Point = (-1, -1)
        self.by_keys = False
        """Whether the keyboard was used last, so that its focus should show."""
        self.focused = True
        self.running = True
        self.dropped: Callable[[Path], None] = lambda path: None
        """What to do with a file that is dropped on the window."""
        self._compositor = Compositor()
        self._repeater = Repeater()
        self._clicks = DoubleClickGuard()
        self._typing_at: FRect | None = FRect()
        self._stale = True
        self.view = self._measure(ImageCache(patient=not self.windowed))

    @property
    def surface(self) -> Surface:
        return self.target if isinstance(self.target, Surface) else self.target.get_surface()

    @property
    def windowed(self) -> bool:
        return isinstance(self.target, pygame.Window)

    @property
    def animated(self) -> bool:
        return not self.settings.reduced_motion

    @property
    def _density(self) -> float:
        return self.surface.width / self.target.size[0]

    def _measure(self, images: ImageCache) -> Viewport:
        return Viewport.of(self.surface.size, images, self.settings.scale / 100, self._density)

    def resized(self) -> None:
        self.view = self._measure(self.view.images)
        self._compositor.forget()
        for screen in self.screens:
            screen.interrupt()
            screen.refresh()

    def apply_settings(self) -> None:
        if isinstance(self.target, pygame.Window):
            if self.settings.full_screen:
                self.target.set_fullscreen(desktop=True)
            else:
                self.target.set_windowed()
        self.resized()

    def keep_settings(self) -> None:
        try:
            SETTINGS.store(self.settings)
        except OSError as error:
            self.notify(f"The settings could not be saved: {error.strerror}.")

    # The stack

    @property
    def top(self) -> ScreenLike:
        return self.screens[-1]

    def go(self, destination: object) -> None:
        self._router(self, destination)

    def open(self, screen: ScreenLike) -> None:
        if self.screens:
            self.top.interrupt()
        self.screens.append(screen)
        self._restack()

    def close(self, screen: ScreenLike) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)
            self.top.refresh()
            self._restack()

    def _restack(self) -> None:
        """Two dialogs dim what is under them with equal sprites, which would count as one."""
        self._compositor.forget()
        self.redraw()

    def way_back(self) -> Callable[[], None]:
        """Returns a callback that closes whatever is opened over the present screen."""
        depth = len(self.screens)

        def come_back() -> None:
            for screen in self.screens[depth:]:
                screen.dismissed()
                self.close(screen)

        return come_back

    def show(self, screen: ScreenLike) -> None:
        """Replaces every open screen with this one."""
        self._dismiss()
        replaced, self.screens = bool(self.screens), [screen]
        self.redraw()
        if self.windowed and replaced:
            # A full collection takes two frames. Do one now, and exempt what survives it.
            gc.unfreeze()
            gc.collect()
        if self.windowed:
            gc.freeze()

    def _dismiss(self) -> None:
        for screen in self.screens:
            screen.dismissed()

    def notify(self, words: str) -> None:
        self.notices.add(words, self.now)
        self.redraw()

    def sound(self, name: str = "") -> None:
        """With no name, it only gets the sounds ready."""
        if self.speaker and not self.settings.muted:
            self.speaker.play(name, self.settings.volume / 100)

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    # The loop

    def run(self) -> None:
        last = last_busy = time.perf_counter()
        while self.running:
            start = time.perf_counter()
            if self.frame(start - last):
                last_busy = start
            last = start
            if start - last_busy < _IDLE_AFTER:
                time.sleep(max(0, FRAME - (time.perf_counter() - start)))
            else:
                last = self._wait(start)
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
        """Returns whether anything was going on."""
        self.now += seconds
        for event in pygame.event.get():
            self.handle(event)
        if held := self._repeater.again(self.now):
            self.redraw()
            self._key(held)
        self.advance(min(seconds, _LONGEST_TICK))
        if busy := self._stale:
            self.draw()
            self._follow_typing()
        return busy

    def _follow_typing(self) -> None:
        """Outside a field, an input method would swallow the shortcuts."""
        box = self.top.typing_at()
        if self.windowed and box != self._typing_at:
            self._typing_at, per_unit = box, self.view.scale / self._density
            if box:
                pygame.key.set_text_input_rect(Rect([side * per_unit for side in box]))
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def advance(self, seconds: float) -> None:
        moved = [screen.tick(seconds) for screen in self.visible()]
        moved.append(bool(self.recorder and self.recorder.tick(seconds)))
        if self.view.images.drop_drafts():
            # A new viewport tells each screen that what it has kept is out of date.
            self.view = replace(self.view)
            self.redraw()
        if self.notices.expire(self.now) or any(moved):
            self.redraw()

    def draw(self) -> None:
        self._stale = False
        sprites: list[Sprite] = [s for screen in self.visible() for s in screen.sprites()]
        sprites += self.recorder.sprites() if self.recorder else []
        changed = self._compositor.draw(self.surface, sprites + self.notices.sprites(self.view))
        if changed and isinstance(self.target, pygame.Window):
            self.target.flip()
        self.frames_shown += changed

    def visible(self) -> list[ScreenLike]:
        first = max((i for i, screen in enumerate(self.screens) if not screen.dialog), default=0)
        return self.screens[first:]

    def handle(self, event: pygame.Event) -> None:
        self.redraw()
        self.last_event = self.now
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._point(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.top.wheel(getattr(event, "precise_y", event.y))
        elif event.type == pygame.KEYDOWN:
            name = key_name(event)
            self._repeater.pressed(event.key, name, self.now)
            self._key(name)
        elif event.type == pygame.TEXTINPUT:
            self.top.typed(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.top.composing(event.text)
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self.resized()
        elif event.type == pygame.WINDOWEXPOSED:
            self._compositor.forget()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
            if not self.focused:
                self.top.interrupt()
        elif event.type == pygame.DROPFILE:
            self.dropped(Path(event.file))
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()

    def _point(self, event: pygame.Event) -> None:
        per_unit = self.view.scale / self._density
        self.pointer = (event.pos[0] / per_unit, event.pos[1] / per_unit)
        self.by_keys = False
        if event.type == pygame.MOUSEMOTION:
            self.top.pointer_move(self.pointer)
        elif event.button == pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONUP:
                if not self._clicks.ignoring:
                    self.top.pointer_up(self.pointer)
            elif self._clicks.allows(self.pointer, self.now, (self.top, self.top.question())):
                self._press(self.pointer)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            self.top.right_click(self.pointer)

    def _press(self, point: Point) -> None:
        if not (self.recorder and self.recorder.takes(point)):
            self.top.pointer_down(point)

    def _key(self, name: str) -> None:
        if name == "f11":
            self.settings.full_screen = not self.settings.full_screen
            self.apply_settings()
            self.keep_settings()
        elif name and not (self.recorder and self.recorder.takes(name)):
            self.by_keys = True
            self.top.key(name)
