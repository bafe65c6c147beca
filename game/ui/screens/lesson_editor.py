"""Edits the captions of a recording, and saves it as a lesson."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.documents import Document
from game.content.drawings import Drawing
from game.content.limits import MOST_TITLE
from game.lessons import recording
from game.lessons.recording import CannotRecord, LessonDraft
from game.lessons.script import LONGEST_ASK, LONGEST_SAY
from game.ui.destinations import ToLesson
from game.ui.kit import pages, unsaved
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message, Sheet
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, MUTED, RED
from game.ui.kit.stack import Unsaved
from game.ui.kit.text import BOLD, SMALL
from game.ui.kit.widgets import caption, label
from game.ui.kit.working import Working

_ROWS, _ROW = 9, 42
_ASK = 330
_ABOUT = (
    "Each step has a caption, and what to do. "
    "Clear a caption to leave out a step in which nothing is done."
)


def edit_lesson(
    app: App, draft: LessonDraft, title: str, drawn: Sequence[Drawing], saved: Callable[[], None]
) -> None:
    try:
        app.open(LessonEditor(app, draft.document(title, draft.steps(), drawn), saved))
    except CannotRecord as reason:
        app.open(Message(app, "That cannot be a lesson", str(reason), accent=RED))


class LessonEditor(pages.PagedScreen, Sheet):
    def __init__(self, app: App, lesson: Document, saved: Callable[[], None]) -> None:
        super().__init__(app)
        self._lesson, self._saved = lesson, saved
        self._is_edited = False
        self._pages = pages.Pages("steps", _ROWS)
        self.fields["title"] = TextField("Title", lesson["title"][:MOST_TITLE], MOST_TITLE)
        self.fields["summary"] = TextField("Closing caption", most=LONGEST_SAY, replaces=False)
        for number, step in enumerate(lesson["step"]):
            for key, what, most in (("say", "Caption", LONGEST_SAY), ("ask", "Task", LONGEST_ASK)):
                if key in step:
                    field = TextField(f"{what} of step {number + 1}", step[key], most, False)
                    self.fields[f"{key}:{number}"] = field
        self.focus = "title"

    def _typed_in(self, field_id: str) -> str:
        return " ".join(self.fields[field_id].words.split())

    def _steps(self) -> list[Document]:
        steps = [
            step | {key: self._caption(number, key) for key in ("say", "ask") if key in step}
            for number, step in enumerate(self._lesson["step"])
        ]
        return [step for step in steps if step["say"]]

    def _caption(self, number: int, key: str) -> str:
        """Returns a step's caption as typed. A step that acts keeps its draft if left empty."""
        step = self._lesson["step"][number]
        draft = step[key] if step.keys() & {"do", "resolve"} else ""
        return self._typed_in(f"{key}:{number}") or draft

    def edited(self) -> None:
        self._is_edited = True

    def back(self) -> None:
        unsaved.ask(self.app, self.unsaved(), super().back)

    def unsaved(self) -> Unsaved | None:
        return Unsaved("this lesson", self._keep) if self._is_edited else None

    def _keep(self) -> None:
        path = recording.path_for(self._typed_in("title")) or recording.path_for("Unsaved")
        assert path is not None
        recording.save(self._edited_lesson(), path)

    def build(self) -> list[Item]:
        path, count = recording.path_for(self._typed_in("title")), len(self._lesson["step"])
        save = (lambda: self._save(path)) if path and self._steps() else None
        choices = [Button("Cancel", self.back), Button("Save", save, main=True)]
        height = (min(_ROWS, count) + 2) * _ROW + 30
        items, body = self.frame("Save as a lesson", 1200, height, choices)
        top, foot = body.move_to(h=34), body.move_to(y=body.bottom - 34, h=34)
        rows = grid(body.move_to(y=body.y + _ROW + 26, h=_ROWS * _ROW - 8), 1, _ROWS, 8)
        note = "A title needs a letter or a digit."
        if path:
            note = f"It goes in your lessons folder as {path.name}"
        items += [
            caption("Title", top.move_to(w=56)),
            self.field("title", top.move_to(x=top.x + 60, w=420)),
            label(note, top.move_to(x=top.x + 494, w=top.w - 494), SMALL, MUTED, middle=True),
            label(_ABOUT, top.move_to(y=top.bottom + 12, h=18), SMALL, MUTED),
        ]
        for number, row in zip(self._pages.of(range(count)), rows, strict=False):
            items += self._row(number, row)
        summary = foot.move_to(x=foot.x + 60, w=foot.w - 60)
        return [
            *items,
            caption("End", foot.move_to(w=56)),
            self.field("summary", summary, "The closing caption"),
            *self._pages.items(FRect(body.right - pages.WIDTH, body.y - 44, pages.WIDTH, 32)),
        ]

    def _row(self, number: int, row: FRect) -> list[Item]:
        asks = f"ask:{number}" in self.fields
        say = row.move_to(x=row.x + 60, w=row.w - 60 - (_ASK + 8) * asks)
        items = [
            label(str(number + 1), row.move_to(w=56), BOLD, GOLD, middle=True),
            self.field(f"say:{number}", say, "No caption"),
        ]
        if asks:
            ask = row.move_to(x=say.right + 8, w=_ASK)
            items.append(self.field(f"ask:{number}", ask, "What to do"))
        return items

    def _edited_lesson(self) -> Document:
        about = self._lesson["lesson"] | {"summary": self._typed_in("summary")}
        title = self._typed_in("title") or self._lesson["title"]
        return self._lesson | {"title": title, "lesson": about, "step": self._steps()}

    def _save(self, path: Path) -> None:
        app, save = self.app, partial(recording.save, self._edited_lesson(), path)
        app.open(Working(app, "Saving the lesson", lambda _: save(), lambda _: self._done(path)))

    def _done(self, path: Path) -> None:
        self._saved()
        self.app.close(self)
        watch = Button("Watch it", self.going(ToLesson(path.stem)), main=True)
        words = f"It is under Lessons, in Yours. Its file is {path}"
        self.app.open(Message(self.app, "The lesson is saved", words, [Button("Close"), watch]))
