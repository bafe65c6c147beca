"""Where the triggers and the objective threaten to cost someone endurance."""

from __future__ import annotations

from functools import lru_cache

from game.framework import task
from game.framework.conditions.logic import And
from game.framework.conditions.needs import AtToken
from game.framework.effects.compound import ForAll
from game.framework.effects.control import If
from game.framework.effects.timeline import LoseEndurance
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Cause, Condition
from game.framework.state import State


def threatened(state: State) -> set[int]:
    """Returns the nodes with a harmful token, or with someone who would be hit."""
    texts = [state.box.triggers[trigger.name].effects for trigger in state.triggers]
    found: set[int] = set()
    for text in (*texts, *(part.ongoing for part in task.open_parts(state))):
        for group, condition in _conditional_losses(text):
            for mark in _token_tests(condition):
                found.update(mark.places(state))
            crew = group.members(state, Cause(state.turn.seat, "F7")) if group else ()
            found.update(e.node for e in crew if e.conscious and condition.met(state, e.seat))
    return found


@lru_cache(maxsize=256)
def _conditional_losses(text: tuple[object, ...]) -> list[tuple[ForAll | None, Condition]]:
    """Returns each loss of endurance's condition, with the group that it is for, if any."""
    phrases = list(all_phrases(text))
    groups = {phrase.effect: phrase for phrase in phrases if isinstance(phrase, ForAll)}
    tests = (phrase for phrase in phrases if isinstance(phrase, If))
    return [(groups.get(t), t.condition) for t in tests if isinstance(t.effect, LoseEndurance)]


def _token_tests(condition: Condition) -> list[AtToken]:
    if isinstance(condition, And):
        return _token_tests(condition.left) + _token_tests(condition.right)
    return [condition] if isinstance(condition, AtToken) else []
