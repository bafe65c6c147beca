"""The loop: events in, a stack of screens, and a frame out only when something has changed."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Hashable
from copy import deepcopy
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol

import pygame
from msgspec import Struct
from pygame import FRect, Rect, Surface

from game.storage.settings import Settings, keep_changes
from game.ui.kit import commands, gamepads, keys
from game.ui.kit.canvas import Point
from game.ui.kit.clicks import DoubleClickGuard
from game.ui.kit.compositor import Compositor, Sprite
from game.ui.kit.desktop import WindowMemory, start_input_method, stop_input_method, system_scale
from game.ui.kit.gamepads import Gamepads, Prompts
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.keys import Repeater
from game.ui.kit.notices import Notices
from game.ui.kit.sound import Speaker
from game.ui.kit.viewport import Viewport

FRAME = 1 / 60
_IDLE_POLL, _POLLS_A_TICK = 1 / 15, 6
_IDLE_AFTER = 0.5
"""The loop slows down after this many seconds in which nothing has happened."""
_LONGEST_TICK = 0.1
"""A longer frame counts as this long, so that animations do not jump after a stall."""
_PAD_PRESSES = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


class Unsaved(NamedTuple):
    """Work that would be lost if its screen went."""

    name: str
    """What a sentence calls the work, such as "this position"."""
    keep: Callable[[], object]
    """Writes the work to the user's folder, without asking anything. Raises OSError."""
    keeps_itself: bool = False
    """Whether leaving just calls `keep`, and asks only if that fails."""
    save: Callable[[Callable[[], None]], None] | None = None
    """Lets the player choose how to save it, and then calls its argument."""


class Closing(Struct):
    """The router is sent this when the player closes the window."""


class Dropping(Struct):
    """The router is sent this when the next of `App.dropped` is to be opened."""


class ScreenLike(Protocol):
    """What the app needs of a screen. It is a protocol because `Screen` imports the app."""

    dialog: ClassVar[bool]
    delays_drops: ClassVar[bool]
    wants_any_key: bool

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
    def unsaved(self) -> Unsaved | None: ...

    def question(self) -> Hashable: ...
    def pad_prompts(self) -> tuple[Prompts, Point]: ...
    def refresh(self) -> None: ...
    def tick(self, seconds: float) -> bool: ...
    def sprites(self) -> list[Sprite]: ...


class RecorderLike(Protocol):
    """What the app needs of a recorder, which lies over every screen and sees each press first."""

    def stop(self) -> None: ...
    def unsaved(self) -> Unsaved | None: ...
    def takes(self, pressed: Point | str) -> bool: ...
    def tick(self, seconds: float) -> bool: ...
    def sprites(self) -> list[Sprite]: ...


class Reader(Protocol):
    """What the app needs of the link to a screen reader, which may not be running."""

    is_listening: bool

    def announce(self, words: str) -> None: ...
    def update(self, has_changed: bool) -> None: ...


