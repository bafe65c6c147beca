"""The window on its desktop: where it opens, how large it is, and what it remembers."""

from __future__ import annotations

import ctypes
import os
import sys
from functools import cache
from itertools import chain

import pygame

from game.storage.settings import Settings
from game.ui.kit.svg import Size
from game.ui.kit.viewport import SMALLEST

WINDOWS_BARS = 96
"""The pixels kept clear on Windows at 100%: the task bar, and as much again above the window."""
USUAL_RATE, _SLOWEST_RATE, _FASTEST_RATE = 60, 24, 240
_MOST_BARS = 150
_STANDARD_DPI = 96
_SETTLE_SECONDS = 0.4


def start_display() -> None:
    """Starts SDL's video driver, with the hints that suit it."""
    # Without this, Windows stretches the picture. SDL's SCALING hint would make sizes disagree.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.display.init()
    # With no GPU, SDL's "accelerated" frame buffer is software OpenGL, and ten times slower.
    # X11 has a plain one to use instead. Wayland and macOS have none.
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def icon_side() -> int:
    """Returns the size of the window's icon in pixels. On macOS it replaces the Dock's icon."""
    return 512 if sys.platform == "darwin" else 64


def opening_size(remembered: Size | None, desktop: Size, bars: int) -> Size:
    """Returns the remembered size if it fits, or else most of the desktop."""
    room = desktop[0], desktop[1] - bars
    if remembered and remembered[0] <= room[0] and remembered[1] <= room[1]:
        return remembered
    width, height = max(SMALLEST[0], desktop[0] * 9 // 10), max(SMALLEST[1], desktop[1] * 17 // 20)
    return min(width, room[0]), min(height, room[1])


def _bars() -> int:
    """Returns the pixels to keep clear for Windows' bars. Other desktops see to that themselves."""
    if sys.platform == "win32":
        return round(WINDOWS_BARS * ctypes.windll.user32.GetDpiForSystem() / _STANDARD_DPI)
    return 0


def new_window(title: str, settings: Settings, size: Size | None) -> pygame.Window:
    """Makes a hidden window, centred on the screen that it was last on if that is still there."""
    desktops = pygame.display.get_desktop_sizes()
    screen = settings.screen if settings.screen < len(desktops) else 0
    size = size or opening_size(settings.window, desktops[screen], _bars())
    middle = pygame.WINDOWPOS_CENTERED | screen
    window = pygame.Window(
        title, size, (middle, middle), resizable=True, allow_high_dpi=True, hidden=True
    )
    window.minimum_size = (
        min(SMALLEST[0], size[0]),
        min(SMALLEST[1], size[1], desktops[screen][1] - _MOST_BARS),
    )
    return window


def system_scale(window: pygame.Window) -> float:
    """Returns Windows' display scale. Other systems give a denser surface instead, so it is 1."""
    if sys.platform == "win32":
        return float(ctypes.windll.user32.GetDpiForWindow(window.handle) / _STANDARD_DPI or 1)
    return 1


def start_input_method(field: pygame.Rect) -> None:
    """Lets an input method compose text, with its list of candidates beside the field."""
    pygame.key.start_text_input()
    # On macOS the rectangle is kept by a view that exists only once text input has started.
    pygame.key.set_text_input_rect(field)


def stop_input_method() -> None:
    """Stops composing, but keeps text events: on some layouts only they tell "+" from "1"."""
    pygame.key.stop_text_input()
    # pygame's own set_allowed does not reach SDL for these.
    for kind in (pygame.TEXTINPUT, pygame.TEXTEDITING):
        _sdl().SDL_EventState(kind, 1)


def present(window: pygame.Window, areas: list[pygame.Rect]) -> None:
    """Shows these areas of the window's surface. pygame can only show all of it, which is slow."""
    sides = (ctypes.c_int * (4 * len(areas)))(*chain.from_iterable(areas))
    if _sdl().SDL_UpdateWindowSurfaceRects(_sdl_window(window), sides, len(areas)) < 0:
        window.flip()


def refresh_rate(window: pygame.Window) -> int:
    """Returns how many frames a second the window's display shows, or 60 if it does not say."""
    rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
    rate = rates.get(_sdl().SDL_GetWindowDisplayIndex(_sdl_window(window)), 0)
    return min(rate, _FASTEST_RATE) if rate >= _SLOWEST_RATE else USUAL_RATE


@cache
def _sdl() -> ctypes.CDLL:
    """Returns the SDL that pygame has loaded, for the few calls that pygame does not offer."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def _sdl_window(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))


class WindowMemory:
    """Keeps the window's size, its screen and whether it is maximised in the settings."""

    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._is_full = False
        self._resized_at: float | None = None
        self._was_maximised = settings.maximised

    def apply(self) -> None:
        window, settings = self._window, self._settings
        if settings.full_screen and not self._is_full:
            self._remember()
            window.set_fullscreen(desktop=True)
        elif not settings.full_screen:
            if self._is_full:
                window.set_windowed()
                if settings.window and not settings.maximised:
                    window.size = settings.window
            if settings.maximised:
                window.maximize()
        self._is_full, self._was_maximised = settings.full_screen, settings.maximised

    def handle(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self._settings.screen = event.display_index
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._was_maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type != pygame.WINDOWSIZECHANGED:
            return
        self._resized_at = now

    def has_settled(self, now: float) -> bool:
        """Returns True once, soon after each change. A desktop reports a size before its cause."""
        if self._resized_at is None or now < self._resized_at + _SETTLE_SECONDS:
            return False
        self._resized_at = None
        self._remember()
        return True

    def _remember(self) -> None:
        settings = self._settings
        if not self._is_full:
            settings.maximised = self._was_maximised
            if not settings.maximised:
                settings.window = self._window.size
