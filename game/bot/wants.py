"""What the open objectives and opportunities ask the crew to have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from game.framework.box import Box
from game.framework.conditions.goals import Stocked, TokenGoal
from game.framework.conditions.needs import Comprehension, Property
from game.framework.effects.discoveries import ForfeitDiscovery
from game.framework.effects.resources import Spend
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Condition, Phrase
from game.framework.state import Opportunity, State, Task
from game.framework.words import RESOURCES


class Wants(NamedTuple):
    disciplines: frozenset[str]
    tokens: frozenset[str]
    """The tokens that a goal counts."""
    discoveries: bool
    """Whether an action is only for someone who holds a discovery."""
    stock: tuple[int, ...]
    """How much of each resource is spoken for, in the order of `RESOURCES`."""


def wants(state: State) -> Wants:
    return _wants(state.box, state.task, state.opportunities)


@lru_cache(maxsize=256)
def _wants(box: Box, task: Task, opportunities: tuple[Opportunity, ...]) -> Wants:
    actions = [box.opportunities[each.card].action for each in opportunities]
    goals: list[Condition] = []
    for part in (
        box.objectives[task.objective].open_parts(task.done)
        if task.objective < len(box.objectives)
        else ()
    ):
        goals += part.goals
        actions += [*part.actions, *part.actions[-1:] * (part.times - task.progress - 1)]
    phrases = [phrase for card in (*goals, *actions) for phrase in _phrases(card)]
    stock: Counter[str] = Counter()
    for phrase in phrases:
        if isinstance(phrase, Spend | Stocked):
            stock[phrase.resource] += phrase.n
    return Wants(
        frozenset(each.discipline for each in phrases if isinstance(each, Comprehension)),
        frozenset(each.token for each in phrases if isinstance(each, TokenGoal)),
        any(isinstance(each, Property | ForfeitDiscovery) for each in phrases),
        tuple(stock[resource] for resource in RESOURCES),
    )


@lru_cache(maxsize=256)
def _phrases(card: Hashable) -> tuple[Phrase, ...]:
    return tuple(all_phrases(card))
