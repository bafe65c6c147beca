"""The wins on this computer, by task and difficulty."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.content.errors import BadFile, NewerFormat
from game.content.files import set_aside, write_atomically
from game.content.folders import home
from game.content.structs import read_versioned
from game.controller.controller import Controller

FORMAT = 1


class _Win(Struct):
    game: str
    level: str
    difficulty: str
    explorers: int
    turns: int
    date: datetime


class _Records(Struct):
    format: Literal[1]
    wins: list[_Win]


def _path() -> Path:
    return home() / "records.json"


def _read() -> _Records:
    return read_versioned(_path(), _Records, FORMAT) if _path().exists() else _Records(1, [])


def wins(level_name: str) -> Mapping[str, int]:
    """By difficulty."""
    try:
        return Counter(win.difficulty for win in _read().wins if win.level == level_name)
    except (BadFile, OSError):
        return {}


def record_win(controller: Controller) -> None:
    """Counts a game that is won, once, however often it is undone, reopened and won again."""
    state, setup = controller.state, controller.setup
    if state.result != "won":
        return
    # A folder that cannot be written has had its notice from the autosave, and a later version's
    # records are not this one's to change.
    with suppress(OSError, NewerFormat):
        try:
            records = _read()
        except NewerFormat:
            raise
        except BadFile:
            set_aside(_path())
            records = _read()
        if all(win.game != controller.id for win in records.wins):
            now = datetime.now(UTC).replace(microsecond=0)
            facts = (setup.difficulty, len(setup.names), state.turn.number, now)
            records.wins.append(_Win(controller.id, controller.level.name, *facts))
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_path(), msgspec.json.format(msgspec.json.encode(records)))
