"""The stack of screens, what they share, and the drawing of those that can be seen."""

from __future__ import annotations

import gc
from collections.abc import Callable, Hashable
from copy import deepcopy
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol

import pygame
from pygame import FRect, Surface

from game.storage.settings import Settings, keep_changes
from game.ui.kit import commands, gamepads, heap, keys
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Compositor, Sprite
from game.ui.kit.desktop import USUAL_RATE, WindowMemory, present, refresh_rate, system_scale
from game.ui.kit.gamepads import Prompts
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.notices import Notices
from game.ui.kit.sound import Speaker
from game.ui.kit.viewport import Viewport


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


class ScreenLike(Protocol):
    """What the app needs of a screen. It is a protocol because `Screen` imports the app."""

    dialog: ClassVar[bool]
    has_notices_below: ClassVar[bool]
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


class ScreenStack:
    """The open screens, on a window or, where there is no display, on any surface."""

    def __init__(self, target: pygame.Window | Surface, settings: Settings) -> None:
        self.target = target
        self.settings = settings
        self.screens: list[ScreenLike] = []
        self.recorder: RecorderLike | None = None
        self.presents_lessons = False
        """Whether each lesson opens ready for an audience."""
        self.reader: Reader | None = None
        self.memory: WindowMemory | None = None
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
        self.dropped: list[Path] = []
        """The files that have been dropped on the window, and are waiting to be opened."""
        self.dropped_at: Point | None = None
        """Where they were dropped, if that is known, until a screen has made use of it."""
        self._kept_settings = deepcopy(settings)
        self._compositor = Compositor()
        self._stale = True
        self._has_left_garbage = False
        self.rate = self._measure_rate()
        """The frames a second at which the loop runs, which are those of the display."""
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

    @property
    def per_unit(self) -> float:
        """How many of the desktop's points, in which events are placed, make a layout unit."""
        return self.view.scale / self._density

    def _measure(self, images: ImageCache) -> Viewport:
        system = system_scale(self.target) if isinstance(self.target, pygame.Window) else 1
        scale = self.settings.scale / 100
        return Viewport.of(self.surface.size, images, scale, self._density * system)

    def _measure_rate(self) -> int:
        return refresh_rate(self.target) if isinstance(self.target, pygame.Window) else USUAL_RATE

    def resized(self) -> None:
        self.rate = self._measure_rate()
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

    def open(self, screen: ScreenLike) -> None:
        if self.screens:
            self.top.interrupt()
        self.screens.append(screen)
        self.redraw()

    def close(self, screen: ScreenLike) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)
            self.top.refresh()
            self.redraw()

    def repaint(self) -> None:
        """Draws every sprite afresh, for a window whose pixels the desktop has lost."""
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
        self._has_left_garbage |= self.windowed and bool(self.screens)
        self.screens = [screen]
        self.redraw()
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

    def notice_sprites(self) -> list[Sprite]:
        is_below = any(screen.has_notices_below for screen in self.visible())
        return self.notices.sprites(self.view, is_below)

    def draw(self) -> None:
        self._stale = False
        sprites: list[Sprite] = [s for screen in self.visible() for s in screen.sprites()]
        sprites += self.recorder.sprites() if self.recorder else []
        if self.by_pad:
            sprites.append(gamepads.legend(self.view, *self.top.pad_prompts()))
        changed = self._compositor.draw(self.surface, sprites + self.notice_sprites())
        if changed and isinstance(self.target, pygame.Window):
            present(self.target, changed)
        self.frames_shown += bool(changed)
        if self._has_left_garbage:
            # Until now, the screens that `show` replaced were still in use by its callers.
            self._has_left_garbage = False
            heap.tidy()

    def visible(self) -> list[ScreenLike]:
        first = max((i for i, screen in enumerate(self.screens) if not screen.dialog), default=0)
        return self.screens[first:]
