"""Opens the window. Whatever needs the rules is imported late, so that the title is up at once."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.errors import BadFile
from game.storage.settings import load_settings
from game.ui.kit import svg
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.palette import RED
from game.ui.kit.viewport import SMALLEST
from game.ui.screens.seating import sit_down
from game.ui.screens.title import TitleScreen

if TYPE_CHECKING:
    from game.controller.controller import Controller

TITLE = "Unsettled Tabletop"
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Crashed(Exception):
    """The message says where the game and the log were saved."""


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
    app = App(window, settings)
    app.dropped = partial(_open_dropped, app)
    if settings.full_screen:
        app.apply_settings()
    if notice:
        app.notify(notice)
    return app


def _open_dropped(app: App, path: Path) -> None:
    from game.ui.screens.saves import open_dropped

    open_dropped(app, path)


def _comfortable() -> svg.Size:
    """Most of the desktop, leaving room for its bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST[0], width * 9 // 10), max(SMALLEST[1], height * 17 // 20)


def run_window(start: Callable[[App], None]) -> None:
    """`start` puts up the first screen. Returns when the window is closed.

    After an unexpected error it then raises Crashed, so that the terminal has the news too.
    """
    app = make_app()
    try:
        reports = run_guarded(app, start)
    finally:
        pygame.quit()
    if reports:
        raise Crashed("\n\n".join(reports))


def run_guarded(app: App, start: Callable[[App], None]) -> list[str]:
    """An error saves the game and falls back to the title. Returns what was said of each."""
    reports: list[str] = []
    while True:
        try:
            start(app)
            app.run()
        except Exception as error:
            from game.storage.crashes import report

            if isinstance(error, BadFile) and not app.screens:
                raise
            message_failed = any(isinstance(s, _ErrorMessage) for s in app.screens)
            games = (getattr(screen, "controller", None) for screen in reversed(app.screens))
            reports.append(report(error, next(filter(None, games), None)))
            if message_failed:
                return reports
            start = partial(_show_error, words=reports[-1])
        else:
            return reports


class _ErrorMessage(Message):
    """If an error comes while this is up, the window cannot even say so."""


def _show_error(app: App, words: str) -> None:
    choices = [Button("Quit", app.quit), Button("Title screen", lambda: None, main=True)]
    left, app.screens = (
        app.screens,
        [_ErrorMessage(app, "Something went wrong", words, choices, RED)],
    )
    for screen in left:
        # Each rescues what it can, and the one at fault must not stop the others.
        with suppress(Exception):
            screen.dismissed()
    app.screens.insert(0, TitleScreen(app))
    app.redraw()


def open_window(controller: Controller | None = None) -> None:
    """At the title screen, or straight at a game's table."""
    run_window(lambda app: sit_down(app, controller) if controller else app.show(TitleScreen(app)))
