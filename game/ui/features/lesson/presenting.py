"""Presenting a lesson. Each step has out only the boards that it is about."""

from __future__ import annotations

from collections.abc import Callable

from game.framework import pieces
from game.lessons.walkthrough import Walkthrough
from game.ui.features.presenter import Presenter
from game.ui.features.spotlighting import Passage, columns_of
from game.ui.kit.commands import Handlers
from game.ui.kit.item import Item
from game.ui.layout import captions, spotlight
from game.ui.layout.regions import GAP, VIEW_BUTTONS, Column, Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Table

BANNER = 140
"""The height of the caption, which runs across the window."""
_LEAST_ROWS = 1.7


class LessonPresenter(Presenter):
    """The lesson keeps its own pace and its own keys, so no effect waits to be stepped."""

    def __init__(self, table: Table, walk: Walkthrough, wants_foot: Callable[[], bool]) -> None:
        """`wants_foot` says whether the learner or an overlay needs the room below the planet."""
        super().__init__(table)
        self._walk, self._wants_foot = walk, wants_foot
        self._dealt: tuple[object, list[Column] | None] = (None, None)
        if table.app.presents_lessons:
            self.toggle()

    def toggle(self) -> None:
        super().toggle()
        self.table.app.presents_lessons = self.on

    def commands(self) -> Handlers:
        return {}

    def holds(self) -> bool:
        return False

    def regions(self, regions: Regions) -> Regions:
        dealt = self._columns(regions) if self.is_bare and not regions.is_folded else None
        if dealt is None:
            return super().regions(regions)
        if self.pins and not dealt[1:]:
            # Pins lie in the left column, so there must be one.
            dealt = [*(dealt or [Column((), 0)]), Column((), 1)]
        regions = spotlight.with_columns(regions, BANNER + GAP, dealt)
        regions = regions._replace(least_rows=_LEAST_ROWS, tools=regions.tools.move(-10, 10))
        if self._needs_foot():
            return captions.with_room(regions)
        felt = regions.felt
        return regions._replace(felt=felt.move_to(w=felt.w - VIEW_BUTTONS, h=regions.left.h))

    def _needs_foot(self) -> bool:
        """Returns whether anything can be asked, refused or explained below the planet."""
        step, walk = self._walk.step, self._walk
        is_ringed = any(pieces.kind(piece) in ("say", "journal") for piece in step.look)
        acts = not walk.finished and bool(step.do or step.resolve or is_ringed)
        return acts or self._wants_foot()

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        regions = scene.regions
        if not self.on:
            return laid
        if not regions.is_captioned:
            foot = regions.foot.move_to(w=regions.prompt.w).inflate(0, -GAP)
            laid = [item for item in laid if item.on_felt or not foot.colliderect(item.box)]
        elif scene.event or (self._walk.owed and scene.intents and scene.intents.kind != "turn"):
            # Any other question is not what the step is about, so it stays small.
            laid = self._captioned(scene, laid)
        laid = laid + self._buttons(regions)
        return laid + self._pinned(scene, laid)

    def _columns(self, regions: Regions) -> list[Column] | None:
        key = (self._walk.index, self.table.app.view.scale, tuple(regions.area))
        if self._dealt[0] != key:
            room = regions.area.h - BANNER - 2 * GAP
            self._dealt = (key, columns_of(self.table, [passage_of(self._walk)], room))
        return self._dealt[1]


def passage_of(walk: Walkthrough) -> Passage:
    """Returns the step that a lesson has reached."""
    step, lesson = walk.step, walk.lesson
    words, ringed = (lesson.summary, ()) if walk.finished else (step.say, step.look)
    return Passage(walk.entries, walk.mistake, words, ringed, lesson.hide)
