"""A lesson's caption. It is above the planet or, in large text, above the boards."""

from __future__ import annotations

from pygame import FRect

from game.framework import pieces
from game.lessons.library import place_of
from game.ui.art import cards
from game.ui.features import banner
from game.ui.features.lesson.presenting import BANNER
from game.ui.features.lesson.tutor import Tutor
from game.ui.features.showing import AUDIENCE_ROWS
from game.ui.kit.canvas import look
from game.ui.kit.item import Item
from game.ui.kit.magnify import repainted
from game.ui.layout.components import objectives
from game.ui.layout.components.objectives import Tally
from game.ui.layout.regions import GAP, Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature

_HEIGHT = 146
_GROWTH = 30
"""The part of that height that grows with large text: the row of buttons."""


def _height(regions: Regions) -> float:
    return round(_HEIGHT + _GROWTH * (banner.zoom_of(regions) - 1))


class LessonCaption(Feature):
    """A large caption with no controls, as a film needs."""

    def __init__(self, tutor: Tutor) -> None:
        self.tutor, self.walk = tutor, tutor.walk

    def regions(self, regions: Regions) -> Regions:
        if regions.is_folded:
            return banner.in_column(regions, _height(regions))._replace(least_rows=AUDIENCE_ROWS)
        felt = regions.felt
        below = felt.move_to(y=_HEIGHT, h=felt.bottom - _HEIGHT)
        return regions._replace(felt=below, least_rows=AUDIENCE_ROWS)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        lesson, regions = self.walk.lesson, scene.regions
        box = banner.place(regions, _height(regions))
        if regions.spotlight is not None:
            box = FRect(GAP, GAP, regions.area.w - 2 * GAP, BANNER - GAP)
        if self.walk.controller.level.is_position:
            # A position has no objective to show, so the lesson's title takes its place.
            tally = (Tally(place_of(lesson.name), 0, 0),)
            shown = look(objectives.page, cards.plain("objective"), "Lesson", lesson.title, tally)
            laid = [repainted(i, shown) if i.id == pieces.OBJECTIVE else i for i in laid]
        inside = self.inside(box.inflate(-2 * banner.PAD, -16), regions)
        return [*laid, banner.background(box, self.tutor.progress), *inside]

    def inside(self, area: FRect, regions: Regions) -> list[Item]:
        return [banner.words(self.walk.step.say, self.walk.step.ask, area, 22)]
