"""Scores a win. The score is this program's own, since the board game has none."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from game.controller.controller import Controller
from game.framework.cards import ChallengeCard
from game.framework.state import Task

_TASK = 500
_ENDURANCE = 100
_OPTIONAL = 200
_DISTRESS = -40
_PERCENT = {"discomforting": 125, "harrowing": 150, "excruciating": 200}
"""The score's percentage by difficulty. A level's own may be easier or harder, so it gets 100."""


class ScoreLine(NamedTuple):
    name: str
    points: int


class Score(NamedTuple):
    lines: tuple[ScoreLine, ...]
    percent: int
    """The difficulty's percentage."""
    bonus: int = 0
    """The per cent that the challenges add."""

    @property
    def total(self) -> int:
        points = sum(line.points for line in self.lines)
        return points * self.percent * (100 + self.bonus) // 10_000


def percent_for(difficulty: str) -> int:
    return _PERCENT.get(difficulty, 100)


def bonus_for(challenges: Iterable[ChallengeCard]) -> int:
    return sum(card.score for card in challenges)


def score(controller: Controller) -> Score:
    """Scores a game. Endurance and distress count per explorer, so that crew sizes compare."""
    state = controller.state
    crew, lap = len(state.explorers), state.box.numbers.timeline
    endurance = sum(explorer.endurance for explorer in state.explorers)
    distress = sum(len(explorer.distress) for explorer in state.explorers)
    spare, (done, offered) = lap - state.time, optional_objectives(controller)
    among = f"among {crew} explorers"
    lines = [
        ScoreLine("The task", _TASK),
        ScoreLine(f"{endurance} endurance left, {among}", round(_ENDURANCE * endurance / crew)),
        # A whole lap is worth the endurance that it costs, so time never earns by passing.
        ScoreLine(f"{spare} time to spare in the lap", round(_ENDURANCE * spare / lap)),
    ]
    if offered:
        lines.append(ScoreLine(f"Optional objectives: {done} of {offered}", _OPTIONAL * done))
    if distress:
        held = f"{distress} distress held, {among}"
        lines.append(ScoreLine(held, round(_DISTRESS * distress / crew)))
    return Score(
        tuple(lines), percent_for(controller.setup.difficulty), bonus_for(state.box.in_force)
    )


def tasks_so_far(controller: Controller) -> set[Task]:
    """Returns every stage that the task has been at."""
    # An action can open and close a stage, so that only an event's state shows it.
    during = {event.state.task for entry in controller.past for event in entry.events}
    return during | {entry.state.task for entry in controller.past}


def optional_objectives(controller: Controller) -> tuple[int, int]:
    """Returns how many optional objectives the crew completed, and how many it was offered."""
    objectives = controller.state.box.objectives
    tasks = tasks_so_far(controller)
    offered = {
        (task.objective, index)
        for task in tasks
        if task.objective < len(objectives)
        for index, side in enumerate(objectives[task.objective].sides)
        if side.optional
    }
    done = {(task.objective, index) for task in tasks for index in task.done}
    return len(done & offered), len(offered)
