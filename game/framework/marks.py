"""Tokens that do nothing themselves, but mark where a trigger or an objective will act."""

from __future__ import annotations

from functools import lru_cache

from game.framework import task
from game.framework.conditions.logic import And
from game.framework.conditions.needs import AtToken
from game.framework.effects.control import If
from game.framework.effects.timeline import LoseEndurance
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Condition
from game.framework.state import State


def threatened(state: State) -> set[int | None]:
    """The nodes with a token on which it will cost endurance to be caught."""
    texts = [state.box.triggers[trigger.name].effects for trigger in state.triggers]
    names = {
        name
        for text in (*texts, *(part.ongoing for part in task.open_parts(state)))
        for name in _marks(text)
    }
    return {token.node for token in state.tokens if token.name in names}


@lru_cache(maxsize=256)
def _marks(text: tuple[object, ...]) -> list[str]:
    tests = (phrase for phrase in all_phrases(text) if isinstance(phrase, If))
    return [
        part.token
        for test in tests
        if isinstance(test.effect, LoseEndurance)
        for part in _required(test.condition)
        if isinstance(part, AtToken)
    ]


def _required(condition: Condition) -> list[Condition]:
    if isinstance(condition, And):
        return _required(condition.left) + _required(condition.right)
    return [condition]
