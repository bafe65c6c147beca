"""Opens the window. Whatever needs the rules is imported late, so that the title is up at once."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import pygame

from game.content.errors import BadFile
from game.storage.settings import SETTINGS
from game.ui.destinations import Destination, ToTitle
from game.ui.kit import desktop, heap, photos, svg, unsaved
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.palette import RED
from game.ui.kit.screen_reader import ScreenReader
from game.ui.router import route

TITLE = "Unsettled Tabletop"
_HEADLESS_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Crashed(Exception):
    """The window met an unexpected error. The message says where the game and log were saved."""


def make_app(size: svg.Size | None = None) -> App:
    heap.tune()
    try:
        desktop.start_display()
        is_chosen = "SDL_VIDEODRIVER" in os.environ
        if pygame.display.get_driver() in _HEADLESS_DRIVERS and not is_chosen:
            raise NoDisplay("no display was found")
        settings, notice = SETTINGS.load()
        window = desktop.new_window(TITLE, settings, size)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplay(str(error)) from None
    window.set_icon(svg.drawing("pieces/luna", desktop.icon_side()))
    app = App(window, settings, route)
    # On Windows a screen reader must be let in before the window is shown.
    app.reader = ScreenReader(app, window)
    window.show()
    if size is None:
        app.memory = desktop.WindowMemory(window, settings)
        app.apply_settings()
    if notice:
        app.notify(notice)
    return app


def open_window(*destinations: Destination) -> None:
    """Goes to each destination in turn. Returns when the window is closed.

    After an unexpected error it then raises Crashed, so that the terminal reports it too.
    """

    def start(app: App) -> None:
        for destination in destinations:
            app.go(destination)

    app = make_app()
    try:
        with _ending_on_signals(app):
            reports = run_guarded(app, start)
    finally:
        if app.speaker:
            app.speaker.close()
        photos.stop()
        pygame.quit()
    if reports:
        raise Crashed("\n\n".join(reports))


@contextmanager
def _ending_on_signals(app: App) -> Iterator[None]:
    """Has a shutdown or Ctrl+C end the loop after its frame, and keeps all unsaved work."""
    received: list[int] = []

    def end(number: int, frame: object) -> None:
        received.append(number)
        app.stop()

    known = (getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGHUP"))
    wanted = (each for each in known if each and signal.getsignal(each) != signal.SIG_IGN)
    before = {each: signal.signal(each, end) for each in wanted}
    try:
        yield
        if received:
            unsaved.rescue(app)
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
    if signal.SIGINT in received:
        raise KeyboardInterrupt


def run_guarded(app: App, start: Callable[[App], None]) -> list[str]:
    """Runs the loop. An error saves the game and shows the title. Returns each error's report."""
    reports: list[str] = []
    while True:
        try:
            start(app)
            app.run()
        except Exception as error:
            from game.editor.editing import Editing
            from game.storage.crashes import report
            from game.ui.table.api import Table

            if isinstance(error, BadFile) and not app.screens:
                raise
            message_failed = any(isinstance(s, _ErrorMessage) for s in app.screens)
            games = (game for game in Table.games_open(app) if not isinstance(game, Editing))
            reports.append(report(error, next(games, None)))
            if message_failed:
                return reports
            start = partial(_show_error, words=reports[-1])
        else:
            return reports


class _ErrorMessage(Message):
    """The message about an error. A second error while it is open quits, as showing it may fail."""


def _show_error(app: App, words: str) -> None:
    buttons = [Button("Quit", app.quit), Button("Title screen", main=True)]
    message = _ErrorMessage(app, "Something went wrong", words, buttons, RED)
    for screen in app.screens:
        # The one that failed must not stop the others.
        with suppress(Exception):
            screen.dismissed()
    unsaved.rescue(app)
    app.screens, app.recorder = [message], None
    app.go(ToTitle())
    app.open(message)
