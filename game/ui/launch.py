"""Opens the window."""

from __future__ import annotations

import os
from collections.abc import Callable

import pygame

from game.controller.controller import Controller
from game.ui.app import App
from game.ui.art import svg
from game.ui.screens.title import TitleScreen, sit_down
from game.ui.settings import load_settings
from game.ui.viewport import SMALLEST

TITLE = "Unsettled Tabletop"
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def make_app(size: svg.Size | None = None) -> App:
    # With no GPU, SDL's "accelerated" frame buffer is software OpenGL, and ten times slower.
    if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from None
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay("no display was found")
    settings, notice = load_settings()
    window = pygame.Window(TITLE, size or _comfortable(), resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(svg.drawing("pieces/luna", 64))
    pygame.key.set_repeat(350, 45)
    app = App(window, settings)
    if settings.full_screen:
        app.apply_settings()
    if notice:
        app.notify(notice)
    return app


def _comfortable() -> svg.Size:
    """Most of the desktop, leaving room for its bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST[0], width * 9 // 10), max(SMALLEST[1], height * 17 // 20)


def run_window(start: Callable[[App], None]) -> None:
    """`start` puts up the first screen. Returns when the window is closed."""
    app = make_app()
    try:
        start(app)
        app.run()
    finally:
        pygame.quit()


def open_window(controller: Controller | None = None) -> None:
    """At the title screen, or straight at a game's table."""
    run_window(lambda app: sit_down(app, controller) if controller else app.show(TitleScreen(app)))
