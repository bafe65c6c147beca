"""The figures of a batch of games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import median
from typing import Any

from game.bot.playout import GameResult

_Z = 1.96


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
