"""The wins on this computer, by task and difficulty."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from game.controller.controller import Controller
from game.controller.help import Help
from game.controller.score import score
from game.storage.migrations import upgrade_records
from game.storage.user_file import UserFile


class Win(Struct):
    game: str
    level: str
    difficulty: str
    explorers: int
    turns: int
    date: datetime
    score: int | None = None
    helped: tuple[Help, ...] = ()


class _Records(Struct):
    format: Literal[3] = 3
    wins: list[Win] = []


RECORDS = UserFile(
    "records.json", _Records, "Your record of wins could not be read", 3, upgrade_records
)


def wins_of(level_name: str) -> list[Win]:
    return [win for win in RECORDS.load()[0].wins if win.level == level_name]


def wins(level_name: str) -> Mapping[str, int]:
    """Returns a level's wins, by difficulty."""
    return Counter(win.difficulty for win in wins_of(level_name))


def rank(win: Win) -> tuple[bool, bool, int, int]:
    """Returns a key that puts unaided wins first, and adjusted ones, of any score, last."""
    return not win.helped, "adjusting" not in win.helped, win.score or 0, -win.turns


def best(among: Iterable[Win]) -> Win | None:
    return max(among, key=rank, default=None)


def win_of(controller: Controller) -> Win:
    state, setup = controller.state, controller.setup
    now = datetime.now(UTC).replace(microsecond=0)
    facts = (setup.difficulty, len(setup.names), state.turn.number, now)
    return Win(
        controller.id,
        controller.level.name,
        *facts,
        score(controller).total,
        tuple(sorted(controller.helped)),
    )


def record_win(controller: Controller) -> None:
    """A game counts once, by its best result, however often it is undone and won again.

    Raises OSError.
    """
    if controller.state.result != "won":
        return
    won = win_of(controller)
    with RECORDS.changing() as records:
        if all(rank(won) > rank(win) for win in records.wins if win.game == won.game):
            records.wins = [*(win for win in records.wins if win.game != won.game), won]
