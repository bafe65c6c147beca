"""Random play through the public API, beside python-chess's random plies.

    python -m tests.benchmarks.rules

A decision is `options()` and one `do()`; a ply is the list of legal moves and one `push()`. Opening
a game is not timed. The players take turns a game at a time, so that a busy machine slows them
alike, and the clock is CPU time. Needs the `bench` extra.
"""

from __future__ import annotations

import argparse
import platform
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from time import process_time

import chess

import game

TASKS = ("luna/a", "strannos/a")
MOST_PLIES = 200
"""Random chess rarely ends, and a long game is mostly cheap moves by lone kings."""


@dataclass
class Player:
    name: str
    play: Callable[[int], tuple[int, float]]
    """From a seed to the moves made and the seconds taken."""
    games: int = 0
    moves: int = 0
    seconds: float = 0.0

    def play_one(self) -> None:
        moves, seconds = self.play(self.games)
        self.games += 1
        self.moves += moves
        self.seconds += seconds

    @property
    def rate(self) -> float:
        return self.moves / self.seconds


def play_task(task: str, seed: int) -> tuple[int, float]:
    table, choose = game.load(task, players=2 + seed % 3, seed=seed), Random(seed).choice
    decisions, start = 0, process_time()
    while options := table.options():
        table.do(choose(options))
        decisions += 1
    return decisions, process_time() - start


def play_chess(seed: int) -> tuple[int, float]:
    board, choose = chess.Board(), Random(seed).choice
    plies, start = 0, process_time()
    while plies < MOST_PLIES and (moves := list(board.legal_moves)):
        board.push(choose(moves))
        plies += 1
    return plies, process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description="Time random play beside python-chess.")
    parser.add_argument("--seconds", type=float, default=3, help="of CPU time for each player")
    seconds = parser.parse_args().seconds
    if seconds <= 0:
        parser.error("--seconds must be above 0")
    yardstick = Player(f"chess {chess.__version__}", play_chess)
    players = [yardstick, *(Player(task, partial(play_task, task)) for task in TASKS)]
    while (behind := min(players, key=lambda player: player.seconds)).seconds < seconds:
        behind.play_one()
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    print(f"{'':14}{'games':>7}{'moves':>10}{'a second':>10}{'ratio':>7}")
    for player in players:
        counts = f"{player.games:7}{player.moves:10,}{player.rate:10,.0f}"
        print(f"{player.name:14}{counts}{player.rate / yardstick.rate:7.2f}")


if __name__ == "__main__":
    main()
