"""Brings a lesson that was written for an earlier release up to date."""

from __future__ import annotations

from dataclasses import replace

from game.content import migrations
from game.content.level import Level
from game.controller.history import History
from game.lessons.script import Lesson
from game.storage.action_migrations import pass_minor_pauses

_PANELS = {"section:Scan": "stack", "section:Tempests, burden and scan": "tempest:deck"}
"""The first release had panels where these pieces now lie."""


def upgraded(lesson: Lesson, level: Level) -> Lesson:
    """Returns the lesson with today's names for the pieces and effects that it mentions."""
    ids = migrations.marked_ids(level.document)
    effects = {
        old: new for old, new in migrations.ABILITIES.items() if old not in level.box.abilities
    }
    if migrations.planet_of(level.document) == "strannos":
        for old, new in migrations.FOREST_ACTIONS.items():
            effects[f"{migrations.FOREST}: {old}"] = f"{migrations.FOREST}: {new}"

    def today(pieces: tuple[str, ...], ids: dict[str, str]) -> tuple[str, ...]:
        return tuple(ids.get(piece, piece) for piece in pieces)

    steps = tuple(
        replace(
            s, look=today(s.look, ids | _PANELS), resolve=migrations.renamed(s.resolve, effects)
        )
        for s in lesson.steps
    )
    return replace(lesson, steps=steps, hide=today(lesson.hide, ids))


def pass_added_pauses(lesson: Lesson, game: History) -> None:
    """A recording by release 2940d3f has no pass for a pause at which nobody has an ability."""
    if lesson.recorded and not lesson.every_pause:
        pass_minor_pauses(game)
