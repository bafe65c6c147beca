"""Opens the window for a command. It imports little, so that the title screen is up quickly."""

from __future__ import annotations

from collections.abc import Callable

from game.cli.failures import Failure
from game.cli.importing import importing
from game.content.folders import first_task
from game.ui.destinations import Destination

_WITHOUT_DISPLAY = """\
These need no display, nor do list, check and simulate:
  unsettled render {0} -o table.png   draws the table
  unsettled inspect {0}               prints what the players can see"""


def show(*destinations: Destination) -> int:
    """Opens the window, and goes to each of these in turn."""
    with importing():
        from game.ui.launch import open_window

    return windowed(lambda: open_window(*destinations))


def windowed(run: Callable[[], None]) -> int:
    """Runs a function that opens the window. Raises Failure on a crash, or with no display."""
    from game.ui.launch import Crashed, NoDisplay

    try:
        run()
    except NoDisplay as error:
        instead = _WITHOUT_DISPLAY.format(first_task())
        raise Failure(f"The window cannot open: {error}.\n{instead}") from None
    except Crashed as crashed:
        raise Failure(crashed) from None
    return 0
