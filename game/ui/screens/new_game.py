"""Choosing a planet, a task and a crew."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.content.cards import CREW_SIZES
from game.content.errors import BadFile
from game.content.layout import MOST_NAME
from game.content.level import Level
from game.content.library import built_in_levels, load_level
from game.content.reading import READERS
from game.controller.controller import Controller
from game.controller.setup import BASIC, NAMES, make_setup
from game.ui.art.palette import MUTED, RED
from game.ui.art.text import BODY, SMALL
from game.ui.item import Item, grid
from game.ui.screens.dialog import Choice, Message, Sheet
from game.ui.widgets import caption, choices, edited, field, label

if TYPE_CHECKING:
    from game.ui.app import App

_SEED = "field:seed"
_ROW = 60
_DIFFICULTIES = {
    "basic": "Everyone starts fresh. Best for a first game.",
    "discomforting": "Less focus to start with, but the Scarab has an ability.",
    "harrowing": "Less focus to start with.",
    "excruciating": "Less focus still, and 1 less endurance.",
}


def begin(app: App, controller: Controller, sit_down: Callable[[App, Controller], None]) -> None:
    """To the table, under the task's story."""
    sit_down(app, controller)
    level = controller.level
    if level.story:
        app.open(Message(app, level.title, level.story, [Choice("Begin", lambda: None, True)]))


class NewGameScreen(Sheet):
    def __init__(self, app: App, sit_down: Callable[[App, Controller], None]) -> None:
        super().__init__(app)
        self._sit_down = sit_down
        self.levels = built_in_levels()
        self.level_name = self.levels[0]
        self.hot_seat = False
        self.crew = 2
        self.difficulty = BASIC
        names = [*app.settings.names, *NAMES[len(app.settings.names) :]]
        self.fields = {f"field:{seat}": name for seat, name in enumerate(names[: len(NAMES)])}
        self.fields[_SEED] = ""
        self.problem = ""

    @property
    def level(self) -> Level:
        return load_level(self.level_name)

    def _set(self, name: str) -> Callable[[Any], None]:
        return partial(setattr, self, name)

    def _pick_planet(self, planet: str) -> None:
        self.level_name = next(name for name in self.levels if name.startswith(f"{planet}/"))

    def build(self) -> list[Item]:
        buttons = [Choice("Back", self.back), Choice("Start", self._start, main=True)]
        items, body = self.frame("New game", 900, 7 * _ROW + 10, buttons)
        planet, level = self.level_name.partition("/")[0], self.level
        planets = [(name, reader.planet.title) for name, reader in READERS.items()]
        tasks = [
            (name, f"{name[-1].upper()} · {load_level(name).title}")
            for name in self.levels
            if name.startswith(f"{planet}/")
        ]
        modes = [(False, "Solo: I run the whole crew"), (True, "Hot-seat: we take turns")]
        sizes = [(size, f"{size} explorers") for size in CREW_SIZES]
        hardships = [(name, name.title()) for name in level.box.difficulties]
        rows: list[tuple[str, Callable[[FRect], list[Item]]]] = [
            ("Planet", lambda row: choices("planet", row, planets, planet, self._pick_planet)),
            (
                "Task",
                lambda row: choices("task", row, tasks, self.level_name, self._set("level_name")),
            ),
            (
                "Players",
                lambda row: choices("mode", row, modes, self.hot_seat, self._set("hot_seat")),
            ),
            ("Crew", lambda row: choices("crew", row, sizes, self.crew, self._set("crew"))),
            ("Names", self._names),
            (
                "Difficulty",
                lambda row: choices(
                    "difficulty", row, hardships, self.difficulty, self._set("difficulty")
                ),
            ),
            ("Seed", self._seed),
        ]
        for index, (name, fill) in enumerate(rows):
            row = FRect(body.x + 110, body.y + index * _ROW, body.w - 110, 38)
            items += [caption(name, FRect(body.x, row.y, 100, row.h)), *fill(row)]
            if name == "Difficulty":
                items.append(
                    label(
                        _DIFFICULTIES.get(self.difficulty, ""),
                        row.move_to(y=row.bottom + 3, h=16),
                        SMALL,
                        MUTED,
                    )
                )
        if self.problem:
            items.append(
                label(self.problem, FRect(body.x, body.bottom - 26, body.w, 36), BODY, RED)
            )
        return items

    def _field(self, field_id: str, box: FRect, hint: str) -> Item:
        return field(
            field_id, self.fields[field_id], box, self.focus == field_id, lambda: None, hint
        )

    def _names(self, row: FRect) -> list[Item]:
        cells = grid(row, len(NAMES))[: self.crew]
        return [self._field(f"field:{seat}", cell, "Name") for seat, cell in enumerate(cells)]

    def _seed(self, row: FRect) -> list[Item]:
        box = grid(row, len(NAMES))[0]
        note = FRect(box.right + 12, row.y, row.w - box.w - 12, row.h)
        about = label("The same seed deals the same game.", note, SMALL, MUTED, middle=True)
        return [self._field(_SEED, box, "Random"), about]

    def _edit(self, key: str = "", typed: str = "") -> None:
        if self.focus in self.fields:
            self.fields[self.focus] = edited(self.fields[self.focus], key, typed, MOST_NAME)
            self.problem = ""
            self.refresh()

    def typed(self, words: str) -> None:
        self._edit(typed=words)

    def key(self, name: str) -> None:
        if self.focus in self.fields and name == "enter":
            self._start()
        elif self.focus not in self.fields or name != "space":
            self._edit(key=name)
            super().key(name)

    def _start(self) -> None:
        names = [self.fields[f"field:{seat}"] for seat in range(self.crew)]
        seed = self.fields[_SEED].strip()
        try:
            if seed and not (seed.isascii() and seed.isdigit()):
                raise ValueError("The seed must be a whole number, or empty for a random one.")
            setup = make_setup(
                self.level, names, int(seed) if seed else None, self.difficulty, self.hot_seat
            )
            controller = Controller(self.level, setup)
        except (ValueError, BadFile) as error:
            self.problem = str(error)
            self.refresh()
            return
        self.app.settings.names = tuple(self.fields[f"field:{seat}"] for seat in range(len(NAMES)))
        self.app.keep_settings()
        begin(self.app, controller, self._sit_down)
