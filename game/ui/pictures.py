"""Pictures of the table, which need no display."""

from __future__ import annotations

import io
from pathlib import Path

import pygame
from pygame import Surface

from game.content.files import write_atomically
from game.controller.controller import Controller
from game.ui.app import App
from game.ui.art.svg import Size
from game.ui.settings import Settings
from game.ui.table.screen import TableScreen
from game.ui.table.session import Session


def render_table(controller: Controller, size: Size, path: Path) -> None:
    """Raises OSError."""
    app = App(Surface(size, depth=32), Settings(windows="all"))
    app.show(TableScreen(app, Session(controller, app.settings)))
    app.draw()
    png = io.BytesIO()
    pygame.image.save(app.surface, png, "table.png")
    write_atomically(path, png.getvalue())
