"""The state of the game in words: in large text, and for a screen reader."""

from __future__ import annotations

from game.controller.next_trigger import next_trigger
from game.engine.templates import join, say, sentence
from game.framework import task
from game.framework.state import State
from game.framework.words import CUBES, RESOURCES, amount
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.magnify import magnify
from game.ui.kit.palette import BAR, GOLD
from game.ui.kit.text import SMALL_BOLD, Line, TextRun
from game.ui.layout.components.objectives import Tally, tallies
from game.ui.layout.scene import Scene


def goals(state: State) -> str:
    objective = task.current(state)
    counted = tallies(state, objective) if objective else ()
    return join(map(_progress, counted))


def _progress(goal: Tally) -> str:
    if goal.due == 1:
        return say("{goal}{met:| (met)}.", goal=goal.words, met=bool(goal.done))
    return say("{goal} ({done} of {due}).", goal=goal.words, done=goal.done, due=goal.due)


def numbers(state: State) -> list[tuple[str, str, str]]:
    """Returns the icon, the figure and the words for each of the game's main numbers."""
    active, last = state.active, state.box.numbers.timeline
    trust = "high" if state.high_trust else "low"
    return [
        ("time", f"{state.time}/{last}", f"time {state.time} of {last}"),
        ("endurance", str(active.endurance), f"endurance {active.endurance}"),
        *((cube, str(n), f"{cube} {n}") for cube, n in zip(CUBES, active.focus, strict=True)),
        *(
            (name, str(state.stocked(name)), amount(state.stocked(name), name))
            for name in RESOURCES
        ),
        ("trust", trust, f"trust {trust}"),
    ]


def in_words(state: State) -> str:
    return join((goals(state), sentence(", ".join(words for *_, words in numbers(state)))))


def _paint(c: Canvas, forms: tuple[str, ...], figures: Line) -> None:
    c.box(c.all, BAR, radius=8)
    row = c.all.inflate(-16, 0).move_to(y=0, h=SMALL_BOLD.leading)
    c.first_fit([(words, SMALL_BOLD) for words in forms], row, GOLD)
    c.formula(figures, row.move_to(y=row.bottom), SMALL_BOLD)


def _headlines(state: State) -> tuple[str, ...]:
    """Returns what the first line can say, from the most to the least. Each is whole."""
    objective, coming = task.current(state), None if state.result else next_trigger(state)
    threat = say("{name} in {n:# step|# steps}.", name=coming.name, n=coming.wait) if coming else ""
    name = f"{objective.name}." if objective else ""
    return join((goals(state), threat)), goals(state), join((name, threat)), threat


def items(scene: Scene) -> list[Item]:
    state, regions = scene.state, scene.regions
    # A large caption reaches into the row of the status.
    if regions.text_zoom == 1 or regions.is_captioned or not state.turn.number:
        return []
    figures = tuple(TextRun(icon, f"{figure} ") for icon, figure, _ in numbers(state))
    shown = look(magnify, look(_paint, _headlines(state), figures), regions.text_zoom)
    return [
        Item("status", shown, regions.status.inflate(0, -2), detail=Detail("", in_words(state)))
    ]
