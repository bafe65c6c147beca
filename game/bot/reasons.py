"""One sentence on why a line of play is good, claiming nothing that rests on a guess."""

from __future__ import annotations

from itertools import takewhile

from game.bot.aims import Survey
from game.bot.guide import Guide
from game.bot.search import Line
from game.framework import task
from game.framework.state import State
from game.framework.window import PASS
from game.framework.words import REST

_NOTICEABLE = 0.3
_GAMBLES = {
    "reveal": "exploring a face-down node",
    "opportunity": "finding an opportunity",
}


def why(before: State, steps: list[Line], guide: Guide) -> str:
    """`steps` start with the action to explain."""
    objective = task.current(before)
    name = objective.name if objective else ""
    sure = list(takewhile(lambda step: not step.guessed, steps))
    # An action is judged with the choices that it leads to.
    settled = next((step for step in sure if not step.state.agenda), sure[-1] if sure else None)
    return (
        _duty(before, steps[0])
        or _progress(before, sure, name)
        or (settled and _gain(before, settled.state, guide, name))
        or _gamble(steps[len(sure) :], at_once=not sure)
        or "Of all the ways to finish this turn, the best that was found starts here."
    )


def _duty(before: State, step: Line) -> str:
    kinds = {event.kind for event in step.events}
    if step.action == PASS.text:
        return "No free action is worth its cost just now."
    if "regroup" in kinds:
        return "Nothing more is worth doing this turn."
    if "program" in kinds:
        return "The program must run, and the rest of the turn is better planned after it."
    if REST in step.state.turn.cubes and REST not in before.turn.cubes:
        return "One cube must rest each turn, and this is a good moment."
    return ""


def _progress(before: State, sure: list[Line], objective: str) -> str:
    for index, step in enumerate(sure):
        if step.state.result == "won":
            return f"This {'leads to completing' if index else 'completes'} {objective}."
        if task.progress(step.state)[0] > task.progress(before)[0]:
            return f"This {'sets up' if index else 'makes'} progress on {objective}."
    return ""


def _gamble(unsure: list[Line], at_once: bool) -> str:
    for event in unsure[0].events if unsure else ():
        if aim := _GAMBLES.get(event.kind):
            return f"It is time for {aim}." if at_once else f"This prepares for {aim}."
    return ""


def _gain(before: State, after: State, guide: Guide, objective: str) -> str:
    if Survey(after, guide).remaining() < Survey(before, guide).remaining() - _NOTICEABLE:
        return f"This brings {objective} closer."
    if sum(guide.troubles(after).values()) < sum(guide.troubles(before).values()) - _NOTICEABLE:
        return "This heads off trouble from the planet."
    was, now = _holdings(before), _holdings(after)
    return next((reason for reason in was if now[reason] > was[reason]), "")


def _holdings(state: State) -> dict[str, int]:
    crew = state.explorers
    return {
        "This sheds distress before it piles up.": -sum(len(e.distress) for e in crew),
        "This restores focus, so that later actions cost no time.": sum(sum(e.focus) for e in crew),
        "This stocks up for later costs.": state.data + state.materials + state.power,
        "This works toward a breakthrough.": sum(e.insight for e in crew),
        "This leaves resources to collect later.": sum(n.data + n.materials for n in state.nodes),
    }
