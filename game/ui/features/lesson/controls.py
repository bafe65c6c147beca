"""A lesson's caption with the learner's buttons and keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.files import cause_of
from game.lessons.library import lesson_after
from game.storage.progress import MODES, LessonMode, record
from game.ui.destinations import ToLesson, ToSummary
from game.ui.features import banner
from game.ui.features.controls import toolbar
from game.ui.features.lesson.caption import LessonCaption
from game.ui.features.lesson.tutor import Tutor
from game.ui.kit import commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import text_height
from game.ui.kit.commands import Command, Handlers
from game.ui.kit.item import Item
from game.ui.kit.magnify import enlarged
from game.ui.kit.palette import GOLD, MUTED
from game.ui.kit.text import BODY
from game.ui.kit.widgets import Tone, button, choices, label
from game.ui.layout.components.challenges import rest_of_row
from game.ui.layout.regions import Regions
from game.ui.table.api import Table

_ROW = 30
_WIDTH = 108


class Control(NamedTuple):
    name: str
    words: str
    command: Command
    press: Callable[[], None] | None
    tone: Tone = "plain"


def note_finished(table: Table, name: str, mode: LessonMode) -> None:
    table.focus = ""
    try:
        record(name, mode)
    except OSError as error:
        table.app.notify(f"Your progress could not be saved: {cause_of(error)}.")


class LessonControls(LessonCaption):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.table, self.app = tutor.table, tutor.table.app
        tutor.completed = self._completed

    def _completed(self) -> None:
        note_finished(self.table, self.walk.lesson.name, self.tutor.mode)
        if self.walk.lesson.topics:
            self.app.go(ToSummary(self.walk.lesson))

    def inside(self, inside: FRect, regions: Regions) -> list[Item]:
        walk, tutor, lesson = self.walk, self.tutor, self.walk.lesson
        say, ask = walk.step.say, walk.step.ask
        status = f"Step {walk.index + 1} of {len(lesson.steps)}"
        if walk.finished:
            say, status = lesson.summary, f"Rules {', '.join(lesson.rules)}" * bool(lesson.rules)
            ask = "Now try it with your own hands." if tutor.mode == "watch" else "Well done!"
        elif walk.mistake_made:
            ask = "Refused, and no harm done. The red line below says why."
        zoom = banner.zoom_of(regions)
        row, width = inside.move_to(h=_ROW * zoom).move_to(bottom=inside.bottom), _WIDTH * zoom
        controls, page, size = self._controls(), inside.move_to(h=inside.h - row.h), 19
        if regions.spotlight is not None:
            # The buttons go beside the words, below the tools, so that the words can be large.
            row = regions.tools.move(0, _ROW + 8)
            page, size, width = inside.move_to(w=row.x - inside.x - 16), 30, (row.w + 6) / 3 - 6
        cells = [
            row.move_to(x=row.right - (width + 6) * (len(controls) - n) + 6, w=width)
            for n in range(len(controls))
        ]
        note = row.move_to(w=cells[0].x - row.x - 8)
        if regions.spotlight is not None:
            note = row.move(0, _ROW + 8)
        tools = rest_of_row(regions.tools, self.table.game.state)
        corner = tools.move_to(w=tools.w - 72)
        cross = regions.tools.move_to(x=corner.right + 42, w=30)
        tip = Detail("Leave the lesson", key="escape")
        if not (self.table.focus in {f"lesson:{c.name}" for c in controls if c.press} or walk.owed):
            self.table.focus = f"lesson:{controls[-1].name}"
        told = label(tutor.aside or status, note, BODY, GOLD if tutor.aside else MUTED, middle=True)
        tall = text_height(told.label, note.w / zoom, BODY, self.app.view.scale * zoom)
        buttons = [
            *(
                button(f"lesson:{c.name}", c.words, cell, c.press, c.tone)
                for c, cell in zip(controls, cells, strict=True)
            ),
            *choices("lesson", corner, MODES, tutor.mode, tutor.switch),
        ]
        return [
            banner.words(say, ask, page, size),
            enlarged(told, zoom) if tall <= _ROW else told,
            *(enlarged(each, zoom) for each in buttons),
            *toolbar(self.table, regions.tools.move(-33, 0), [commands.SHOW]),
            button("lesson:close", "", cross, self.table.close, icon="close", tip=tip),
        ]

    def _controls(self) -> list[Control]:
        tutor, walk = self.tutor, self.walk
        back = Control("back", "Back", commands.PREVIOUS_STEP, tutor.back if walk.index else None)
        onward = Control("next", "Next", commands.NEXT_STEP, tutor.forward)
        if walk.finished:
            onward = onward._replace(words="Done", press=self.table.close)
            if after := lesson_after(walk.lesson.name):
                onward = onward._replace(words="Next lesson", press=partial(self._change_to, after))
            if tutor.mode == "try":
                return [back, onward._replace(tone="main")]
            return [back, onward, Control("again", "Try it", commands.TRY, self._try, "main")]
        if tutor.mode == "watch":
            words = "Play" if tutor.paused else "Pause"
            pause = Control("pause", words, commands.PAUSE, tutor.pause)
            return [back, pause, onward._replace(words="Step")]
        if walk.has_effect_due:
            return [back, onward._replace(words="Resolve it", tone="main")]
        if walk.owed:
            show = Control("show", "Show me", commands.SHOW_HOW, tutor.show_how)
            return [back, show, onward._replace(words="Do it for me")]
        # A step that has been done moves on by itself, so a click here would skip the next.
        leaving = walk.step.do and not walk.step.refused
        return [back, onward._replace(press=None if leaving else tutor.forward, tone="main")]

    def _try(self) -> None:
        self.tutor.switch("try")

    def _change_to(self, name: str) -> None:
        self.table.close()
        self.app.go(ToLesson(name, self.tutor.mode))

    def commands(self) -> Handlers:
        found: dict[Command, Callable[[], None] | None] = {
            commands.WATCH: partial(self.tutor.switch, "watch"),
            commands.TRY: self._try,
            **{control.command: control.press for control in self._controls()},
        }
        if not self.tutor.hands_on:
            found[commands.BACK] = found[commands.PREVIOUS_STEP]
            found[commands.FORWARD] = found[commands.NEXT_STEP]
        return found
