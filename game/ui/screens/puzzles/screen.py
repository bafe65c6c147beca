"""The list of puzzles: each planet's in five grades, the user's own, and today's."""

from __future__ import annotations

from datetime import date
from functools import cached_property, partial

from pygame import FRect

from game.content.level import GRADES, Level, puzzle_key
from game.content.library import built_in_puzzles
from game.controller.setup import fresh_seed
from game.engine.templates import say
from game.manifest import manifests
from game.puzzles import library
from game.puzzles.library import GRADE_NAMES, Recipe
from game.storage.progress import SOLVED
from game.ui.destinations import ToDays, ToPuzzle, ToSandbox, ToTitle
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.depth import raised
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.palette import GOLD, INK, LINE, MUTED
from game.ui.kit.screen import Screen
from game.ui.kit.text import BOLD, PROSE
from game.ui.kit.widgets import Tone, button, choices, heading, label
from game.ui.screens.puzzles import thumbnail
from game.ui.screens.puzzles.searching import open_generated

OWN = "own"
_ROWS = 3
_HEAD, _GRADE, _FOOT = 52, 28, 42
_NONE_YET = 'Lay a position in the sandbox, ask "Can this be done?", and save it as a puzzle.'
_HELP = {"unaided": "Solved", "hinted": "Solved with hints"}


def _paint_grade(c: Canvas, grade: int) -> None:
    c.text(GRADE_NAMES[grade], c.all.move_to(w=c.w / 2 - 6), BOLD, INK, "right", middle=True)
    for pip in GRADES:
        c.disc((c.w / 2 + 13 * pip - 6, c.h / 2), 4.5, GOLD if pip <= grade else LINE)


