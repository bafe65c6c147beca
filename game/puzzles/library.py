"""The puzzles there are to play: the shipped ones, the user's own, and one for each day."""

from __future__ import annotations

from collections.abc import Container
from contextlib import suppress
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from game.content.documents import parse_toml, value_at
from game.content.errors import BadFile
from game.content.level import Level
from game.content.library import built_in_puzzles, find_level, in_pack, load_level, read_source
from game.content.own_levels import own_levels
from game.content.packs import usable
from game.manifest import manifests

GRADE_NAMES = {1: "Gentle", 2: "Easy", 3: "Tricky", 4: "Hard", 5: "Fiendish"}
_BY_WEEKDAY = (1, 2, 2, 3, 3, 4, 5)


class Recipe(NamedTuple):
    """The planet, grade and seed from which the generator makes a puzzle."""

    planet: str
    grade: int
    seed: int

    @property
    def name(self) -> str:
        return f"{self.planet}-{self.grade}-{self.seed}"


def planets() -> list[str]:
    """Returns the names of the planets that puzzles can be made for."""
    return [name for name, manifest in manifests().items() if manifest.puzzles]


def seed_on(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily(day: date) -> Recipe:
    """Returns a day's recipe. The planets take turns, and the grade rises through the week."""
    planet = planets()[day.toordinal() % len(planets())]
    return Recipe(planet, _BY_WEEKDAY[day.weekday()], seed_on(day))


@cache
def shipped(planet: str) -> tuple[Level, ...]:
    """Returns a planet's built-in puzzles, the easiest first."""
    levels = (load_level(name) for name in built_in_puzzles() if name.startswith(f"{planet}/"))
    return tuple(sorted(levels, key=lambda level: (level.notes.grade, level.box.turns, level.name)))


def own() -> list[Level]:
    """Returns the puzzles among the user's levels and in their packs."""
    finders = [partial(find_level, str(path)) for path in own_levels()]
    finders += [partial(in_pack, pack, name) for pack in usable() for name in pack.levels]
    found = []
    for find in finders:
        with suppress(BadFile):
            source = find()
            # Reading a level's cards takes far longer than seeing that it has no limit of turns.
            if value_at(parse_toml(source.text, source.file), "turns"):
                found.append(read_source(source))
    return [level for level in found if level.is_puzzle]


def next_unsolved(after: Level, solved: Container[str]) -> Level | None:
    """Returns the next unsolved built-in puzzle, trying all of the same planet's first."""
    planet = after.box.planet.name
    names = [level.name for level in shipped(planet)]
    if after.name not in names:
        return None
    place = names.index(after.name)
    order = [*shipped(planet)[place + 1 :], *shipped(planet)[:place]]
    order += [level for other in planets() if other != planet for level in shipped(other)]
    return next((level for level in order if level.name not in solved), None)
