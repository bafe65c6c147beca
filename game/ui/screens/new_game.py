"""Choosing a planet, a task and a crew."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.content.cards import CREW_SIZES
from game.content.errors import BadFile, plain
from game.content.level import Level
from game.content.limits import MOST_NAME
from game.content.own_levels import levels_folder
from game.controller.controller import Controller
from game.controller.setup import BASIC, NAMES, make_setup
from game.framework.words import listing
from game.manifest import manifests
from game.storage.records import RECORDS
from game.ui.art import pieces as figures
from game.ui.art import standees
from game.ui.art.colours import SUITS
from game.ui.destinations import ToGame, ToPacks
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.dialog import Button, Sheet, choice_id
from game.ui.kit.file_problems import explain
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.palette import MUTED, RED
from game.ui.kit.text import BODY, SMALL
from game.ui.kit.widgets import button, caption, choices, edited, excerpt, field, label
from game.ui.packs.managing import ask_to_remove
from game.ui.screens.tasks import OWN, PACKS, TaskOffer, offers, times_won

_SEED = "field:seed"
_ROW = 38
_GAP = 12
_TASK = 48
_CAPTIONS = 150
_COLUMNS = 3
Options = list[tuple[Any, str]]
Row = tuple[str, float, Callable[[FRect], list[Item]]]
_DIFFICULTIES = {
    "basic": "Everyone starts fresh. Best for a first game.",
    "discomforting": "Less focus to start with, but the Scarab has an ability.",
    "harrowing": "Less focus to start with.",
    "excruciating": "Less focus still, and 1 less endurance.",
}


def open_new_game(app: App, chosen: Path | str | None) -> None:
    """Closes any New game sheet that is already open."""
    for screen in app.screens[1:]:
        if isinstance(screen, NewGameScreen):
            app.close(screen)
    app.open(NewGameScreen(app, chosen))
    if notice := RECORDS.load()[1]:
        app.notify(notice)


class NewGameScreen(Sheet):
    def __init__(self, app: App, chosen: Path | str | None = None) -> None:
        """`chosen` is a level to open on."""
        super().__init__(app)
        self._offers = offers(chosen)
        self._pages = pages.Pages("tasks", 2 * _COLUMNS)
        self.offer: TaskOffer | None = None
        self.hot_seat = False
        self.crew = 2
        self.difficulty = BASIC
        names = [*app.settings.names, *NAMES[len(app.settings.names) :]]
        self.fields = {f"field:{seat}": name for seat, name in enumerate(names[: len(NAMES)])}
        self.fields[_SEED] = ""
        self.suits = standees.picks(app.settings.suits, len(NAMES))
        self._editing = ""
        """The field that has been changed since the focus came to it."""
        self.problem = ""
        places = (
            (group, index)
            for group, listed in self._offers.items()
            for index, offer in enumerate(listed)
            if offer.source == chosen
        )
        self._pick_group(*next(places, (next(iter(manifests())), 0)))

    def _choices(self, name: str, item_id: str, options: Options, row: FRect) -> list[Item]:
        """A row of buttons that sets the attribute of that name."""
        return choices(item_id, row, options, getattr(self, name), partial(setattr, self, name))

    def _pick_group(self, group: str, index: int = 0) -> None:
        self.group = group
        self._pages.show(index)
        self._pick(self._offers[group][index] if self._offers[group] else None)

    def _pick(self, offer: TaskOffer | None) -> None:
        self.offer, self.problem = offer, ""
        level = offer.level if offer else None
        if isinstance(level, Level) and self.difficulty not in level.box.difficulties:
            self.difficulty = BASIC

    def build(self) -> list[Item]:
        if self._editing != self.focus:
            self._editing = ""
        level = self.offer.level if self.offer else None
        start = partial(self._start, level) if isinstance(level, Level) else None
        buttons = [Button("Back", self.back), Button("Start", start, main=True)]
        if self.group == PACKS:
            buttons[1:1] = self._pack_buttons()
        items, body = self.frame("New game", 1000, 476, buttons)
        groups = [(name, manifest.title) for name, manifest in manifests().items()]
        groups += [(PACKS, "Packs"), (OWN, "My levels")]
        rows: list[Row] = [
            ("Planet", _ROW, lambda r: choices("planet", r, groups, self.group, self._pick_group)),
            ("Task", 2 * _TASK + 6, self._tasks),
        ]
        if isinstance(level, Level):
            rows += self._form(level)
        elif self.offer and level:
            rows.append(("Problems", 260, partial(self._problems, self.offer, level)))
        y = body.y
        for name, height, fill in rows:
            items.append(caption(name, FRect(body.x, y, _CAPTIONS - 10, _ROW)))
            items += fill(FRect(body.x + _CAPTIONS, y, body.w - _CAPTIONS, height))
            y += height + _GAP
        if self.problem:
            box = FRect(body.x + _CAPTIONS, body.bottom - 40, body.w - _CAPTIONS, 40)
            items.append(excerpt(self.problem, box, BODY, RED))
        return items

    def _pack_buttons(self) -> list[Button]:
        name = self.offer.id.partition("/")[0] if self.offer else ""
        remove = partial(ask_to_remove, self.app, name, self._list_packs) if name else None
        return [
            Button("All packs", self.then(self.going(ToPacks()))),
            Button("Remove pack", remove),
        ]

    def _list_packs(self) -> None:
        self._offers[PACKS] = offers()[PACKS]
        self._pick_group(PACKS)

    def _tasks(self, area: FRect) -> list[Item]:
        shown = self._pages.of(self._offers[self.group])
        cells = grid(area, _COLUMNS, 2)
        items = [
            offer.item(cell, offer is self.offer, partial(self._pick, offer))
            for offer, cell in zip(shown, cells, strict=False)
        ]
        if len(shown) <= _COLUMNS:
            below = cells[_COLUMNS if shown else 0].union(cells[-1])
            items.append(excerpt(self._about(), below, SMALL if shown else BODY, MUTED))
        return items + self._pages.items(FRect(area.x - _CAPTIONS, area.y + 60, pages.WIDTH, 32))

    def _about(self) -> str:
        if self.group != OWN and self.offer and isinstance(self.offer.level, Level):
            return self.offer.level.story.partition("\n\n")[0]
        if self.group == PACKS:
            return "To add a pack, drop its folder or its zip on this window. All packs starts one."
        return (
            "To add a level, make one in the sandbox, drop its file on this window, "
            f"or put it in {plain(str(levels_folder()))}"
        )

    def _problems(self, offer: TaskOffer, bad: BadFile, area: FRect) -> list[Item]:
        width = (area.w - 12) / _COLUMNS
        row = FRect(area.x, area.bottom - _ROW, width, _ROW)
        return [
            excerpt("\n".join(bad.problems), area.move_to(y=area.y + 10, h=area.h - 60), BODY, RED),
            button("check again", "Check it again", row, offer.forget),
        ]

    def _form(self, level: Level) -> list[Row]:
        modes = [(False, "Solo: I run the whole crew"), (True, "Hot-seat: we take turns")]
        sizes = [(size, f"{size} explorers") for size in CREW_SIZES]
        named = f"{listing([e.name for e in level.layout.explorers])}, as this level has it."
        rows: list[Row] = [("Players", _ROW, partial(self._choices, "hot_seat", "mode", modes))]
        if level.layout.explorers:
            rows.append(("Crew", _ROW, lambda row: [label(named, row, middle=True)]))
        else:
            rows.append(("Crew", _ROW, partial(self._choices, "crew", "crew", sizes)))
            rows.append(("Explorers", _ROW, self._names))
        if not level.is_position:
            rows.append(("Difficulty", _ROW + 16, partial(self._difficulties, level)))
        return [*rows, ("Seed", _ROW, self._seed)]

    def _difficulties(self, level: Level, area: FRect) -> list[Item]:
        won = self.offer.wins if self.offer else {}
        options = [
            (name, " · ".join(filter(None, (name.title(), times_won(won.get(name, 0)).lower()))))
            for name in level.box.difficulties
        ]
        row, note = area.move_to(h=_ROW), area.move_to(y=area.y + _ROW + 3, h=16)
        return [
            *self._choices("difficulty", "difficulty", options, row),
            label(_DIFFICULTIES.get(self.difficulty, ""), note, SMALL, MUTED),
        ]

    def _field(self, field_id: str, box: FRect, hint: str) -> Item:
        return field(field_id, self.fields[field_id], box, self.focus == field_id, hint)

    def _names(self, row: FRect) -> list[Item]:
        names, items = [self.fields[f"field:{seat}"] for seat in range(self.crew)], []
        for suit, cell in zip(
            standees.suits(names, self.suits), grid(row, len(NAMES)), strict=False
        ):
            face = cell.move_to(w=cell.h)
            swatch = centred(face.right + 13, cell.centery, 22)
            looks = (look(figures.dot, suit.colour), look(standees.portrait, suit))
            for part, (name, box) in enumerate((("colour", swatch), ("face", face))):
                item = Item(
                    f"{name}:{suit.seat}", looks[part], box, role="button", radius=box.w / 2
                )
                item.press, item.detail = (
                    partial(self._change_suit, suit.seat, part),
                    Detail(f"Change {name}"),
                )
                items.append(item)
            box = cell.move_to(x=swatch.right + 2, w=cell.right - swatch.right - 2)
            items.append(self._field(f"field:{suit.seat}", box, "Name"))
        return items

    def _change_suit(self, seat: int, part: int) -> None:
        """Takes the next that is free. An empty seat that had it gets the old one."""
        suits = [list(suit) for suit in self.suits]
        was = suits[seat][part]
        wanted = (was + 1) % (len(SUITS), standees.FACES)[part]
        while any(suit[part] == wanted for suit in suits[: self.crew]):
            wanted = (wanted + 1) % (len(SUITS), standees.FACES)[part]
        for suit in suits:
            suit[part] = {was: wanted, wanted: was}.get(suit[part], suit[part])
        self.suits = [(colour, face) for colour, face in suits]

    def _seed(self, row: FRect) -> list[Item]:
        box = grid(row, len(NAMES))[0]
        note = FRect(box.right + 12, row.y, row.w - box.w - 12, row.h)
        about = label("The same seed deals the same game.", note, SMALL, MUTED, middle=True)
        return [self._field(_SEED, box, "Random"), about]

    def _edit(self, key: str = "", typed: str = "") -> None:
        if self.focus in self.fields:
            # Someone who comes to a field and types means to replace what it holds.
            was = "" if typed and self._editing != self.focus else self.fields[self.focus]
            self.fields[self.focus] = now = edited(was, key, typed, MOST_NAME)
            if now != was:
                self._editing, self.problem = self.focus, ""
            self.refresh()

    def typed(self, words: str) -> None:
        self._edit(typed=words)

    def wheel(self, steps: float) -> None:
        self._pages.roll(steps)
        self.refresh()

    def key(self, name: str) -> None:
        if name in pages.KEYS:
            self._pages.turn(pages.KEYS[name])
            self.refresh()
        elif self.focus in self.fields and name == "enter":
            if start := self.item(choice_id("Start")):
                self.activate(start)
        elif self.focus not in self.fields or name != "space":
            self._edit(key=name)
            super().key(name)

    def _start(self, level: Level) -> None:
        names = [self.fields[f"field:{seat}"] for seat in range(self.crew)]
        seed = self.fields[_SEED].strip()
        try:
            if seed and not (seed.isascii() and seed.isdigit()):
                raise ValueError("The seed must be a whole number, or empty for a random one.")
            number = int(seed) if seed else None
            setup = make_setup(level, names, number, self.difficulty, self.hot_seat)
            controller = Controller(level, setup)
        except ValueError as error:
            self.problem = str(error)
            return
        except BadFile as bad:
            explain(self.app, "That level cannot be played", bad)
            return
        self.app.settings.names = tuple(self.fields[f"field:{seat}"] for seat in range(len(NAMES)))
        self.app.settings.suits = tuple(self.suits)
        self.app.keep_settings()
        self.app.go(ToGame(controller, story=True))
