"""Many games at once, on every core, and the figures that they come to."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import median
from typing import Any

from msgspec.structs import replace

from game.bot.playout import GameResult, play_game
from game.content.level import Level
from game.content.reading import read_level
from game.controller.setup import Setup

_level: Level
"""Each worker reads its own copy once."""
_Z = 1.96


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_games(
    level: Level, setup: Setup, bot: str, games: int, workers: int | None = None
) -> Iterator[GameResult]:
    """Each game's seed is one more than the last, starting from the setup's."""
    setups = (replace(setup, seed=setup.seed + game) for game in range(games))
    return play_setups(level, setups, bot, min(games, workers or cores()))


def play_setups(
    level: Level, setups: Iterable[Setup], bot: str, workers: int
) -> Iterator[GameResult]:
    """The results come in the order of the setups."""
    if workers == 1:
        yield from (play_game(level, each, bot) for each in setups)
        return
    # Workers are spawned, since a fork would copy the locks of the caller's threads.
    context = multiprocessing.get_context("spawn")
    with context.Pool(workers, _start_worker, (level.document, level.name)) as pool:
        yield from pool.imap(partial(_play, bot), setups)


def _start_worker(document: dict[str, Any], name: str) -> None:
    global _level
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl+C.
    _level = read_level(document, name, name)


def _play(bot: str, setup: Setup) -> GameResult:
    return play_game(_level, setup, bot)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the win rate, which stays sound near 0 and 1."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    whole = games + _Z**2
    return max(0.0, (centre - spread) / whole), min(1.0, (centre + spread) / whole)


def tally(results: Sequence[GameResult]) -> dict[str, Any]:
    turns = [result.turns for result in results if result.won]
    losses = Counter(r.objective or "free play" for r in results if not (r.won or r.error))
    return {
        "games": len(results),
        "wins": len(turns),
        "errors": sum(bool(result.error) for result in results),
        "median_turns": median(turns) if turns else None,
        "decisions": sum(result.decisions for result in results),
        "interval": [round(end, 3) for end in interval(len(turns), len(results))],
        "losses": dict(losses.most_common()),
    }
