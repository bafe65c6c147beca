"""The way to the table from any screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.controller.controller import Controller
    from game.ui.app import App


def sit_down(app: App, controller: Controller) -> None:
    # The table brings in pymunk, which the title screen should not wait for.
    from game.ui.screens.play import PlayScreen

    app.show(PlayScreen(app, controller))
    for notice in controller.notices:
        app.notify(notice)
