"""What the records add up to: wins and losses by group, and streaks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from game.storage.records import Record, Win, has_been_lost

K = TypeVar("K")


class Balance(NamedTuple):
    won: int
    lost: int

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def percent(self) -> int:
        """The share of games won. It is 0 or 100 only if that is exact."""
        if not (self.won and self.lost):
            return 100 * bool(self.won)
        return max(1, min(99, round(100 * self.won / self.played)))


class Streaks(NamedTuple):
    current: int
    best: int


def balance(games: Sequence[Record]) -> Balance:
    won = sum(isinstance(game, Win) for game in games)
    return Balance(won, len(games) - won)


def grouped(
    games: Iterable[Record], groups_of: Callable[[Record], Iterable[K]]
) -> dict[K, list[Record]]:
    """Returns the games of each group. A game can be in any number of groups."""
    groups = defaultdict(list)
    for game in games:
        for group in groups_of(game):
            groups[group].append(game)
    return groups


def streaks(games: Iterable[Record]) -> Streaks:
    """Counts wins in a row. A loss ends a streak, even if it is undone and the game is won.

    Formats 1 and 2 kept no losses, so their wins are not known to be in a row.
    """
    current = best = 0
    for game in games:
        if game.seed is not None:
            current = 0 if has_been_lost(game) else current + 1
            best = max(best, current)
    return Streaks(current, best)
