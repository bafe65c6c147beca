"""What comprehension is worth to the crew, and what it costs to gain."""

from __future__ import annotations

from functools import lru_cache

from game.framework.box import Box
from game.framework.conditions.needs import Comprehension
from game.framework.state import Explorer, State

_INSIGHT = 0.1
_ASKED = 0.4
"""The worth of having a discipline that a card in play asks for."""
_USABLE = 0.15
"""The added worth of a discovery whose holder has the comprehension to use it."""
_LESSON = 0.8
"""The cost of each insight that stands between the crew and a discipline that a job needs."""
_STARTING_OVER = 0.2

Crew = tuple[Explorer, ...]


def cost(state: State, explorer: Explorer, discipline: str) -> float:
    """Returns the cost of an explorer's next comprehension in a discipline."""
    track = state.box.numbers.insight
    if explorer.pursuit == discipline:
        return _LESSON * (track - explorer.insight)
    return _LESSON * track + _STARTING_OVER


def progress(box: Box, crew: Crew) -> float:
    """Values insight and comprehension. Insight into a discipline with no token left is wasted."""
    steps = 0
    for each in crew:
        if each.conscious:
            steps += (box.numbers.insight + 1) * len(each.comprehension)
            steps += -1 if is_exhausted(box, crew, each.pursuit) else each.insight
    return _INSIGHT * steps


def is_exhausted(box: Box, crew: Crew, discipline: str) -> bool:
    held = sum([each.comprehension.count(discipline) for each in crew])
    return held >= box.numbers.comprehension_tokens


def of_use(box: Box, crew: Crew, asked: frozenset[str]) -> frozenset[str]:
    """Returns the disciplines that are asked for, and those that the crew's anomalies need."""
    return asked.union(*[_needed(box, one.anomaly) for each in crew for one in each.discoveries])


def nearness(box: Box, crew: Crew, discipline: str) -> float:
    """Returns 1 if somebody has the discipline, and otherwise the best pursuer's share of it."""
    awake = [each for each in crew if each.conscious]
    if any(discipline in each.comprehension for each in awake):
        return 1.0
    steps = [each.insight + 1 for each in awake if each.pursuit == discipline]
    return max(steps, default=0) / (box.numbers.insight + 1)


def readiness(box: Box, crew: Crew, asked: frozenset[str]) -> float:
    """Values how near the crew is to each discipline that a card in play asks for."""
    held = ((each, found.anomaly) for each in crew for found in each.discoveries)
    usable = sum([_needed(box, anomaly).issubset(each.comprehension) for each, anomaly in held])
    near = [nearness(box, crew, each) for each in sorted(of_use(box, crew, asked))]
    # It is a shortfall, so that completing the card that asks loses nothing.
    return _USABLE * usable - _ASKED * (len(near) - sum(near))


@lru_cache(maxsize=256)
def _needed(box: Box, anomaly: str) -> frozenset[str]:
    needs = box.anomalies[anomaly].needs
    return frozenset(need.discipline for need in needs if isinstance(need, Comprehension))
