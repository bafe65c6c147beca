"""Where triggers, the objective and challenges threaten to cost someone endurance."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from game.framework import task
from game.framework.conditions.logic import And, Not
from game.framework.conditions.needs import AtToken
from game.framework.effects.compound import ForAll
from game.framework.effects.control import If
from game.framework.effects.timeline import LoseEndurance
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Cause, Condition
from game.framework.state import State


def threats(state: State) -> dict[int, tuple[str, ...]]:
    """Returns what threatens each node that has a harmful token, or someone who would be hit.

    A threat has the name of its token or, if it has none, of its card.
    """
    triggers = (state.box.triggers[trigger.name] for trigger in state.triggers)
    texts: list[tuple[str, tuple[object, ...]]] = [(each.name, each.effects) for each in triggers]
    texts += [(part.name, part.ongoing) for part in (*task.open_parts(state), *state.box.in_force)]
    found: dict[int, dict[str, None]] = defaultdict(dict)
    for name, text in texts:
        for group, condition in _conditional_losses(text):
            marks = _token_tests(condition)
            for mark in marks:
                for node in mark.places(state):
                    if node not in _shelters(state, condition):
                        found[node][mark.token] = None
            if group and not marks:
                for explorer in group.members(state, Cause(state.turn.seat, "F7")):
                    if explorer.conscious and condition.met(state, explorer.seat):
                        found[explorer.node][name] = None
    return {node: tuple(names) for node, names in found.items()}


def harmful_tokens(text: tuple[object, ...]) -> list[str]:
    """Returns the names of the tokens at which a text costs endurance."""
    return [test.token for _, when in _conditional_losses(text) for test in _token_tests(when)]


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


def _shelters(state: State, condition: Condition) -> list[int]:
    """Returns the nodes that a condition spares by a "not", whatever token lies on them."""
    if isinstance(condition, And):
        return _shelters(state, condition.left) + _shelters(state, condition.right)
    return (condition.condition.places(state) or []) if isinstance(condition, Not) else []
