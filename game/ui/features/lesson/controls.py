"""A lesson with its controls. Input goes to the pieces or not, depending on the mode."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.errors import BadFile
from game.lessons.library import lesson_after, load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage.progress import MODES, Mode, record
from game.ui.destinations import ToLesson
from game.ui.features import banner
from game.ui.features.lesson.table import LessonTable
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Message
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD, MUTED, RED
from game.ui.kit.screen import Screen
from game.ui.kit.text import BODY
from game.ui.kit.widgets import Tone, button, choices, label, toolbar
from game.ui.layout.regions import Regions

_ROW = 30
_WIDTH = 108
_CONTROLS = ("lesson:", "tool:", "present:", "pinned:")
"""These work in either mode."""


class Control(NamedTuple):
    name: str
    words: str
    key: str
    press: Callable[[], None] | None
    tone: Tone = "plain"


class LessonScreen(LessonTable):
    def completed(self) -> None:
        self.focus = ""
        try:
            record(self.walk.lesson.name, self.tutor.mode)
        except OSError as error:
            self.app.notify(f"Your progress could not be saved: {error.strerror}.")

    def captions(self, inside: FRect, regions: Regions) -> list[Item]:
        walk, tutor, lesson = self.walk, self.tutor, self.walk.lesson
        say, ask = walk.step.say, walk.step.ask
        status = f"Step {walk.index + 1} of {len(lesson.steps)}"
        if walk.finished:
            say, status = lesson.summary, f"Rules {', '.join(lesson.rules)}" * bool(lesson.rules)
            ask = "Now try it with your own hands." if tutor.mode == "watch" else "Well done!"
        elif walk.mistake_made:
            ask = "Refused, and no harm done. The red line below says why."
        row = FRect(inside.x, inside.bottom - _ROW, inside.w, _ROW)
        controls = self._controls()
        cells = [
            FRect(row.right - (_WIDTH + 6) * (len(controls) - n) + 6, row.y, _WIDTH, _ROW)
            for n in range(len(controls))
        ]
        note = FRect(row.x, row.y, cells[0].x - row.x - 8, _ROW)
        corner = regions.tools.move_to(w=regions.tools.w - 72)
        cross, tip = (
            regions.tools.move_to(x=corner.right + 42, w=30),
            Detail("Leave the lesson", key="escape"),
        )
        if not (self.focus in {f"lesson:{c.name}" for c in controls if c.press} or walk.owed):
            self.focus = f"lesson:{controls[-1].name}"
        return [
            banner.words(say, ask, inside.move_to(h=inside.h - _ROW), 19),
            label(tutor.aside or status, note, BODY, GOLD if tutor.aside else MUTED, middle=True),
            *(
                button(f"lesson:{c.name}", c.words, cell, c.press, c.tone)
                for c, cell in zip(controls, cells, strict=True)
            ),
            *choices("lesson", corner, MODES, tutor.mode, tutor.switch),
            *toolbar([self.showing.tool()], regions.tools.move(-33, 0)),
            button("lesson:close", "", cross, self.back, icon="close", tip=tip),
        ]

    def _controls(self) -> list[Control]:
        tutor, walk = self.tutor, self.walk
        back = Control("back", "Back", "b", tutor.back if walk.index else None)
        if walk.finished:
            onward = Control("next", "Done", "n", self.back)
            if after := lesson_after(walk.lesson.name):
                onward = Control("next", "Next lesson", "n", partial(self._change_to, after))
            if tutor.mode == "try":
                return [back, onward._replace(tone="main")]
            return [back, onward, Control("again", "Try it", "t", self._try, "main")]
        if tutor.mode == "watch":
            pause = Control("pause", "Play" if tutor.paused else "Pause", "space", tutor.pause)
            return [back, pause, Control("next", "Step", "n", tutor.forward)]
        if walk.has_effect_due:
            return [back, Control("next", "Resolve it", "n", tutor.forward, "main")]
        if walk.owed:
            show = Control("show", "Show me", "h", tutor.show_how)
            return [back, show, Control("next", "Do it for me", "n", tutor.forward)]
        # A step that has been done moves on by itself, so a click here would skip the next.
        leaving = walk.step.do and not walk.step.refused
        return [back, Control("next", "Next", "n", None if leaving else tutor.forward, "main")]

    def _try(self) -> None:
        self.tutor.switch("try")

    def _change_to(self, name: str) -> None:
        self.back()
        self.app.go(ToLesson(name, self.tutor.mode))

    # Input

    def _control_at(self, point: Point) -> Item | None:
        item = self.item_at(point)
        return item if item and item.press and item.id.startswith(_CONTROLS) else None

    def _is_for_showing(self, pressed: Point | str) -> bool:
        presenter = self.showing.presenter
        return self.showing.takes(pressed) or (presenter.holds() and presenter.takes(pressed))

    def pointer_move(self, point: Point) -> None:
        if self.tutor.ghost.touching or not self.tutor.ghost.busy:
            super().pointer_move(point)

    def pointer_down(self, point: Point) -> None:
        tutor = self.tutor
        if tutor.ghost.touching:
            super().pointer_down(point)
        elif self._is_for_showing(point):
            return
        elif control := self._control_at(point):
            self._pressed = control.id
        elif tutor.hands_on:
            super().pointer_down(point)
        elif tutor.mode == "watch":
            tutor.mention("To move the pieces yourself, choose Try.")

    def pointer_up(self, point: Point) -> None:
        if self.tutor.ghost.touching or (self.tutor.hands_on and not self._pressed):
            super().pointer_up(point)
            return
        control, pressed, self._pressed = self._control_at(point), self._pressed, ""
        if control and control.id == pressed and control.press:
            Screen.activate(self, control)

    def right_click(self, point: Point) -> None:
        if not self.tutor.ghost.busy:
            super().right_click(point)

    def wheel(self, steps: float) -> None:
        if not self.tutor.ghost.busy:
            super().wheel(steps)

    def key(self, name: str) -> None:
        tutor = self.tutor
        if self._is_for_showing(name):
            return
        if not tutor.hands_on:
            name = {"left": "b", "right": "n"}.get(name, name)
        keys = {control.key: control.press for control in self._controls()}
        keys |= {"w": partial(tutor.switch, "watch"), "t": self._try}
        if press := keys.get(name):
            press()
        elif tutor.hands_on or name == "k":
            super().key(name)
        else:
            Screen.key(self, name)

    def activate(self, item: Item) -> None:
        if item.id.startswith(_CONTROLS):
            Screen.activate(self, item)
        elif self.tutor.hands_on or self.tutor.ghost.touching:
            super().activate(item)

    def tab_stops(self) -> list[Item]:
        if self.tutor.hands_on:
            return super().tab_stops()
        return [item for item in self.items if item.press and item.id.startswith(_CONTROLS)]


def open_lesson(app: App, lesson: str | Walkthrough, mode: Mode = "watch") -> None:
    """Opens the lesson over the current screen, so that leaving it returns there."""
    try:
        walk = Walkthrough(load_lesson(lesson)) if isinstance(lesson, str) else lesson
        app.open(LessonScreen(app, walk, mode))
    except BadFile as bad:
        app.open(Message(app, "That lesson cannot be opened", str(bad), accent=RED))


def lesson_film(app: App, name: str) -> LessonTable:
    """It records no progress. Raises BadFile."""
    return LessonTable(app, Walkthrough(load_lesson(name)))
