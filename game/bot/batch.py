"""Plays many games on every core, and sums up their results."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import median
from typing import Any

from msgspec.structs import replace

from game.bot.playout import GameResult, play_game
from game.content.level import Level
from game.content.reading import read_level
from game.content.workers import Worker, ready
from game.controller.setup import Setup

_Z = 1.96


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_games(
    level: Level, setup: Setup, bot: str, games: int, workers: int | None = None
) -> Iterator[GameResult]:
    """Yields the results in order. The seeds count up from the setup's."""
    setups = (replace(setup, seed=setup.seed + game) for game in range(games))
    workers = min(games, workers or cores())
    if workers == 1:
        yield from (play_game(level, each, bot) for each in setups)
        return
    with ExitStack() as stack:
        idle = []
        for _ in range(workers):
            idle.append(worker := Worker(_Player(level.document, level.name, bot)))
            stack.callback(worker.kill)
        yield from _in_order(idle, setups)


def _in_order(idle: list[Worker[GameResult]], setups: Iterable[Setup]) -> Iterator[GameResult]:
    """Gives each worker the next setup as soon as it is free."""
    waiting, due = enumerate(setups), 0
    busy: dict[Worker[GameResult], int] = {}
    finished: dict[int, GameResult] = {}
    while True:
        for worker, (number, setup) in zip(idle, waiting, strict=False):
            worker.send(setup)
            busy[worker] = number
        while due in finished:
            yield finished.pop(due)
            due += 1
        if not busy:
            return
        idle = ready(list(busy))
        finished |= {busy.pop(worker): worker.result() for worker in idle}


@dataclass
class _Player:
    """Plays games in a worker, which reads its own copy of the level once."""

    document: dict[str, Any]
    name: str
    bot: str

    @cached_property
    def _level(self) -> Level:
        return read_level(self.document, self.name, self.name)

    def __call__(self, setup: Setup) -> GameResult:
        return play_game(self._level, setup, self.bot)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Returns Wilson's 95% interval for the win rate, which stays sound near 0 and 1."""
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
