"""The warnings that only a lesson can have."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from game.checking import doubts
from game.content.errors import suggest
from game.content.problems import Problem
from game.content.section import shown
from game.lessons.script import Lesson


def empty_rings(lesson: Lesson, ids_by_step: Iterable[Collection[str]]) -> Iterator[Problem]:
    """Only the window can tell which ids are on the table in each step."""
    for number, (step, ids) in enumerate(zip(lesson.steps, ids_by_step, strict=True), 1):
        for name in step.look:
            if name not in ids:
                close = suggest(name, sorted(ids), "`unsettled render LESSON -o ids.json`")
                problem = doubts.RINGS_NOTHING(value=shown(name), suggestion=close)
                yield problem.under("step", number, "look")
