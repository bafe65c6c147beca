"""Judges words against a state. It keeps nothing, so previews and bots share it with real play."""

from __future__ import annotations

from game import engine
from game.content.errors import fold
from game.controller.refused import Refused
from game.engine import EndlessLoop, Option, Refusal
from game.framework.effects.timeline import asleep
from game.framework.rules import RULES
from game.framework.state import Run, State
from game.framework.words import listing

Prompt = engine.Prompt[State]


def ask(state: State, wide: bool = False) -> Prompt | None:
    return engine.ask(state, RULES, wide)


def find(state: State, prompt: Prompt | None, said: str) -> Option:
    """The legal option that was meant; else raises Refused."""
    if prompt is None:
        raise Refused(Refusal("F18", "the game is over"))
    options = prompt.options
    for option in options:
        if option.text == said:
            return option
    words = _plain(said)
    for option in options:
        if _plain(option.text) == words:
            return option
    raise Refused(_explain(state, said))


def _plain(said: str) -> str:
    return fold(said).replace(", ", ",")


def _explain(state: State, said: str) -> Refusal:
    wide = ask(state, wide=True)
    assert wide is not None
    words = _plain(said)
    for option, refusal in wide.answers.refused + wide.free.refused:
        if _plain(option.text) == words:
            return refusal
    stray = state.box.planet.stray(state, words.split()) if words else None
    return stray or _not_free(state, wide, words) or wide.decision.unknown_action(state, said)


def _not_free(state: State, prompt: Prompt, words: str) -> Refusal | None:
    """Why words that begin with an explorer's name, as a free action does, are not heard."""
    for explorer in state.explorers:
        if words.startswith(f"{fold(explorer.name)} "):
            if not explorer.conscious:
                return asleep(state, explorer.seat)
            if not prompt.decision.allows_free():
                return Refusal("F6", "a free action cannot split an effect; finish this one first")
    return None


def play(state: State, prompt: Prompt, option: Option, dealer: engine.Dealer[State] | None) -> Run:
    """Without a dealer this is a preview: it stops short of any roll, draw or reveal."""
    try:
        return engine.answer(state, prompt, option, RULES, dealer)
    except EndlessLoop as loop:
        raise Refused(endless(loop)) from None


def endless(loop: EndlessLoop) -> Refusal:
    why = "that would never end: the effects of {} keep setting each other off"
    return Refusal("F19", why, (listing(loop.sources) or "these cards",))
