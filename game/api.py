"""`load` and `Table`, through which a program plays a game."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from game.controller.controller import Controller
from game.controller.setup import BASIC
from game.controller.view import view
from game.storage import saves
from game.storage.saves import open_game


class Table:
    """A game in progress. Get one from `load`."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller

    def options(self) -> list[str]:
        """Returns the legal answers, then the free actions. Empty only once the game is over."""
        prompt = self._controller.prompt
        return [option.action.spelling for option in prompt.options] if prompt else []

    def do(self, action: str) -> None:
        """Take an action and run on to the next real choice. Raises `Refused`, changing nothing."""
        if not isinstance(action, str):
            raise TypeError(f"An action is a string from options(), not {action!r}.")
        self._controller.do(action)

    def undo(self) -> bool:
        """Take back the last `do`. Returns whether there was one.

        In fair play it raises `Refused` at the last roll, draw or reveal.
        """
        return self._controller.undo()

    def redo(self) -> bool:
        """Repeat what `undo` took back. Returns whether there was anything."""
        return self._controller.redo()

    def view(self) -> dict[str, Any]:
        """Returns what the players can see, as JSON types."""
        return view(self._controller.state, self._controller.prompt)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game with its undo history. Raises `OSError`, leaving any old file whole."""
        saves.write(self._controller, Path(path))


def load(
    level: str | PathLike[str],
    players: int = 2,
    seed: int | None = None,
    difficulty: str = BASIC,
    challenges: Sequence[str] = (),
    fair: bool = False,
    own_dice: bool = False,
) -> Table:
    """Start a built-in level or a level file, with default setup choices, or open a save.

    Raises `BadFile` for a file that cannot be used, and `ValueError` for a bad argument.
    """
    if type(players) is not int:
        raise ValueError(f"players must be a whole number from 2 to 4, not {players!r}.")
    source = level if isinstance(level, str) else Path(level)
    return Table(open_game(source, players, seed, difficulty, challenges, fair, own_dice))
