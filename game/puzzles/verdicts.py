"""What to say when the solver gives up."""

from __future__ import annotations

from game.solver.solving import Verdict


def why_unproven(verdict: Verdict) -> str:
    if verdict.by_hand:
        return "The solver gave up, since it cannot read a card that is resolved by hand."
    return "The solver gave up: there are too many positions. Try fewer turns, cards or triggers."
