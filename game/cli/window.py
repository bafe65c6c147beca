"""Opens the window for a command. It imports little, so that the title screen is up quickly."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.failures import Failure

if TYPE_CHECKING:
    from game.controller.controller import Controller

_WITHOUT_DISPLAY = """\
These need no display, nor do list, check and simulate:
  unsettled render luna/a -o table.png   draws the table
  unsettled inspect luna/a               prints what the players can see"""


def show(controller: Controller | None) -> int:
    """A game's table, or else the title screen."""
    from game.ui.launch import open_window

    return windowed(lambda: open_window(controller))


def windowed(run: Callable[[], None]) -> int:
    """For any command that opens the window."""
    from game.ui.launch import Crashed, NoDisplay

    try:
        run()
    except NoDisplay as error:
        raise Failure(f"The window cannot open: {error}.\n{_WITHOUT_DISPLAY}") from None
    except Crashed as crashed:
        raise Failure(crashed) from None
    return 0
