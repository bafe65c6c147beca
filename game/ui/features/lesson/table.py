"""A lesson on the real table, under its caption."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.framework import pieces
from game.lessons.library import place_of
from game.lessons.walkthrough import Walkthrough
from game.storage.progress import Mode
from game.ui.art import cards
from game.ui.features import banner
from game.ui.features.lesson.tutor import LessonSession, Tutor
from game.ui.features.showing import ShowingTools
from game.ui.kit.app import App
from game.ui.kit.canvas import look
from game.ui.kit.item import Item
from game.ui.layout.components import objectives
from game.ui.layout.components.objectives import Tally
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.screen import TableScreen

_HEIGHT = 146


class LessonTable(TableScreen):
    """A lesson that plays by itself, with large captions and no controls: a film."""

    def __init__(self, app: App, walk: Walkthrough, mode: Mode = "watch") -> None:
        super().__init__(app, LessonSession(walk, self._strayed))
        self.walk = walk
        self.interaction.suggests = False
        self.showing = ShowingTools(self)
        self.tutor = Tutor(self, walk, mode, self.showing.overlays, self.completed)
        self.plugins += self.showing.around(self.tutor, self.tutor.ghost)

    @property
    def finished(self) -> bool:
        return self.walk.finished

    @property
    def progress(self) -> float:
        return self.tutor.progress

    def completed(self) -> None:
        """Called when the last step is done."""

    def _strayed(self) -> None:
        self.tutor.mention(
            "That is allowed, but not this step. No harm done!"
            if self.walk.owed
            else "That is allowed, but this step is only to be read."
        )

    def regions(self) -> Regions:
        regions = super().regions()
        felt = regions.felt
        below = felt.move_to(y=felt.y + _HEIGHT, h=felt.h - _HEIGHT)
        return regions._replace(felt=below, least_rows=2.3)

    def lay_out(self, scene: Scene) -> list[Item]:
        """A position has no objective to show, so the lesson's title takes its place."""
        laid, lesson = super().lay_out(scene), self.walk.lesson
        if not self.walk.controller.level.is_position:
            return laid
        shown = look(
            objectives.page,
            cards.plain("objective"),
            "Lesson",
            lesson.title,
            (Tally(place_of(lesson.name), 0, 0),),
        )
        return [replace(item, look=shown) if item.id == pieces.OBJECTIVE else item for item in laid]

    def tools(self, regions: Regions) -> list[Item]:
        box = banner.place(regions, _HEIGHT)
        inside = box.inflate(-2 * banner.PAD, -16)
        return [banner.background(box, self.progress), *self.captions(inside, regions)]

    def captions(self, inside: FRect, regions: Regions) -> list[Item]:
        return [banner.words(self.walk.step.say, self.walk.step.ask, inside, 22)]
