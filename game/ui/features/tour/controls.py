"""A tour's slide with the teacher's buttons and keys."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework import pieces
from game.ui.destinations import ToPrinting
from game.ui.features.tour.guide import Guide
from game.ui.features.tour.slide import TourSlide
from game.ui.kit import commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.commands import Command, Handlers
from game.ui.kit.item import Item
from game.ui.kit.widgets import button

_GAP = 4


class TourControls(TourSlide):
    def __init__(self, guide: Guide) -> None:
        super().__init__(guide)
        self.table = guide.table
        self._print = self.table.app.going(ToPrinting(self.walk.lesson))

    def bar(self, row: FRect, scale: float) -> list[Item]:
        found = self._buttons(row)
        chapters = super().bar(row.move_to(w=found[0].box.x - row.x - 8), scale)
        is_on_topic = self.walk.finished and pieces.kind(self.table.focus) == "topic"
        if not (is_on_topic or any(each.id == self.table.focus for each in (*found, *chapters))):
            self.table.focus = found[len(found) > 1].id
        return found + [
            replace(each, role="button", press=partial(self.guide.go, int(pieces.key(each.id))))
            for each in chapters
        ]

    def _buttons(self, row: FRect) -> list[Item]:
        guide, handlers, side = self.guide, self.table.commands(), row.h

        def round_one(place: int, icon: str, command: Command, name: str = "") -> Item:
            box = row.move_to(x=row.right - place * (side + _GAP) - side, w=side)
            tip, press = Detail(name or command.label, key=command.key), handlers[command]
            return button(f"tour:{command.key}", "", box, press, icon=icon, tip=tip)

        back = round_one(4, "left", commands.BACK, "A step back")
        close = round_one(0, "close", commands.MENU, "Leave the tour")
        if self.walk.finished and self.walk.lesson.topics:
            box = row.move_to(x=back.box.right + _GAP, w=3 * (side + _GAP) - _GAP)
            return [back, button("tour:print", "Save to print", box, self._print, "main"), close]
        if guide.showing.presenter.on:
            return [round_one(0, "close", commands.PRESENT, "Stop presenting")]
        return [
            back,
            round_one(3, "play" if guide.paused else "pause", commands.PAUSE),
            round_one(2, "right", commands.FORWARD, "Next step"),
            round_one(1, "camera", commands.SHOW),
            close,
        ]

    def commands(self) -> Handlers:
        guide, walk = self.guide, self.walk
        back = guide.back if walk.index else None
        forward = None if walk.finished else guide.forward
        return {
            **dict.fromkeys((commands.BACK, commands.PREVIOUS_STEP), back),
            **dict.fromkeys((commands.FORWARD, commands.NEXT_STEP), forward),
            commands.PAUSE: None if walk.finished else guide.pause,
            commands.PREVIOUS_CHAPTER: guide.previous_chapter,
            commands.NEXT_CHAPTER: guide.next_chapter,
            commands.TO_END: partial(guide.go, len(walk.lesson.steps)),
            commands.MENU: self.table.close,
        }
