"""Pictures of the table and films of play, which need no display."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Protocol

import pygame
from pygame import Surface

from game.content.files import replacing, write_atomically
from game.controller.controller import Controller
from game.controller.session import Session
from game.framework import pieces
from game.storage.settings import Settings
from game.ui.art.standees import Picks
from game.ui.kit.app import App, ScreenLike
from game.ui.kit.screen import Screen
from game.ui.kit.svg import Size
from game.ui.table.screen import TableScreen

STILL_SIZE = (1920, 1080)
FILM_SIZE = (960, 540)
_FRAME_MS = 80
_LAST_FRAME_MS = 2500
_SAMPLES = 8
_FIRST_PASS = 0.2
"""The share of the work that goes on choosing colours."""


class Film(ScreenLike, Protocol):
    """A screen that plays itself."""

    @property
    def finished(self) -> bool: ...

    @property
    def progress(self) -> float: ...


FilmFactory = Callable[[App], Film]


def offscreen_app(size: Size, suits: Picks = ()) -> App:
    app = App(Surface(size, depth=32), Settings(windows="all", suits=suits))
    # Energy flows only in a focused window. Here it would make every frame differ.
    app.focused = False
    return app


def _describe(app: App) -> bytes:
    """What is where, in pixels, by the ids that a lesson can ring."""
    table = app.top
    assert isinstance(table, Screen)
    items = [
        {"id": name, "label": item.title, "box": list(app.view.rect_of(table.box_of(item)))}
        for item in table.items
        for name in dict.fromkeys(item.names)
        if item.title
        and (item.look or item.loose)
        and (item.touchable or item.role != "text")
        and table.tree.named(name) is item
        and pieces.kind(name) != "node"
    ]
    return json.dumps({"size": app.surface.size, "items": items}, indent=2).encode()


def _write_still(app: App, path: Path) -> None:
    if path.suffix.lower() == ".json":
        write_atomically(path, _describe(app))
        return
    app.draw()
    png = io.BytesIO()
    pygame.image.save(app.surface, png, "table.png")
    write_atomically(path, png.getvalue())


def render_table(controller: Controller, size: Size, path: Path, suits: Picks = ()) -> None:
    """Raises OSError."""
    app = offscreen_app(size, suits)
    app.show(TableScreen(app, Session(controller, app.settings)))
    _write_still(app, path)


def render_opening(make_film: FilmFactory, size: Size, path: Path) -> None:
    """A film's first frame. Raises OSError."""
    app = offscreen_app(size)
    next(_frames(app, make_film))
    _write_still(app, path)


def _frames(app: App, make_film: FilmFactory) -> Iterator[float]:
    """Brings the app to each frame in turn, undrawn, and yields how far the film has got."""
    film = make_film(app)
    app.show(film)
    yield 0
    while not film.finished:
        app.now += _FRAME_MS / 1000
        app.advance(_FRAME_MS / 1000)
        yield film.progress


def record(
    make_film: FilmFactory, size: Size, path: Path, suits: Picks = ()
) -> Generator[float, None, None]:
    """Writes a GIF, yielding the share done after each frame. Raises OSError.

    The file is replaced only at the end, so closing the generator early loses nothing.
    """
    from game.ui.showing import gif

    with replacing(path) as file:
        # Cards turn face up as play goes on, so the colours are sampled in a first pass.
        app = offscreen_app(size, suits)
        samples: list[Surface] = []
        for done in _frames(app, make_film):
            if done * _SAMPLES >= len(samples):
                app.draw()
                samples.append(gif.sample(app.surface))
            yield done * _FIRST_PASS
        app.draw()
        writer = gif.GifWriter(file, gif.shared_palette([*samples, gif.sample(app.surface)]))
        app = offscreen_app(size, suits)
        for done in _frames(app, make_film):
            app.draw()
            writer.add(app.surface, _FRAME_MS)
            yield _FIRST_PASS + done * (1 - _FIRST_PASS)
        writer.add(app.surface, _LAST_FRAME_MS)
        writer.finish()
