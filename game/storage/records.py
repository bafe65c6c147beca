"""The wins on this computer, by task and difficulty."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from game.controller.controller import Controller
from game.storage.user_file import UserFile


class _Win(Struct):
    game: str
    level: str
    difficulty: str
    explorers: int
    turns: int
    date: datetime
    adjusted: bool = False
    """Format 1 lacks only this."""


class _Records(Struct):
    format: Literal[1, 2] = 2
    wins: list[_Win] = []


RECORDS = UserFile("records.json", _Records, "Your record of wins could not be read", format=2)


def wins(level_name: str) -> Mapping[str, int]:
    """By difficulty."""
    return Counter(win.difficulty for win in RECORDS.load()[0].wins if win.level == level_name)


def adjusted_wins(level_name: str) -> int:
    return sum(win.adjusted for win in RECORDS.load()[0].wins if win.level == level_name)


def record_win(controller: Controller) -> None:
    """Counts a game that is won, once, however often it is undone, reopened and won again."""
    state, setup = controller.state, controller.setup
    if state.result != "won":
        return
    records, _ = RECORDS.load()
    if all(win.game != controller.id for win in records.wins):
        now = datetime.now(UTC).replace(microsecond=0)
        facts = (setup.difficulty, len(setup.names), state.turn.number, now, state.adjusted)
        records.format = 2
        records.wins.append(_Win(controller.id, controller.level.name, *facts))
        # If the folder cannot be written, the autosave has already told the player.
        with suppress(OSError):
            RECORDS.store(records)
