"""One sentence on why a line of play is good, claiming nothing that rests on a guess."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from game.bot.heuristics import Heuristics
from game.bot.instructions import instruction
from game.bot.objective import ObjectiveCosts
from game.bot.search import Line
from game.bot.upkeep import holdings
from game.controller import referee
from game.framework import task
from game.framework.state import Event, State
from game.framework.turn import END
from game.framework.window import PASS
from game.framework.words import REST, listing

_NOTICEABLE = 0.03
_CLOSER = 0.25
_GAMBLES = {
    "reveal": "turns up a face-down node, so that the crew can plan around it",
    "opportunity": "turns up an opportunity here, to complete afterwards",
    "discovery": "earns a discovery, whose anomaly can be used later",
    "mystery": "uncovers a mystery",
    "breakthrough": "earns a breakthrough",
}
_UNASKED = ("tile", "trigger", "burden")
"""Events that would follow any answer."""


def why(before: State, steps: list[Line], heuristics: Heuristics) -> str:
    """`steps` start with the action to explain, and go on to the end of the turn."""
    option = referee.find(before, referee.ask(before), steps[0].action)
    return f"{instruction(before, option)}: {_reason(before, steps, heuristics)}."


def _reason(before: State, steps: list[Line], heuristics: Heuristics) -> str:
    if not before.turn.number:
        return "it is as good a start as any that was found"
    # An action is judged with the choices that it leads to; an answer stands alone.
    length = next((n for n, step in enumerate(steps, 1) if not step.state.agenda), len(steps))
    own, gamble = _foreseen(before, steps[: 1 if before.agenda else length])
    if before.agenda:
        own = list(takewhile(lambda event: event.kind not in _UNASKED, own))
    return (
        _progress(before, own)
        or _duty(before, steps[0])
        or _keeping(before, steps[0], own)
        or (gamble and not before.agenda and f"this {gamble}")
        or _gain(before, own, heuristics)
        or (gamble and f"this {gamble}")
        or _outlook(before, steps, heuristics)
    )


def _foreseen(before: State, steps: Sequence[Line]) -> tuple[list[Event], str]:
    """The events up to the regroup or the first chance, and what is hoped of that chance."""
    sure: list[Event] = []
    for event in (event for step in steps for event in step.events):
        if event.state.dealt != before.dealt:
            return sure, _GAMBLES.get(event.kind, "")
        if event.kind in ("complete", "regroup"):
            break
        sure.append(event)
    return sure, ""


def _outlook(before: State, steps: Sequence[Line], heuristics: Heuristics) -> str:
    """For an action that does nothing much by itself."""
    sure, gamble = _foreseen(before, steps)
    if later := _progress(before, sure) or _gain(before, sure, heuristics, objective_only=True):
        return later if later.startswith("this ") else f"later this turn, {later}"
    if gamble:
        return f"a later step of this turn {gamble}"
    return "nothing else that was tried ends this turn better"


def _because(cause: Event, events: list[Event], outcome: str) -> str:
    """The first event only repeats the instruction."""
    if cause is events[0]:
        return f"this {outcome}"
    clause = cause.text.partition(". ")[0].removesuffix(".")
    if sum(event.text == cause.text for event in events) == 2:
        clause += " twice"
    return f"{re.sub('^The ', 'the ', clause)}, which {outcome}"


def _progress(before: State, events: list[Event]) -> str:
    objective = task.current(before)
    if objective is None or not events:
        return ""
    was, _ = task.progress(before)
    done, due = task.progress(events[-1].state)
    met = events[-1].state.result == "won"
    if not met and done <= was:
        return ""
    cause = next(e for e in events if e.state.result or task.progress(e.state)[0] > was)
    if cause.state.result:
        return f"this completes {objective.name}"
    outcome = f"completes {objective.name}" if met else f"takes {objective.name} to {done} of {due}"
    return _because(cause, events, outcome)


def _duty(before: State, step: Line) -> str:
    kinds = {event.kind for event in step.events}
    cubes = step.state.turn.cubes
    if step.action == PASS.text:
        return "no free action looks worth its cost just now"
    if step.action == END.text:
        return "the cubes are done, and nothing optional looks worth doing"
    if "program" in kinds and not before.agenda:
        if "" in cubes:
            return "it must run once a turn, and you can set a cube after seeing what it does"
        return "it must run before the turn can end"
    if step.action.startswith("scan") and not before.agenda:
        return "it costs no cube, and puts data where Analyze Data can take it"
    if REST in cubes and REST not in before.turn.cubes:
        return "one cube must rest each turn, and this one can be spared"
    return ""


def _keeping(before: State, step: Line, events: list[Event]) -> str:
    """For the small choices of which cube, or which action, can best be spared."""
    verb = step.action.split()[0]
    if verb == "cover":
        return "the distress must cover an action, and this one should be missed least"
    if verb == "focus" and events:
        for was, now in zip(before.explorers, events[0].state.explorers, strict=True):
            if was.focus != now.focus:
                pips = listing([str(count) for count in now.focus])
                return f"their cubes are then at {pips}, and a cube at 0 costs time to use"
    return ""


def _gain(
    before: State, events: list[Event], heuristics: Heuristics, objective_only: bool = False
) -> str:
    """The event that does most for whatever improves most."""
    if not events or events[-1].state.result:
        return ""
    readings = [_costs(state, heuristics) for state in (before, *(event.state for event in events))]
    gains = {what: cost - readings[-1][what] for what, cost in readings[0].items()}
    closer = next(iter(gains))
    what = closer if gains[closer] > _CLOSER else max(gains, key=gains.__getitem__)
    if gains[what] < _NOTICEABLE or (objective_only and what != closer):
        return ""
    drops = [was[what] - now[what] for was, now in pairwise(readings)]
    return _because(events[drops.index(max(drops))], events, what)


def _costs(state: State, heuristics: Heuristics) -> dict[str, float]:
    """All that the planner weighs, under the words for improving it. The objective is first."""
    objective = task.current(state)
    aim = f"helps toward {objective.name}" if objective else "helps"
    worth = {what: -value for what, value in holdings(state).items()}
    return {
        aim: ObjectiveCosts(state, heuristics).remaining(),
        **heuristics.troubles(state),
        **worth,
    }
