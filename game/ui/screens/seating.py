"""The way to the table from any screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.controller.controller import Controller
    from game.ui.kit.app import App


def sit_down(app: App, controller: Controller, keep: bool = False) -> None:
    """With `keep`, it is the game to continue even before its first action."""
    # The table brings in pymunk, which the title screen should not wait for.
    from game.ui.screens.play import PlayScreen

    table = PlayScreen(app, controller)
    app.show(table)
    if keep:
        table.session.keep()
    for notice in controller.notices:
        app.notify(notice)
