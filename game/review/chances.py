"""The crew's chance of winning: a logistic model of what the planner reads from the table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from math import log, tanh
from statistics import fmean

from game.bot.guessing import without_secrets
from game.bot.heuristics import Heuristics, heuristics_for
from game.bot.objective import REPEAT, ObjectiveCosts
from game.content.documents import shipped_toml
from game.framework import task
from game.framework.effects.timeline import turns_left
from game.framework.state import State
from game.review.turns import has_goal_by_hand

WEIGHTS_FILE = "chances.toml"
_SUREST = 0.99
"""No estimate is surer than this of a game that is not over."""
_TURN = 1.7
"""About what a turn takes from the time in hand."""
_TRUE_REPEAT = 6.0
"""The work in one use of an objective's action. The planner overstates it, so as to press on."""
_HALF_WORK, _LATER_WORK = 25.0, 0.7
"""The planner's cost that counts as half of the most work, and the work in an unseen objective."""
_LEAST_TIME, _LEAST_WORK = 5.0, 0.3
_LEAST_DANGER, _MOST_DANGER = -1.5, 2.5
"""A great danger is usually dodged in the next turn, so it counts for no more than a small one."""
_MOST_TRIGGERS = 6
_DISTRESS = 2.0
"""The focus that a distress counts as."""


@cache
def _weights() -> Mapping[str, float]:
    return shipped_toml(WEIGHTS_FILE)


def _objectives_after(state: State) -> float:
    """Returns how many objectives follow the open one, which the players are told."""
    return fmean(task.still_to_come(state.box, state.task.objective))


def clock(state: State) -> float:
    """Returns the spaces of time that the crew's endurance would last, on average."""
    laps = fmean(explorer.endurance for explorer in state.explorers)
    return laps * state.box.numbers.timeline - state.time


def _time_in_hand(state: State) -> float:
    spare = fmean(sum(each.focus) - _DISTRESS * len(each.distress) for each in state.explorers)
    return _LEAST_TIME + max(0, min(clock(state) + spare, _TURN * (turns_left(state) + 1)))


def _work_left(seen: State, heuristics: Heuristics) -> float:
    """Returns the work left in the open objective, from 0 to 1."""
    if has_goal_by_hand(seen):
        return _LATER_WORK
    left = ObjectiveCosts(seen, heuristics).remaining()
    if objective := task.current(seen):
        left -= (REPEAT - _TRUE_REPEAT) * max(0, objective.times - seen.task.progress)
    return max(0, left) / (max(0, left) + _HALF_WORK)


def _features(seen: State, later: float, heuristics: Heuristics) -> dict[str, float]:
    """Time and work are logarithms, so that the odds follow the one over the other."""
    return {
        "base": 1,
        "time": log(_time_in_hand(seen)),
        "work": log(_LEAST_WORK + _work_left(seen, heuristics) + _LATER_WORK * later),
        "danger": max(_LEAST_DANGER, min(_MOST_DANGER, sum(heuristics.dangers(seen).values()))),
        "triggers": min(_MOST_TRIGGERS, len(seen.triggers)),
    }


def features(state: State) -> dict[str, float]:
    seen = without_secrets(state)
    return _features(seen, _objectives_after(state), heuristics_for(seen))


def estimate(found: Mapping[str, float], weights: Mapping[str, float]) -> float:
    logit = sum(weights[name] * value for name, value in found.items())
    return 0.5 + (_SUREST - 0.5) * tanh(logit / 2)


def chance(state: State) -> float:
    if state.result:
        return float(state.result == "won")
    return estimate(features(state), _weights())


def chance_after(start: State, seen: State, heuristics: Heuristics) -> float:
    """Returns the chance in a state that a search has reached, where "won" is an objective met."""
    later = _objectives_after(start)
    if seen.result == "lost" or (seen.result and not later):
        return float(seen.result == "won")
    return estimate(_features(seen, later, heuristics), _weights())


def worth_of_time(state: State, spaces: float) -> float:
    """Returns what the chance in a state would fall by, if so much time were wasted."""
    found, weights, held = features(state), _weights(), _time_in_hand(state)
    later = found | {"time": log(max(1, held - spaces))}
    return estimate(found, weights) - estimate(later, weights)
