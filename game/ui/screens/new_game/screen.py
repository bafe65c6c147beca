"""Choosing a planet, a task and a crew."""

from __future__ import annotations

from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from pygame import FRect

from game.content.errors import BadFile, plain
from game.content.level import Level
from game.content.own_levels import levels_folder
from game.controller.controller import Controller
from game.controller.setup import NAMES, Setup
from game.manifest import manifests
from game.storage.records import RECORDS
from game.ui.destinations import ToGame, ToPacks
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.dialog import Button, choice_id, explain
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.palette import INK, MUTED, RED
from game.ui.kit.text import BODY, PROSE, SMALL
from game.ui.kit.widgets import button, caption, excerpt, heading, label, sheet
from game.ui.layout import map_preview
from game.ui.screens.new_game import briefing, planets
from game.ui.screens.new_game.crew_form import SEED, CrewForm
from game.ui.screens.packs.managing import ask_to_remove
from game.ui.screens.tasks import OWN, PACKS, TaskOffer, next_task, offers

_LARGEST = (1640, 900)
_GAP = 16
_HEAD = 44
_BUTTON = 48
_PAGE = 3
_ABOUT_SEEDS = "The same seed deals the same game."
_ABOUT_OWN_DICE = "The seed deals only what you leave to the game."


def open_new_game(
    app: App,
    chosen: Path | str | Level | None,
    like: Controller | None = None,
    seed: int | None = None,
) -> None:
    """Opens the New game screen, in place of any that is already open."""
    for screen in app.screens[1:]:
        if isinstance(screen, NewGameScreen):
            app.close(screen)
    # Reading a damaged file sets it aside, so only the first reading has the notice.
    if notice := RECORDS.load()[1]:
        app.notify(notice)
    app.open(opened := NewGameScreen(app, chosen, like))
    if seed is not None:
        opened.fields[SEED].type(str(seed))