class App:
    """Runs the stack of screens, on a window or, where there is no display, on any surface."""

    def __init__(
        self,
        target: pygame.Window | Surface,
        settings: Settings,
        router: Callable[[App, Struct], None] = lambda app, to: None,
    ) -> None:
        self.target = target
        self._router = router
        self.settings = settings
        self.screens: list[ScreenLike] = []
        self.recorder: RecorderLike | None = None
        self.reader: Reader | None = None
        self.memory: WindowMemory | None = None
        self.gamepads = Gamepads()
        self.notices = Notices()
        self.speaker = Speaker() if self.windowed else None
        self.now = 0.0
        self.last_event = 0.0
        self.frames_shown = 0
        self.pointer: Point = (-1, -1)
        self.by_keys = False
        """Whether the keyboard was used last, so that its focus should show."""
        self.by_pad = False
        """Whether those keys came from a gamepad."""
        self.focused = True
        self.running = True
        self.dropped: list[Path] = []
        """The files that have been dropped on the window, and are waiting to be opened."""
        self._is_opening_drop = False
        self._kept_settings = deepcopy(settings)
        self._compositor = Compositor()
        self._repeater = Repeater()
        self._clicks = DoubleClickGuard()
        self._typing_at: FRect | None = FRect()
        self._shortcut_text = ""
        """What the shortcut that is being held would type. No field must receive it."""
        self._closed_at: float | None = None
        self._stale = True
        self.view = self._measure(ImageCache(waits_for_photos=not self.windowed))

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
        system = system_scale(self.target) if isinstance(self.target, pygame.Window) else 1
        scale = self.settings.scale / 100
        return Viewport.of(self.surface.size, images, scale, self._density * system)

    def resized(self) -> None:
        self.view = self._measure(self.view.images)
        self._compositor.forget()
        for screen in self.screens:
            screen.interrupt()
            screen.refresh()

    def apply_settings(self) -> None:
        if self.memory:
            self.memory.apply()
        self.resized()

    def keep_settings(self) -> None:
        try:
            keep_changes(self._kept_settings, self.settings)
            self._kept_settings = deepcopy(self.settings)
        except OSError as error:
            self.notify(f"The settings could not be saved: {error.strerror}.")

    # The stack

    @property
    def top(self) -> ScreenLike:
        return self.screens[-1]

    def go(self, destination: Struct) -> None:
        self._router(self, destination)

    def going(self, destination: Struct) -> Callable[[], None]:
        """Returns a callback that goes to a destination."""
        return lambda: self.go(destination)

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
        """Redraws everything, since two dialogs dim with equal sprites that would count as one."""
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
        self.announce(words)
        self.redraw()

    def announce(self, words: str) -> None:
        """Has a screen reader say these words, if one is listening."""
        if self.reader and self.reader.is_listening:
            self.reader.announce(words)

    @property
    def has_no_pointer(self) -> bool:
        """Whether the player goes by the focus alone, which must then be somewhere useful."""
        return self.by_pad or bool(self.reader and self.reader.is_listening and self.by_keys)

    def key_label(self, usual: str) -> str:
        """Returns what to press for the command with this usual key, or "" if a pad has nothing."""
        if self.by_pad:
            return gamepads.LABELS.get(usual, "")
        return keys.key_label(self.settings.keys.get(usual, usual))

    def with_key(self, words: str, command: commands.Command) -> str:
        return f"{words} ({label})" if (label := self.key_label(command.key)) else words

    def with_keys(self, template: str) -> str:
        """Fills each field, such as `{flip}`, with the key that its command has now."""
        labels = {
            name: self.key_label(key) or keys.key_label(self.settings.keys.get(key, key))
            for name, key in commands.USUAL_KEYS.items()
        }
        return template.format_map(labels)

    def sound(self, name: str = "") -> None:
        """Plays a sound or, with no name, only gets the sounds ready."""
        if self.speaker and not self.settings.muted:
            self.speaker.play(name, self.settings.volume / 100)

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        """Closes the window, once any unsaved work has been kept or given up."""
        self.go(Closing())

    def stop(self) -> None:
        self.running = False

    # The loop

    def run(self) -> None:
        # The first frame does not wait for the search for gamepads.
        self.frame(0)
        self.gamepads.start()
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
        """Handles input, advances and draws one frame. Returns whether anything was going on."""
        self.now += seconds
        for event in pygame.event.get():
            self.handle(event)
        self._open_dropped()
        if held := self._repeater.again(self.now):
            self.redraw()
            self.press_key(held)
        self.advance(min(seconds, _LONGEST_TICK))
        if busy := self._stale:
            self.draw()
            self._follow_typing()
        if self.reader:
            self.reader.update(busy)
        return busy or bool(self.gamepads.held)

    def _open_dropped(self) -> None:
        """Opens the next dropped file, once the work and the questions of the last one are over."""
        self._is_opening_drop = self._is_opening_drop and self.top.delays_drops
        if self.dropped and not self._is_opening_drop:
            self._is_opening_drop = True
            self.go(Dropping())

    def _follow_typing(self) -> None:
        """Runs the input method only in a field, since elsewhere it would swallow the shortcuts."""
        box = self.top.typing_at()
        if self.windowed and box != self._typing_at:
            self._typing_at, per_unit = box, self.view.scale / self._density
            if box:
                start_input_method(Rect([side * per_unit for side in box]))
            else:
                stop_input_method()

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

    def draw(self) -> None:
        self._stale = False
        sprites: list[Sprite] = [s for screen in self.visible() for s in screen.sprites()]
        sprites += self.recorder.sprites() if self.recorder else []
        if self.by_pad:
            sprites.append(gamepads.legend(self.view, *self.top.pad_prompts()))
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
        if self.memory:
            self.memory.handle(event, self.now)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._point(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.top.wheel(getattr(event, "precise_y", event.y))
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP and getattr(event, "unicode", "") == self._shortcut_text:
            self._shortcut_text = ""
        elif event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            if news := self.gamepads.plug(event):
                self.notify(news)
        elif event.type in _PAD_PRESSES and (name := self.gamepads.press(event)):
            self._use_pad(True)
            self._repeater.pressed(lambda: name in self.gamepads.held.values(), name, self.now)
            self.press_key(name)
        elif event.type == pygame.TEXTINPUT and event.text != self._shortcut_text:
            self.top.typed(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.top.composing(event.text)
            if event.text and self.top.typing_at() is None:
                # On Linux, that was enough to wake an input method, which would take the keys.
                pygame.key.stop_text_input()
        else:
            self._window_event(event)

    def _window_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self.resized()
        elif event.type == pygame.WINDOWEXPOSED:
            self._compositor.forget()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
            if not self.focused:
                self.top.interrupt()
        elif event.type == pygame.DROPFILE:
            self.dropped.append(Path(event.file))
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and self._closed_at != self.now:
            # One click on the window's cross can send both.
            self._closed_at = self.now
            self.quit()

    def _point(self, event: pygame.Event) -> None:
        per_unit = self.view.scale / self._density
        self.pointer = (event.pos[0] / per_unit, event.pos[1] / per_unit)
        self.by_keys = False
        self._use_pad(False)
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

    def _use_pad(self, by_pad: bool) -> None:
        if by_pad != self.by_pad:
            self.by_pad = by_pad
            for screen in self.screens:
                screen.refresh()

    def _key_down(self, event: pygame.Event) -> None:
        name, in_field = keys.key_name(event), bool(self.top.typing_at())
        is_shortcut = not in_field or keys.is_chord(event)
        self._shortcut_text = getattr(event, "unicode", "") if is_shortcut else ""
        if not (self.top.wants_any_key or in_field):
            name = keys.usual_key(name, self.settings.keys)
        self._use_pad(False)
        self._repeater.pressed(lambda: pygame.key.get_pressed()[event.key], name, self.now)
        self.press_key(name)

    def press_key(self, name: str) -> None:
        if name == commands.FULL_SCREEN.key and not self.top.wants_any_key:
            self.settings.full_screen = not self.settings.full_screen
            self.apply_settings()
            self.keep_settings()
        elif name and not (self.recorder and self.recorder.takes(name)):
            self.by_keys = True
            self.top.key(name)
