"""A lesson on the real table, under its caption."""

from __future__ import annotations

from pygame import FRect

from game.framework import pieces
from game.lessons.library import place_of
from game.lessons.walkthrough import Walkthrough
from game.storage.progress import Mode
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.kit.palette import MUTED
from game.ui.kit.text import BODY
from game.ui.kit.widgets import heading, label
from game.ui.showing.links import RuleLinks
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene
from game.ui.table.screen import TableScreen
from game.ui.teaching import banner
from game.ui.teaching.tutor import LessonSession, Tutor

_HEIGHT = 136


class LessonTable(TableScreen):
    """A lesson that plays by itself, with large captions and no controls: a film."""

    def __init__(self, app: App, walk: Walkthrough, mode: Mode = "watch") -> None:
        super().__init__(app, LessonSession(walk, self._strayed))
        self.walk = walk
        self.tutor = Tutor(self, walk, mode, self.completed)
        self.plugins += [self.tutor, self.tutor.ghost, self.tutor.overlays, RuleLinks(self)]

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
        return banner.make_room(super().regions(), _HEIGHT)

    def lay_out(self, scene: Scene) -> list[Item]:
        """A position has no objective to show, so the lesson's title takes its place."""
        laid, lesson = super().lay_out(scene), self.walk.lesson
        objective = next(item for item in laid if item.id == pieces.OBJECTIVE)
        if self.walk.controller.level.is_position:
            box = objective.box
            laid.remove(objective)
            laid += [
                heading(lesson.title, box.move_to(h=26)),
                label(place_of(lesson.name), FRect(box.x, box.y + 25, box.w, 19), BODY, MUTED),
            ]
        return laid

    def tools(self, regions: Regions) -> list[Item]:
        box = banner.place(regions, _HEIGHT)
        inside = box.inflate(-2 * banner.PAD, -16)
        return [banner.background(box, self.progress), *self.captions(inside, regions)]

    def captions(self, inside: FRect, regions: Regions) -> list[Item]:
        return [banner.words(self.walk.step.say, self.walk.step.ask, inside, 22)]