class PuzzlesScreen(Screen):
    def __init__(self, app: App, planet: str = "") -> None:
        super().__init__(app)
        self._day = date.today()
        self._shown = planet if planet in library.planets() else next(iter(library.planets()), OWN)
        self._pages = pages.Pages("puzzles", _ROWS * len(GRADES))
        solved, notice = SOLVED.load()
        self._solved = solved.puzzles
        self._keys: dict[str, str] = {}
        self._pieces: dict[tuple[str, tuple[float, float]], thumbnail.Pieces] = {}
        self._undrawn: list[tuple[Level, tuple[float, float]]] = []
        if notice:
            app.notify(notice)

    @cached_property
    def _own(self) -> list[Level]:
        return library.own()

    def _key(self, level: Level) -> str:
        if level.name not in self._keys:
            self._keys[level.name] = puzzle_key(level)
        return self._keys[level.name]

    def backdrop(self) -> str:
        return "title" if self._shown == OWN else self._shown

    def back(self) -> None:
        self.app.go(ToTitle())

    def _choose(self, tab: str) -> None:
        self._shown = tab

    def tick(self, seconds: float) -> bool:
        """Draws one thumbnail in each frame, so that the list itself is up at once."""
        if self._day != date.today():
            self._day = date.today()
            self.refresh()
        if not self._undrawn:
            return False
        level, size = self._undrawn[0]
        self._pieces[level.name, size] = thumbnail.pieces_of(level, size)
        self.refresh()
        self.sync()
        return True

    def build(self) -> list[Item]:
        area, self._undrawn = self.app.view.area, []
        page = centred(*area.center, min(area.w - 48, 1440), min(area.h - 28, 860))
        body = page.move_to(y=page.y + _HEAD, h=page.h - _HEAD)
        cards = self._yours(body) if self._shown == OWN else self._grades(body)
        return [*cards, *self._head(page.move_to(h=40))]

    def _head(self, row: FRect) -> list[Item]:
        tabs = [(planet, self._tab_name(planet)) for planet in library.planets()] + [(OWN, "Yours")]
        back = row.move_to(x=row.right - 110, w=110)
        tab_row = row.move_to(x=row.x + 180, w=170 * len(tabs))
        items = [heading("Puzzles", row.move_to(w=170, h=44))]
        items += choices("tab", tab_row, tabs, self._shown, self._choose)
        if library.planets():
            today = library.daily(self._day)
            about = f"{manifests()[today.planet].title}: {GRADE_NAMES[today.grade]}."
            about += " It is the same for everyone, and gets harder through the week."
            tip = Detail("Today's puzzle", about)
            past = back.move_to(x=back.x - 130, w=120)
            box, is_solved = past.move_to(x=past.x - 190, w=180), today.name in self._solved
            press = partial(open_generated, self.app, today, "Making today's puzzle")
            tone: Tone = "chosen" if is_solved else "main"
            items.append(button("today", tip.title, box, press, tone, "check" * is_solved, tip))
            items.append(button("past days", "Past days", past, self.going(ToDays())))
        return [*items, button("back", "Back", back, self.back)]

    def _tab_name(self, planet: str) -> str:
        names = [name for name in built_in_puzzles() if name.startswith(f"{planet}/")]
        return f"{manifests()[planet].title}  {sum(n in self._solved for n in names)}/{len(names)}"

    def _grades(self, body: FRect) -> list[Item]:
        levels, items = library.shipped(self._shown), []
        next_up = next((level for level in levels if level.name not in self._solved), None)
        self.focus = self.focus or (f"puzzle:{next_up.name}" if next_up else "today")
        for grade, column in zip(GRADES, grid(body, len(GRADES), gap=14), strict=True):
            middle = column.move_to(y=column.y + _GRADE, h=column.h - _GRADE - _FOOT)
            graded = [level for level in levels if level.notes.grade == grade]
            head = column.move_to(h=_GRADE - 4)
            items.append(Item(f"grade:{grade}", look(_paint_grade, grade), head))
            for level, cell in zip(graded, grid(middle, 1, _ROWS, 10), strict=False):
                items.append(self._card(level, cell, level is next_up))
            foot = column.move_to(y=middle.bottom + 10, h=_FOOT - 10)
            tip = Detail("", "A new puzzle of this grade, made for you now.")
            another = partial(self._another, grade)
            items.append(button(f"another:{grade}", "Another", foot, another, tip=tip))
        return items

    def _another(self, grade: int) -> None:
        open_generated(self.app, Recipe(self._shown, grade, fresh_seed()))

    def _yours(self, body: FRect) -> list[Item]:
        cells = grid(body.move_to(y=body.y + 8, h=body.h - _FOOT - 8), len(GRADES), _ROWS, 14)
        shown = zip(self._pages.of(self._own), cells, strict=False)
        foot = body.move_to(y=body.bottom - _FOOT + 10, h=_FOOT - 10)
        items = [self._card(level, cell, False) for level, cell in shown]
        if not self._own:
            middle = centred(*body.center, body.w, 60)
            items.append(label(_NONE_YET, middle, PROSE, MUTED, "centre"))
        corner, make = foot.move_to(w=cells[0].w), self.going(ToSandbox())
        items.append(button("sandbox", "Make one in the sandbox", corner, make))
        return items + self._pages.items(foot.move_to(x=foot.right - pages.WIDTH, w=pages.WIDTH))

    def _card(self, level: Level, box: FRect, is_next: bool) -> Item:
        if (level.name, box.size) not in self._pieces:
            self._undrawn.append((level, box.size))
        how, objective = self._solved.get(self._key(level)), level.box.objectives[0]
        note = " · ".join(
            (say("{n:# turn|# turns}", n=level.box.turns), *([_HELP[how]] if how else []))
        )
        pieces = self._pieces.get((level.name, box.size), ())
        face = look(thumbnail.paint, pieces, level.title, note, bool(how), is_next)
        shown = look(raised, face, 3, 0)
        about = Detail(level.title, f"{objective.text()}.", note, objective.flavour)
        press = self.going(ToPuzzle(level))
        return Item(f"puzzle:{level.name}", shown, box, role="card", press=press, detail=about)
