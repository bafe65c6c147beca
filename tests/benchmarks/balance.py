"""The tables of docs/balance.md, as Markdown.

    python -m tests.benchmarks.balance

Seeds count on from --seed, and the crew sizes take turns. The same arguments give the same tables.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from math import comb

from game.bot.batch import cores, play_setups, tally
from game.bot.playout import GameResult
from game.cli.progress import with_progress
from game.content.cards import CREW_SIZES
from game.content.level import Level
from game.content.library import built_in_levels, load_level
from game.controller.setup import BASIC, make_setup

EASIER, HARDER = "discomforting", "excruciating"
SIZES = tuple(CREW_SIZES)


def play(level: Level, bot: str, seeds: range, difficulty: str = BASIC) -> list[GameResult]:
    setups = [
        make_setup(level, SIZES[game % len(SIZES)], seed, difficulty)
        for game, seed in enumerate(seeds)
    ]
    games = play_setups(level, setups, bot, cores())
    outcomes = list(with_progress(games, len(seeds), f"{level.name}, {bot}, {difficulty}"))
    for outcome in outcomes:
        if outcome.error:
            raise SystemExit(f"{level.name}, seed {outcome.seed}: {outcome.error}")
    return outcomes


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    print(f"{'|---' * len(cells)}|")


def wins(outcomes: Sequence[GameResult]) -> int:
    return sum(outcome.won for outcome in outcomes)


def tasks_table(levels: list[Level], seeds: range) -> None:
    crews = f"Wins with {' / '.join(map(str, SIZES))}"
    heading("Task", "Planner", "95% interval", crews, "Median turns", "Lost at", "Random")
    for level in levels:
        outcomes = play(level, "planner", seeds)
        figures, won = tally(outcomes), wins(outcomes)
        low, high = figures["interval"]
        row(
            f"`{level.name}`",
            f"{won} of {len(seeds)}, {won / len(seeds):.0%}",
            f"{low * 100:.0f}–{high:.0%}",
            " / ".join(str(wins(outcomes[size :: len(SIZES)])) for size in range(len(SIZES))),
            f"{figures['median_turns']:g}" if won else "",
            ", ".join(f"{name} {count}" for name, count in figures["losses"].items()),
            f"{wins(play(level, 'random', seeds))} of {len(seeds)}",
        )


def difficulty_table(levels: list[Level], seeds: range) -> None:
    heading("Task", "Pairs", f"Wins at `{EASIER}`", f"Wins at `{HARDER}`")
    easy: list[GameResult] = []
    hard: list[GameResult] = []
    for level in levels:
        easier, harder = (play(level, "planner", seeds, name) for name in (EASIER, HARDER))
        row(f"`{level.name}`", len(seeds), wins(easier), wins(harder))
        easy += easier
        hard += harder
    row("Pooled", len(easy), wins(easy), wins(hard))
    split = [a.won for a, b in zip(easy, hard, strict=True) if a.won != b.won]
    chance = sum(comb(len(split), n) for n in range(sum(split), len(split) + 1)) / 2 ** len(split)
    print(
        f"\nOf the {len(split)} pairs that ended differently, {sum(split)} were won at `{EASIER}`"
        f" (one-sided sign test, p = {chance:.2g})."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the balance of the built-in tasks.")
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--games", type=int, default=60, help="for each task, at basic")
    parser.add_argument("--pairs", type=int, default=12, help="for each task, at two difficulties")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.pairs) < 1:
        parser.error("--games and --pairs must be 1 or more")
    levels = [load_level(name) for name in built_in_levels()]
    tasks_table(levels, range(arguments.seed, arguments.seed + arguments.games))
    print()
    difficulty_table(levels, range(arguments.seed, arguments.seed + arguments.pairs))


if __name__ == "__main__":
    main()
