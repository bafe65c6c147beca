"""Wins and losses by task, by difficulty and by challenge."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from game.controller.score import percent_for
from game.controller.setup import BASIC
from game.engine.templates import say
from game.manifest import manifests
from game.storage.records import Record
from game.storage.statistics import Balance, balance, grouped
from game.ui.kit import pages
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.palette import CARD, INK, MUTED
from game.ui.kit.text import BODY, BOLD, SMALL
from game.ui.kit.widgets import caption, label, sheet
from game.ui.screens.statistics import wording
from game.ui.screens.statistics.chart import paint_bar

_HEAD, _ROW = 38, 31
_NO_CHALLENGE = "None yet. Challenges are chosen under New game, and each one raises the score."


class GameGroup(NamedTuple):
    name: str
    planet: str
    games: Sequence[Record]


def _planet_order(planet: str) -> int:
    return [*manifests(), planet].index(planet)


def by_task(games: Iterable[Record]) -> list[GameGroup]:
    """Returns each planet's tasks, with all its made tasks as one, and then any other levels."""

    @cache
    def task(level: str) -> list[tuple[int, bool, str]]:
        pack, _, name = level.partition("/")
        is_made = pack in manifests() and name.startswith("task-")
        return [(_planet_order(pack), is_made, pack if is_made else level)]

    groups = []
    for (_, is_made, key), found in sorted(grouped(games, lambda game: task(game.level)).items()):
        name = wording.title(found[-1])
        if is_made:
            name = say("Made tasks on {planet}", planet=manifests()[key].title)
        groups.append(GameGroup(name, found[-1].planet, found))
    return groups


def by_difficulty(games: Iterable[Record]) -> list[GameGroup]:
    groups = grouped(games, lambda game: [game.difficulty])
    return [
        GameGroup(say("{name!c}", name=wording.short(name)), "", groups[name])
        for name in sorted(groups, key=lambda name: (percent_for(name), name != BASIC, name))
    ]


def by_challenge(games: Iterable[Record]) -> list[GameGroup]:
    groups = grouped(games, lambda game: [(game.planet, name) for name in game.challenges])
    return [
        GameGroup(wording.short(name), planet, groups[planet, name])
        for planet, name in sorted(groups, key=lambda key: (_planet_order(key[0]), key))
    ]


class Breakdown:
    """A table of groups. Choosing a row lists its games."""

    def __init__(
        self, name: str, groups: list[GameGroup], pick: Callable[[GameGroup], None]
    ) -> None:
        self._name, self._groups, self._pick = name, groups, pick
        self.pages = pages.Pages(name, 1)

    def items(self, area: FRect) -> list[Item]:
        inside = area.inflate(-24, -16)
        head = inside.move_to(h=30)
        found = [sheet(area), caption(f"By {self._name}", head.move_to(x=head.x + 4, w=150))]
        row = inside.move_to(y=inside.y + _HEAD - 2, h=_ROW - 3)
        if not self._groups:
            return [*found, label(_NO_CHALLENGE, row.move_to(h=60).inflate(-8, 0), BODY, MUTED)]
        self.pages.resize(int((inside.h - _HEAD + 5) // _ROW))
        for index, group in enumerate(self.pages.of(self._groups)):
            sums, press = balance(group.games), partial(self._pick, group)
            face = look(_paint_row, group.name, group.planet, sums)
            item = Item(f"{self._name}:{index}", face, row.move(0, index * _ROW), press=press)
            item.role, item.label = "button", group.name
            item.text = say("{won} won and {lost} lost.", won=sums.won, lost=sums.lost)
            found.append(item)
        corner = head.move_to(x=head.right - pages.WIDTH, w=pages.WIDTH)
        key = label("won – lost", corner.move(-8, 0), SMALL, MUTED, "right", middle=True)
        return found + (self.pages.items(corner) or [key])


def paint_planet(c: Canvas, planet: str, centre: tuple[float, float], side: float) -> None:
    if planet in manifests():
        c.art(f"nodes/back-{planet}", centre, side)


def _paint_row(c: Canvas, name: str, planet: str, sums: Balance) -> None:
    c.box(c.all, CARD, radius=6)
    paint_planet(c, planet, (15, c.h / 2), 22)
    score = c.all.move_to(w=76).move_to(right=c.w - 8)
    track = FRect(0, c.h / 2 - 6, c.w * 0.45 - 96, 12).move_to(right=score.x - 2)
    left = 32 if planet else 10
    c.name(name, FRect(left, 0, track.x - left - 6, c.h), BODY)
    won = track.w * sums.percent / 100
    if sums.lost:
        paint_bar(c, track, "striped")
    if sums.won:
        paint_bar(c, track.move_to(w=max(4, won)), "solid")
    c.name(f"{sums.won} – {sums.lost}", score, BOLD, INK, "right")
