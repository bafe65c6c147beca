"""A tour's slide with the teacher's buttons and keys."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework import pieces
from game.ui.destinations import ToPrinting
from game.ui.features.tour.slide import TourSlide
from game.ui.kit import commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.commands import Command, Handlers
from game.ui.kit.item import Item
from game.ui.kit.widgets import button

_GAP = 4


class TourControls(TourSlide):
    def bar(self, row: FRect, scale: float) -> list[Item]:
        table, (usual, *others) = self.guide.table, self._buttons(row)
        buttons = sorted((usual, *others), key=lambda each: each.box.x)
        chapters = [
            replace(each, role="button", press=partial(self.guide.go, int(pieces.key(each.id))))
            for each in super().bar(row.move_to(w=buttons[0].box.x - row.x - 2 * _GAP), scale)
        ]
        is_on_topic = self.shows_summary and pieces.kind(table.focus) == "topic"
        if not is_on_topic and all(each.id != table.focus for each in (*buttons, *chapters)):
            table.focus = usual.id
        return buttons + chapters

    def _buttons(self, row: FRect) -> list[Item]:
        """Lays out the buttons at the end of the row. The one to have the focus comes first."""
        guide, handlers, pitch = self.guide, self.guide.table.commands(), row.h + _GAP

        def at(place: int, icon: str, command: Command, name: str = "") -> Item:
            box = row.move_to(x=row.right - place * pitch - row.h, w=row.h)
            tip, press = Detail(name or command.label, key=command.key), handlers[command]
            return button(f"tour:{command.key}", "", box, press, icon=icon, tip=tip)

        back = at(4, "left", commands.BACK, "A step back")
        leave = at(0, "close", commands.MENU, "Leave the tour")
        pause = "play" if guide.paused else "pause"
        if self.shows_summary:
            box = row.move_to(x=back.box.x + pitch, w=3 * pitch - _GAP)
            save = guide.table.app.going(ToPrinting(self.walk.lesson))
            return [button("tour:print", "Save to print", box, save, "main"), back, leave]
        if self.walk.finished:
            return [leave, back]
        if guide.showing.presenter.on:
            stop = at(0, "close", commands.PRESENT, "Stop presenting")
            return [at(1, pause, commands.PAUSE), stop]
        onward = at(2, "right", commands.FORWARD, "Next step")
        return [at(3, pause, commands.PAUSE), back, onward, at(1, "camera", commands.SHOW), leave]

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
            commands.MENU: guide.table.close,
        }
