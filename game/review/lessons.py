"""Every warning about a lesson."""

from __future__ import annotations

from collections.abc import Iterator

from game.content.errors import suggest
from game.content.library import built_in_content, overlay
from game.content.problems import Problem
from game.content.section import shown
from game.lessons.library import house_content
from game.lessons.walkthrough import Walkthrough
from game.review import doubts
from game.review.levels import review_level
from game.ui.teaching.rings import ids_by_step


def review_lesson(walk: Walkthrough) -> list[Problem]:
    """Takes one that is at its first step."""
    planet = walk.controller.level.box.planet.name
    built_in = overlay(built_in_content(planet), house_content(planet))
    return [*review_level([walk.controller], built_in), *_empty_rings(walk)]


def _empty_rings(walk: Walkthrough) -> Iterator[Problem]:
    for number, (step, ids) in enumerate(zip(walk.lesson.steps, ids_by_step(walk), strict=True), 1):
        for name in step.look:
            if name not in ids:
                close = suggest(name, sorted(ids), "`unsettled render LESSON -o ids.json`")
                problem = doubts.RINGS_NOTHING(value=shown(name), suggestion=close)
                yield problem.under("step", number, "look")
