"""Why a piece cannot be handled, when no action even describes what was tried with it."""

from __future__ import annotations

from game.controller.referee import Prompt
from game.engine import Refusal
from game.framework import pieces, refusals
from game.framework.state import State

_FIXED = {
    "pile": refusals.PILE_FIXED(),
    "structure": refusals.STRUCTURE_FIXED(),
    "token": refusals.TOKEN_FIXED(),
    "time": refusals.TIME_FIXED(),
}


def untouchable(state: State, prompt: Prompt | None, piece: str) -> Refusal | None:
    """Returns why a piece cannot be handled now, or None if no rule has anything to say."""
    if prompt is None:
        return refusals.GAME_OVER()
    decision, kind = prompt.decision, pieces.kind(piece)
    if decision.kind() not in ("turn", "move"):
        return refusals.QUESTION_FIRST(rule=decision.rule(), prompt=decision.prompt(state))
    if kind in ("explorer", "cube") and int(pieces.key(piece)[0]) != state.turn.seat:
        return refusals.NOT_THEIR_TURN(state.active.piece, explorer=state.active)
    return state.box.planet.fixed.get(kind) or _FIXED.get(kind)