class NewGameScreen(pages.PagedScreen):
    def __init__(
        self, app: App, chosen: Path | str | Level | None, like: Controller | None
    ) -> None:
        """Opens on the `chosen` level, or else on the first task that has not been won."""
        super().__init__(app)
        self._offers = cache(partial(offers, extra=chosen))
        """The tasks of a group, which are listed when it is first wanted."""
        self._pages = pages.Pages("tasks", _PAGE)
        self.offer: TaskOffer | None = None
        self.form = CrewForm(app.settings, like)
        self.problem = ""
        self.focus = choice_id("Start")
        self.fields = self.form.fields
        if chosen is None and (first := next_task()):
            chosen = first.source
        places = (
            (group, index)
            for group in (*manifests(), OWN, PACKS)
            for index, offer in enumerate(self._offers(group))
            if offer.source == chosen
        )
        self._pick_group(*next(places, (next(iter(manifests())), 0)))

    @property
    def _level(self) -> Level | None:
        return self.offer.level if self.offer and isinstance(self.offer.level, Level) else None

    def _pick_group(self, group: str, index: int = 0) -> None:
        self.group = group
        self._pages.show(index)
        self._pick(self._offers(group)[index] if self._offers(group) else None)

    def _pick(self, offer: TaskOffer | None) -> None:
        self.offer, self.problem = offer, ""

    # Layout

    def backdrop(self) -> str:
        return self._level.box.planet.name if self._level else next(iter(manifests()))

    def build(self) -> list[Item]:
        area = self.app.view.area
        whole = area.inflate(-area.h / 20, -area.h / 20).clip(centred(*area.center, *_LARGEST))
        left = whole.move_to(w=round(whole.w * 0.155))
        right = whole.move_to(w=round(190 + whole.w * 0.115)).move_to(right=whole.right)
        middle = whole.move_to(x=left.right + _GAP, w=right.x - left.right - 2 * _GAP)
        tasks = middle.move_to(h=_HEAD + round(whole.h * 0.27))
        chosen = middle.move_to(y=tasks.bottom + _GAP, h=middle.h - tasks.h - _GAP)
        column = left.move_to(y=left.y + _HEAD, h=left.h - _HEAD - _BUTTON - _GAP)
        return [
            heading("New game", left.move_to(h=_HEAD - 6), INK),
            *planets.items(column, self._offers, self.group, self._pick_group),
            *self._tasks(tasks),
            *self._chosen(chosen),
            *self._crew(right),
            Button("Back", self.back).item(left.move_to(y=left.bottom - _BUTTON, h=_BUTTON)),
        ]

    def _tasks(self, area: FRect) -> list[Item]:
        head = area.move_to(y=area.y + 2, h=32)
        row = area.move_to(y=area.y + _HEAD, h=area.h - _HEAD)
        shown, cells = self._pages.of(self._offers(self.group)), grid(row, _PAGE, gap=12)
        items = [caption(f"{planets.title_of(self.group)}: choose a task", head.move_to(w=230))]
        items += [
            offer.item(cell, offer is self.offer, partial(self._pick, offer))
            for offer, cell in zip(shown, cells, strict=False)
        ]
        if self.group in (PACKS, OWN) and len(shown) < _PAGE:
            spare = cells[len(shown)].union(cells[-1]).inflate(-8, -8)
            items.append(excerpt(self._how_to_add(), spare, BODY, MUTED))
        paging = self._pages.items(head.move_to(x=head.right - pages.WIDTH, w=pages.WIDTH))
        if self.group == PACKS:
            end = head.right - (pages.WIDTH + _GAP) * bool(paging)
            items += self._pack_buttons(head.move_to(x=end - 250, w=250))
        return items + paging

    def _how_to_add(self) -> str:
        if self.group == PACKS:
            return "To add a pack, drop its folder or zip here. To make one, press “All packs”."
        return (
            "To add a level, make one in the sandbox, drop its file on this window, "
            f"or put it in {plain(str(levels_folder()))}"
        )

    def _pack_buttons(self, row: FRect) -> list[Item]:
        def list_all() -> None:
            self.back()
            self.app.go(ToPacks())

        def list_again() -> None:
            self._offers.cache_clear()
            self._pick_group(PACKS)

        name = self.offer.id.partition("/")[0] if self.offer else ""
        remove = partial(ask_to_remove, self.app, name, list_again) if name else None
        buttons = [Button("All packs", list_all), Button("Remove pack", remove)]
        return [each.item(box) for each, box in zip(buttons, grid(row, 2), strict=True)]

    def _chosen(self, area: FRect) -> list[Item]:
        if self.offer is None:
            return []
        level = self.offer.level
        if isinstance(level, BadFile):
            return self._problems(self.offer, level, area)
        words = area.move_to(w=round(area.w * 0.44)).move_to(right=area.right)
        felt = area.move_to(w=area.w - words.w - _GAP)
        about = briefing.items(self.offer, level, words.inflate(-2 * _GAP, -24))
        return [*self._map(level, felt), sheet(words), *about]

    def _map(self, level: Level, area: FRect) -> list[Item]:
        suits, seed = self.form.suits(level), None
        with suppress(ValueError):
            seed = self.form.seed()
        setup = Setup(NAMES[: len(suits)], seed or 0, self.form.difficulty_of(level))
        try:
            state = Controller(level, setup).state
        except BadFile:
            # Pressing Start explains the problem.
            return []
        is_seeded = seed is not None and not self._has_own_dice(level)
        words = "The map, as this seed deals it" if is_seeded else "The map, in one possible deal"
        note = label(words, area.move_to(y=area.bottom - 16, h=16), SMALL, MUTED, "centre")
        return [*map_preview.items(state, suits, area.move_to(h=area.h - 22)), note]

    def _has_own_dice(self, level: Level) -> bool:
        return self.form.has_own_dice and level.has_setup

    def _problems(self, offer: TaskOffer, bad: BadFile, area: FRect) -> list[Item]:
        inside = area.inflate(-2 * _GAP, -2 * _GAP)
        listed = inside.move_to(y=inside.y + 40, h=inside.h - 90)
        again = FRect(inside.x, inside.bottom - 38, 200, 38)
        return [
            sheet(area, RED),
            heading("This level has problems", inside.move_to(h=30), RED),
            excerpt("\n".join(bad.problems), listed, BODY),
            button("check again", "Check it again", again, offer.forget),
        ]

    def _crew(self, area: FRect) -> list[Item]:
        level, panel = self._level, area.move_to(h=area.h - _BUTTON - _GAP)
        start = Button("Start", partial(self._start, level) if level else None, main=True)
        inside = panel.inflate(-2 * _GAP, -2 * _GAP)
        if level is None:
            items = [label("Choose a task first.", inside, PROSE, MUTED, "centre", middle=True)]
        else:
            items = self.form.items(level, inside.move_to(h=inside.h - 30), self.field, self.app.go)
            foot = inside.move_to(y=inside.bottom - 26, h=36)
            about = _ABOUT_OWN_DICE if self._has_own_dice(level) else _ABOUT_SEEDS
            said = (self.problem, BODY, RED) if self.problem else (about, SMALL, MUTED)
            items.append(excerpt(said[0], foot, *said[1:]))
        return [sheet(panel), *items, start.item(area.move_to(y=area.bottom - _BUTTON, h=_BUTTON))]

    def about(self, item: Item) -> Detail | None:
        """In large text the focus has a bubble, which would otherwise hide the problem."""
        about = super().about(item)
        is_at_fault = about and self.problem and item.id == self.focus
        return Detail(item.title, self.problem) if is_at_fault else about

    # Input

    def edited(self) -> None:
        self.problem = ""
        try:
            self.form.seed()
        except ValueError as error:
            self.problem = str(error)

    def key(self, name: str) -> None:
        if name == "enter" and self.focus in self.form.fields:
            if start := self.item(choice_id("Start")):
                self.activate(start)
        else:
            super().key(name)

    def _start(self, level: Level) -> None:
        try:
            controller = self.form.game(level)
        except ValueError as error:
            self.problem = str(error)
        except BadFile as bad:
            explain(self.app, "That level cannot be played", bad)
        else:
            self.form.remember()
            self.app.keep_settings()
            self.app.go(ToGame(controller, story=True))
