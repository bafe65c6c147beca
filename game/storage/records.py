"""The games that have been finished on this computer, and the feats that they have earned."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from game.controller.help import Help
from game.storage.migrations import upgrade_records
from game.storage.user_file import UserFile


class Record(Struct, omit_defaults=True, gc=False):
    """A finished game. One that has no seed is a win of format 1 or 2, and has no replay."""

    game: str
    level: str
    difficulty: str
    explorers: int
    turns: int
    date: datetime
    """When the game first ended."""
    helped: tuple[Help, ...] = ()
    title: str = ""
    planet: str = ""
    seed: int | None = None
    challenges: tuple[str, ...] = ()
    is_fair: bool = False
    has_own_dice: bool = False

    def __post_init__(self) -> None:
        # Dates are sorted, and one without a time zone cannot be compared with the rest.
        if self.date.tzinfo is None:
            self.date = self.date.replace(tzinfo=UTC)

    @property
    def is_marked(self) -> bool:
        """Whether it had help, or rolls and draws that the game cannot vouch for."""
        return bool(self.helped) or self.has_own_dice


class Loss(Record): ...


class Win(Record):
    score: int | None = None
    lost_first: bool = False
    """Whether the game was lost, and then undone, before it was won."""


class FeatRecord(Struct):
    """The game that first earned a feat."""

    game: str
    date: datetime


class Records(Struct):
    format: Literal[4] = 4
    wins: list[Win] = []
    losses: list[Loss] = []
    feats: dict[str, FeatRecord] = {}

    def games(self) -> list[Record]:
        """Returns every game, the earliest first."""
        return sorted([*self.wins, *self.losses], key=lambda record: record.date)

    def remove(self, game: str) -> None:
        self.wins = [win for win in self.wins if win.game != game]
        self.losses = [loss for loss in self.losses if loss.game != game]

    def add(self, record: Record) -> bool:
        """Counts a game once, by its best result. Returns whether this result is that one."""
        earlier = [each for each in (*self.wins, *self.losses) if each.game == record.game]
        if any(rank(each) > rank(record) for each in earlier):
            return False
        self.remove(record.game)
        record.date = min(each.date for each in (*earlier, record))
        if isinstance(record, Win):
            record.lost_first = any(map(has_been_lost, earlier))
            self.wins.append(record)
        elif isinstance(record, Loss):
            self.losses.append(record)
        return True


RECORDS = UserFile("records.json", Records, "Your records could not be read", 4, upgrade_records)


def has_been_lost(record: Record) -> bool:
    return not isinstance(record, Win) or record.lost_first


def rank(record: Record) -> tuple[int, ...]:
    """Returns a key that puts unmarked wins first, adjusted ones last, and losses below them."""
    if not isinstance(record, Win):
        return 0, record.turns
    standing = not record.is_marked, "adjusting" not in record.helped
    return 1, *standing, record.score or 0, -record.turns


def best(among: Iterable[Win]) -> Win | None:
    return max(among, key=rank, default=None)


def wins_of(level_name: str) -> list[Win]:
    return [win for win in RECORDS.view().wins if win.level == level_name]


def wins(level_name: str) -> Mapping[str, int]:
    """Returns a level's wins, by difficulty."""
    return Counter(win.difficulty for win in wins_of(level_name))
