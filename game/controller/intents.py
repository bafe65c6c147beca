"""Everything that a player could ask for with one gesture, with the rules' verdict on each."""

from __future__ import annotations

from typing import NamedTuple

from game.controller import referee
from game.controller.reach import far_routes
from game.controller.referee import Prompt
from game.controller.routes import is_hop
from game.engine import Action, Menu, Option, Refusal, Verb
from game.framework import pieces, refusals, verbs
from game.framework.moving import Move
from game.framework.state import State
from game.framework.words import listing

_LEAD_INS = (verbs.STOP, verbs.ALONE)
"""Answers that are taken for the player when they go straight on to another action."""
_FIXED = {
    "pile": refusals.PILE_FIXED(),
    "structure": refusals.STRUCTURE_FIXED(),
    "token": refusals.TOKEN_FIXED(),
    "time": refusals.TIME_FIXED(),
}


class Intent(NamedTuple):
    """One thing that a player can ask for: the gesture, the actions it takes, and any refusal."""

    actions: tuple[Action, ...]
    """The actions to take in order. There are none for a drop that is only part of an answer."""
    piece: str
    onto: str = ""
    turn: int = 0
    flip: bool = False
    label: str = ""
    refusal: Refusal | None = None
    lifts: bool = False
    """Whether the intent only picks up its piece, so that starting to drag the piece takes it."""

    @property
    def touch(self) -> bool:
        return bool(self.piece) and not (self.onto or self.turn or self.flip)

    @property
    def verb(self) -> Verb | None:
        return self.actions[-1].verb if self.actions else None

    @property
    def actor(self) -> int | None:
        """The seat that takes the last action, if that is a free action."""
        return self.actions[-1].actor if self.actions else None

    @property
    def free(self) -> bool:
        return self.actor is not None


def list_intents(state: State, wide: Prompt) -> list[Intent]:
    found = _answer_intents(state, wide, ()) + _menu_intents(wide.free, ())
    for option in wide.answers.options:
        if option.action.verb in _LEAD_INS:
            found += _intents_after(state, wide, option)
    return found


def _intent(option: Option, refusal: Refusal | None, lead: tuple[Action, ...]) -> Intent:
    handling = (option.piece, option.onto, option.turn, option.flip)
    return Intent((*lead, option.action), *handling, option.label, refusal, bool(option.begins))


def _menu_intents(menu: Menu, lead: tuple[Action, ...]) -> list[Intent]:
    legal = [_intent(option, None, lead) for option in menu.options]
    return legal + [_intent(option, refusal, lead) for option, refusal in menu.refused]


def _answer_intents(state: State, wide: Prompt, lead: tuple[Action, ...]) -> list[Intent]:
    found = _menu_intents(wide.answers, lead)
    if any(is_hop(option.action) for option in wide.answers.options):
        move = wide.decision if isinstance(wide.decision, Move) else Move(state.turn.seat)
        for (*through, last), _ in far_routes(state, move):
            names = [state.nodes[int(pieces.key(hop.onto))].name for hop in through]
            intent = _intent(last, None, (*lead, *(hop.action for hop in through)))
            found.append(intent._replace(label=f"By way of {listing(names)}"))
    return found


def _intents_after(state: State, wide: Prompt, lead_in: Option) -> list[Intent]:
    state = referee.play(state, wide, lead_in, None).state
    follows = referee.ask(state, wide=True)
    if follows is None or follows.decision.kind() not in ("turn", "move"):
        return []
    found = _answer_intents(state, follows, (lead_in.action,))
    # While a move is under way, its own refusals say more than "the move is spent".
    stops = lead_in.action.verb is verbs.STOP
    return [intent for intent in found if not (stops and intent.verb in verbs.HOPS)]


def why_untouchable(state: State, prompt: Prompt | None, piece: str) -> Refusal | None:
    """Returns why a piece that has no intent cannot be handled, or None if no rule says."""
    if prompt is None:
        return refusals.GAME_OVER()
    decision, kind = prompt.decision, pieces.kind(piece)
    if decision.kind() not in ("turn", "move"):
        return refusals.QUESTION_FIRST(rule=decision.rule(), prompt=decision.prompt(state))
    if kind in ("explorer", "cube") and int(pieces.key(piece)[0]) != state.turn.seat:
        return refusals.NOT_THEIR_TURN(state.active.piece, explorer=state.active)
    return state.box.planet.fixed.get(kind) or _FIXED.get(kind)
