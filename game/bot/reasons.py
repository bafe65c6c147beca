"""One sentence on why a line of play is good, claiming nothing that rests on a guess."""

from __future__ import annotations

from game.bot.aims import Survey
from game.bot.guide import Guide
from game.bot.search import Line
from game.framework import task
from game.framework.state import State
from game.framework.words import REST

_NOTICEABLE = 0.3
_GAMBLES = {
    "reveal": "to see what a face-down node is",
    "opportunity": "to find an opportunity",
    "program": "to run the program, and to plan the rest once the die is known",
}


def why(before: State, steps: list[Line], guide: Guide) -> str:
    """`steps` start with the action to explain."""
    objective = task.current(before)
    name = objective.name if objective else ""
    for index, step in enumerate(steps):
        opener = "This is the way" if index else "This is the moment"
        if step.guessed:
            gambles = [_GAMBLES[event.kind] for event in step.events if event.kind in _GAMBLES]
            if gambles and not index:
                return f"{opener} {gambles[0]}."
            if gambles and (reason := _gain(before, steps[0].state, guide, name)):
                return reason
            if gambles:
                return f"This comes first, and the next aim is {gambles[0].partition(',')[0]}."
            break
        if step.state.result == "won":
            return f"This {'leads to completing' if index else 'completes'} {name}."
        if task.progress(step.state)[0] > task.progress(before)[0]:
            return f"This {'sets up' if index else 'makes'} progress on {name}."
        if not index and (reason := _duty(before, step.state)):
            return reason
    known = before if steps[0].guessed else steps[0].state
    return _gain(before, known, guide, name) or "This costs the least of what is open now."


def _duty(before: State, after: State) -> str:
    if after.turn.number != before.turn.number:
        return "Nothing more is worth doing this turn."
    if REST in after.turn.cubes and REST not in before.turn.cubes:
        return "One cube must rest each turn, and this is the best moment."
    return ""


def _gain(before: State, after: State, guide: Guide, objective: str) -> str:
    if Survey(after, guide).remaining() < Survey(before, guide).remaining() - _NOTICEABLE:
        return f"This brings {objective} closer."
    if guide.trouble(after) < guide.trouble(before) - _NOTICEABLE:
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
    }
