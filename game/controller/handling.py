"""Why a piece cannot be handled, when no action even describes what was tried with it."""

from __future__ import annotations

from game.controller.referee import Prompt
from game.engine import Refusal
from game.framework import pieces
from game.framework.state import State

_FIXED = {
    "pile": Refusal("F5", "resources leave a node only by an action or an effect"),
    "structure": Refusal("F12", "a structure stays on its build site until it is destroyed"),
    "token": Refusal("F18", "a token is handled by the objective's actions"),
    "time": Refusal("F7", "time moves only when something costs it"),
}


def untouchable(state: State, prompt: Prompt | None, piece: str) -> Refusal | None:
    """None where handling it is harmless, and needs no word."""
    if prompt is None:
        return Refusal("F18", "the game is over")
    decision, kind = prompt.decision, pieces.kind(piece)
    if decision.kind() not in ("turn", "move"):
        return Refusal(decision.rule(), "this comes first. {}", (decision.prompt(state),))
    if kind in ("explorer", "cube") and int(pieces.key(piece)[0]) != state.turn.seat:
        return Refusal("F3", "it is {}'s turn", (state.active.name,), (state.active.piece,))
    return state.box.planet.fixed.get(kind) or _FIXED.get(kind)
