"""Judges actions against a state. It keeps nothing, so previews and bots share it with play."""

from __future__ import annotations

from collections.abc import Iterator

from game import engine
from game.content.errors import fold
from game.controller.refused import Refused
from game.engine import Action, Option, Refusal
from game.framework import refusals, verbs
from game.framework.effects.timeline import unconscious
from game.framework.moving import Move
from game.framework.rules import RULES
from game.framework.state import Decision, Run, State
from game.framework.words import CUBES

Prompt = engine.Prompt[State]


def ask(state: State, wide: bool = False) -> Prompt | None:
    return engine.ask(state, RULES, wide)


def read(state: State, prompt: Prompt | None, said: str) -> Action:
    """Returns the action, legal or not, that a script, a save or a lesson spells."""
    words = _normalised(said)
    for option in every_option(state, prompt):
        if _normalised(option.action.spelling) == words:
            return option.action
    return verbs.UNKNOWN(said)


def every_option(state: State, prompt: Prompt | None) -> Iterator[Option]:
    """Yields the legal options, and then those that are refused."""
    yield from prompt.options if prompt else ()
    yield from (option for option, _ in _refused(state))


def find(state: State, prompt: Prompt | None, action: Action | str) -> Option:
    """Returns the legal option for an action or its spelling. Raises Refused."""
    if prompt is None:
        raise Refused(refusals.GAME_OVER())
    if isinstance(action, str):
        for option in prompt.options:
            if option.action.spelling == action:
                return option
        action = read(state, prompt, action)
    for option in prompt.options:
        if option.action == action:
            return option
    listed = (refusal for option, refusal in _refused(state) if option.action == action)
    raise Refused(next(listed, None) or _unlisted(state, prompt.decision, action.spelling))


def implied_pick_up(prompt: Prompt | None, action: Action | str) -> Action | None:
    """Returns the answer that picks up a piece, if `action` also says where that piece goes."""
    words = _normalised(action if isinstance(action, str) else action.spelling)
    options = prompt.answers.options if prompt else ()
    return next((o.action for o in options if o.begins and words.startswith(o.begins)), None)


def implied_stop(prompt: Prompt | None, action: Action | str) -> Action | None:
    """Returns the answer that ends a move of several steps, if `action` sets a cube (F15)."""
    words = _normalised(action if isinstance(action, str) else action.spelling).split()
    is_moving = prompt and isinstance(prompt.decision, Move) and prompt.decision.is_between_steps
    return verbs.STOP() if is_moving and len(words) == 2 and words[1] in CUBES else None


def _normalised(said: str) -> str:
    return fold(said).replace(", ", ",")


def _refused(state: State) -> Iterator[tuple[Option, Refusal]]:
    if wide := ask(state, wide=True):
        yield from wide.answers.refused + wide.free.refused


def _unlisted(state: State, decision: Decision, said: str) -> Refusal:
    """Returns the refusal for words that spell no listed action, legal or not."""
    words = _normalised(said)
    if words and (refusal := state.box.planet.refuse_typed(state, words.split())):
        return refusal
    for explorer in state.explorers:
        # Typed words that begin with a name were meant as a free action.
        if words.startswith(f"{fold(explorer.name)} "):
            if refusal := unconscious(state, explorer.seat):
                return refusal
            if not decision.allows_free():
                return refusals.EFFECT_UNDER_WAY()
    if isinstance(decision, Move):
        return refusals.MOVE_UNDER_WAY(prompt=decision.prompt(state))
    return refusals.NO_SUCH_ANSWER(rule=decision.rule(), said=said, prompt=decision.prompt(state))


def play(state: State, prompt: Prompt, option: Option, dealer: engine.Dealer[State] | None) -> Run:
    """Runs an option. Without a dealer it is a preview, and stops before a roll, draw or reveal."""
    return engine.answer(state, prompt, option, RULES, dealer)
