"""What to say when the solver gives up."""

from __future__ import annotations

from game.solver.search import MOST_POSITIONS
from game.solver.solving import Verdict


def why_unproven(verdict: Verdict) -> str:
    if verdict.by_hand:
        return "The solver gave up, since it cannot read a card that is resolved by hand."
    return f"The solver gave up after {MOST_POSITIONS:,} positions. Try fewer turns or fewer cards."
