"""A calendar of each day's task and puzzle, beside the way to a new task."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from game.codes import daily
from game.content.files import files_in
from game.content.folders import shipped
from game.engine.templates import say
from game.framework.picture import Picture
from game.manifest import manifests
from game.puzzles import library as puzzles
from game.storage.progress import SOLVED
from game.storage.records import best, wins_of
from game.tasks import parts as tasks
from game.ui.art.posters import PosterFace, banner, poster, scenery
from game.ui.destinations import ToCodeEntry
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.depth import raised
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.palette import GOLD, MUTED
from game.ui.kit.screen import Screen
from game.ui.kit.text import BODY
from game.ui.kit.widgets import button, heading, label, sheet
from game.ui.screens.days import month
from game.ui.screens.days.making import open_days_task, open_new_task
from game.ui.screens.puzzles.searching import open_generated
from game.ui.screens.tasks import picture_of

TASK, PUZZLE = "task of the day", "puzzle of the day"
_HEAD, _GAP, _PAD = 52, 16, 18
_LEAST_CALENDAR = 360
_ROOMY = 600
"""The width from which a panel has room for a note beside its heading, and a wide margin."""
_FIRST_DAY = date(2020, 1, 1)
_COVERS = "cards/objective"
_ABOUT_DAYS = "The same for everyone, and every past day stays open."
_ABOUT_NEW = "Made for you in a few seconds, and won by the planner first."
_SOLVED = {"unaided": "Solved", "hinted": "Solved with hints", None: "Not solved yet"}


class DaysScreen(Screen):
    fits_large_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today = self.day = date.today()
        self._won = daily.days_won()
        solved, notice = SOLVED.load()
        self._solved = solved.puzzles
        self.focus = TASK
        for words in filter(None, (notice, daily.DAYS.load()[1])):
            app.notify(words)

    def backdrop(self) -> str:
        return daily.planet_on(self.day) if tasks.planets() else "title"

    def tick(self, seconds: float) -> bool:
        if self._today != date.today():
            self._today = date.today()
            self._choose(self.day)
        return False

    def key(self, name: str) -> None:
        if name in pages.KEYS:
            self._turn(pages.KEYS[name])
        elif name == "ctrl+v":
            self.app.go(ToCodeEntry(pastes=True))
        else:
            super().key(name)

    def _choose(self, day: date) -> None:
        self.day = min(self._today, max(_FIRST_DAY, day))
        if self.focus.startswith("day:"):
            self.focus = f"day:{self.day}"
        self.refresh()

    def _press(self, day: date) -> None:
        """Chooses a day. A second press goes to its task, which is a long way off by keyboard."""
        if day == self.day:
            self.focus = TASK
        self._choose(day)

    def _turn(self, months: int) -> None:
        self._choose(month.months_on(self.day, months))

    def _results(self, day: date) -> month.Results:
        is_solved = bool(puzzles.planets()) and puzzles.daily(day).name in self._solved
        return month.Results(day in self._won, is_solved)

    # Layout

    def build(self) -> list[Item]:
        area = self.app.view.area
        page = centred(*area.center, min(area.w - 40, 1440), min(area.h - 24, 860))
        body = page.move_to(y=page.y + _HEAD, h=page.h - _HEAD)
        left = body.move_to(w=max(_LEAST_CALENDAR, round(body.w * 0.42)))
        right = body.move_to(x=left.right + _GAP, w=body.w - left.w - _GAP)
        chosen = right.move_to(h=round(right.h * 0.6))
        new = right.move_to(y=chosen.bottom + _GAP, h=right.h - chosen.h - _GAP)
        back = FRect(page.right - 110, page.y, 110, 40)
        code = back.move_to(x=back.x - 170, w=160)
        return [
            heading("Daily and new tasks", page.move_to(w=code.x - page.x, h=44)),
            *self._chosen(chosen),
            *self._new_tasks(new),
            *self._calendar(left),
            button("code", "Enter a code", code, self.going(ToCodeEntry())),
            button("back", "Back", back, self.back),
        ]

    def _calendar(self, area: FRect) -> list[Item]:
        is_roomy = area.w > _LEAST_CALENDAR
        inside, top = _inside(area, is_roomy), 52 if is_roomy else 42
        head, days = inside.move_to(h=36), inside.move_to(y=inside.y + top, h=inside.h - top)
        later = head.move_to(x=head.right - 36, w=36)
        earlier, today = later.move(-42, 0), later.move_to(x=later.x - 122, w=74)
        name = f"{self.day:%B %Y}" if is_roomy else f"{self.day:%b %Y}"
        arrows = (("Earlier month", earlier, -1, "left"), ("Later month", later, 1, "right"))
        return [
            sheet(area),
            heading(name, head.move_to(w=today.x - head.x, h=34), GOLD),
            button("today", "Today", today, partial(self._choose, self._today)),
            *(
                button(icon, "", box, partial(self._turn, way), icon=icon, tip=Detail(words))
                for words, box, way, icon in arrows
            ),
            *month.items(days, self.day, self._today, self._results, self._press),
        ]

    def _chosen(self, area: FRect) -> list[Item]:
        title = "Today" if self.day == self._today else f"{self.day.day} {self.day:%B}"
        items, (task, puzzle) = _panel(area, title, _ABOUT_DAYS, 2)
        if tasks.planets():
            press = partial(open_days_task, self.app, self.day)
            items.append(_poster(TASK, self._task_face(), task, press))
        if puzzles.planets():
            recipe = puzzles.daily(self.day)
            press = partial(open_generated, self.app, recipe, "Making the day's puzzle")
            items.append(_poster(PUZZLE, self._puzzle_face(recipe), puzzle, press))
        return items

    def _task_face(self) -> PosterFace:
        planet, is_won = daily.planet_on(self.day), self.day in self._won
        name = manifests()[planet].title
        picture, title = _cover(planet, self.day), f"A task on {name}"
        note = "Won" if is_won else "Not won yet"
        if deal := daily.remembered(self.day):
            picture, title = picture_of(deal.level), deal.level.title
            top = best(win for win in wins_of(deal.level.name) if not win.has_own_dice)
            if top and top.score:
                template = "{helped:Won|Won with help} · {points} points"
                note = say(template, helped=bool(top.helped), points=f"{top.score:,}")
        return PosterFace(picture, title, note, "The day's task", "check" * is_won)

    def _puzzle_face(self, recipe: puzzles.Recipe) -> PosterFace:
        how, name = self._solved.get(recipe.name), manifests()[recipe.planet].title
        title = f"A puzzle on {name}"
        note = f"{puzzles.GRADE_NAMES[recipe.grade]} · {_SOLVED[how]}"
        picture = _cover(recipe.planet, self.day)
        return PosterFace(picture, title, note, "The day's puzzle", "check" * bool(how))

    def _new_tasks(self, area: FRect) -> list[Item]:
        items, cells = _panel(area, "A new task", _ABOUT_NEW, max(1, len(tasks.planets())))
        for planet, box in zip(tasks.planets(), cells, strict=False):
            face = PosterFace(scenery(planet), manifests()[planet].title, "Make a task")
            shown, words = look(raised, look(banner, face, False), 3, 0), face.title
            press = partial(open_new_task, self.app, planet)
            items.append(
                Item(f"make:{planet}", shown, box, label=f"Make a task on {words}", press=press)
            )
        return items


def _cover(planet: str, day: date) -> Picture:
    """Returns one of a planet's pictures, to stand for a task or a puzzle that is not made yet."""
    drawn = files_in(shipped("assets") / planet / _COVERS, ".svg")
    if not drawn:
        return scenery(planet)
    return Picture(f"{_COVERS}/{drawn[day.toordinal() // 2 % len(drawn)].stem}")


def _panel(area: FRect, title: str, about: str, count: int) -> tuple[list[Item], list[FRect]]:
    """Returns a panel with its heading, and a row of cells under that."""
    is_roomy = area.w >= _ROOMY
    inside, top = _inside(area, is_roomy), 46 if is_roomy else 36
    head = inside.move_to(h=34)
    note = label(about, head.move_to(x=head.x + 210, w=head.w - 210), BODY, MUTED, "right", True)
    cells = grid(inside.move_to(y=inside.y + top, h=inside.h - top), count, gap=_GAP)
    return [sheet(area), heading(title, head.move_to(w=206), GOLD), *[note] * is_roomy], cells


def _inside(panel: FRect, is_roomy: bool) -> FRect:
    return panel.inflate(-_PAD * (1 + is_roomy), -_PAD * (1 + is_roomy))


def _poster(item_id: str, face: PosterFace, box: FRect, press: Callable[[], None]) -> Item:
    shown, words = look(raised, look(poster, face, True), 3, 0), f"{face.tag}: {face.title}"
    return Item(item_id, shown, box, role="card", label=f"{words}. {face.note}", press=press)
