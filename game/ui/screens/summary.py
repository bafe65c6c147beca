"""A lesson's one-page summary, and the saving of it to print."""

from __future__ import annotations

from pygame import FRect

from game.content.files import write_atomically
from game.lessons.script import Lesson
from game.storage.pictures import unused_path, why_unsaved
from game.ui.destinations import ToPrinting
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import button, heading
from game.ui.layout import summary

_MARGIN, _BAR = 8, 36


class SummaryScreen(Screen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self._lesson, self.focus = lesson, "print"

    def build(self) -> list[Item]:
        view, lesson = self.app.view, self._lesson
        inside = view.area.inflate(-2 * _MARGIN, -2 * _MARGIN)
        back = FRect(inside.right - 110, inside.y, 110, _BAR)
        save = back.move_to(x=back.x - 148, w=140)
        page = inside.move_to(y=back.bottom + _MARGIN, h=inside.h - _BAR - _MARGIN)
        return [
            heading(lesson.title, inside.move_to(w=save.x - 2 * _MARGIN, h=_BAR), GOLD),
            button("print", "Save to print", save, self.going(ToPrinting(lesson)), "main"),
            button("back", "Back", back, self.back),
            *summary.items(lesson, page, view.scale),
        ]


def save_to_print(app: App, lesson: Lesson) -> None:
    try:
        write_atomically(path := unused_path(lesson.title, ".pdf"), summary.as_pdf(lesson))
    except OSError as error:
        app.notify(why_unsaved(error))
    else:
        app.notify(f"Saved as {path}")
