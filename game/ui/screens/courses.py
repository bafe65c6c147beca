"""The tours, and the courses side by side, with what has been done of each."""

from __future__ import annotations

from dataclasses import replace
from itertools import cycle

from pygame import FRect

from game.content.errors import BadFile
from game.framework.picture import Picture
from game.lessons.library import (
    Course,
    added_courses,
    course_lessons,
    courses,
    load_lesson,
    tour_names,
)
from game.storage.progress import MODES, PROGRESS, LessonMode
from game.ui.art import posters
from game.ui.destinations import ToLesson, ToSummary
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import (
    BLUE,
    CARD,
    GOLD,
    GREEN,
    INK,
    LINE,
    MUTED,
    NIGHT,
    ORANGE,
    RED,
    Colour,
)
from game.ui.kit.screen import Screen
from game.ui.kit.text import BODY, BOLD, SMALL, SMALL_BOLD, display
from game.ui.kit.widgets import button, choices, heading, label, sheet

_COLUMNS, _LEAST_ROWS = 4, 10
_TOUR, _GAP = 96, 14
_DONE: dict[LessonMode | None, tuple[str, Colour]] = {
    None: ("", MUTED),
    "watch": ("Watched", BLUE),
    "try": ("Done", GREEN),
}


def _paint_row(c: Canvas, number: int, title: str, done: LessonMode | None, next_up: bool) -> None:
    status, colour = ("Next", GOLD) if next_up else _DONE[done]
    c.box(c.all, CARD, GOLD if next_up else LINE, width=2 if next_up else 1)
    if done == "try":
        c.icon("check", (20, c.h / 2), 18)
    else:
        c.text(str(number), (6, 0, 28, c.h), BOLD, colour, "centre", True)
    c.name(title, (40, 0, c.w - 112, c.h), BOLD)
    c.text(status, (c.w - 74, 0, 64, c.h), SMALL_BOLD, colour, "right", True)


def _paint_tour(c: Canvas, scenery: Picture, title: str, is_watched: bool) -> None:
    window = c.all.move_to(w=c.h * 1.5)
    c.fill(c.all, NIGHT)
    c.picture(scenery, window.move_to(w=c.h * 16 / 9).move_to(right=window.right))
    c.round_off(14)
    c.box(c.all, None, GOLD, 14, 2)
    words = FRect(window.right + 12, 8, c.w - window.right - 20, 26)
    c.name(title, words, display(19), GOLD)
    c.name("Under ten minutes, for the TV", words.move(0, 24), BODY)
    c.icon("play", (words.x + 8, c.h - 22), 16)
    state = FRect(words.x + 22, c.h - 36, 100, 28)
    c.name("Watch again" if is_watched else "Watch", state, BOLD)


def _about(name: str) -> Detail:
    try:
        lesson = load_lesson(name)
    except BadFile:
        return Detail(name, "This lesson has problems. Open it to see them.", accent=RED)
    return Detail(lesson.title, lesson.summary, ", ".join(lesson.rules))


class CoursesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._mode: LessonMode = "watch"
        self._pages = pages.Pages("courses", _COLUMNS)
        self._about: dict[str, Detail] = {}
        if notice := PROGRESS.load()[1]:
            app.notify(notice)

    def build(self) -> list[Item]:
        area, done = self.app.view.area, PROGRESS.load()[0].lessons
        page = centred(*area.center, min(area.w - 48, 1320), min(area.h - 32, 760))
        next_up = next((name for name in course_lessons() if name not in done), "")
        self.focus = self.focus or (f"lesson:{next_up}" if next_up else "back")
        about = "A tour teaches a whole booklet. A lesson takes a minute, to watch or try."
        items = [
            heading("Lessons", FRect(page.x, page.y, 200, 44)),
            label(about, FRect(page.x + 170, page.y + 6, 500, 36), BODY, INK, middle=True),
            *self._tours(FRect(page.x, page.y + 52, page.w, _TOUR), done),
        ]
        rows = max([_LEAST_ROWS, *(len(course.lessons) for course in courses())])
        parts = [
            (course, first)
            for course in (*courses(), *added_courses())
            for first in range(0, len(course.lessons), rows)
        ]
        every = self._pages.of(parts)
        top = 52 + _TOUR + 10
        columns = grid(page.move_to(y=page.y + top, h=page.h - top), len(every) or 1, gap=_GAP)
        for (course, first), column, colour in zip(
            every, columns, cycle((GOLD, BLUE, ORANGE, GREEN))
        ):
            inside = column.inflate(-28, -24)
            count = f"{sum(name in done for name in course.lessons)} of {len(course.lessons)}"
            corner = FRect(inside.right - 80, inside.y, 80, 30)
            items += [
                sheet(column),
                heading(course.title, inside.move_to(w=inside.w - 70, h=30), colour),
                label(count, corner, BOLD, MUTED, "right", True),
                label(course.about, FRect(inside.x, inside.y + 34, inside.w, 32), SMALL, MUTED),
            ]
            cells = grid(FRect(inside.x, inside.y + 70, inside.w, inside.h - 70), 1, rows, 4)
            items += self._rows(course, first, cells, done, next_up)
        modes = FRect(page.right - 330, page.y + 4, 200, 38)
        return [
            *items,
            *self._pages.items(FRect(modes.x - pages.WIDTH - 20, page.y + 7, pages.WIDTH, 32)),
            *choices("mode", modes, MODES, self._mode, self._choose),
            button("back", "Back", FRect(page.right - 110, page.y + 4, 110, 38), self.back),
        ]

    def _tours(self, row: FRect, done: dict[str, LessonMode]) -> list[Item]:
        found, tours = [], [load_lesson(name) for name in tour_names()]
        for tour, box in zip(tours, grid(row, len(tours) or 1, gap=_GAP), strict=False):
            scenery = posters.scenery(tour.level["planet"])
            shown = look(_paint_tour, scenery, tour.title, tour.name in done)
            watch, read = self.going(ToLesson(tour.name)), self.going(ToSummary(tour))
            corner = FRect(box.right - 106, box.bottom - 37, 96, 28)
            found += [
                Item(
                    f"lesson:{tour.name}",
                    shown,
                    box,
                    Layer.CARD,
                    "button",
                    tour.title,
                    press=watch,
                    radius=14,
                ),
                replace(
                    button(f"summary:{tour.name}", "Summary", corner, read),
                    label=f"Summary: {tour.title}",
                ),
            ]
        return found

    def _rows(
        self,
        course: Course,
        first: int,
        cells: list[FRect],
        done: dict[str, LessonMode],
        next_up: str,
    ) -> list[Item]:
        shown = list(zip(enumerate(course.lessons[first:], first + 1), cells, strict=False))
        self._about |= {name: _about(name) for (_, name), _ in shown if name not in self._about}
        return [
            Item(
                f"lesson:{name}",
                look(_paint_row, number, self._about[name].title, done.get(name), name == next_up),
                cell,
                press=self.going(ToLesson(name, self._mode)),
                detail=self._about[name],
            )
            for (number, name), cell in shown
        ]

    def _choose(self, mode: LessonMode) -> None:
        self._mode = mode
