"""The parts that a planet's tasks are made from, as its `parts` folder has them."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from game.content.documents import Document, shipped_toml
from game.content.folders import shipped
from game.manifest import manifests

_FOLDER = "parts"
_FILES = ("common", "premises", "maps", "objectives", "threats", "escapes")
KINDS = ("premise", "map", "opener", "threat", "middle", "finale", "escape")


class TaskPart(NamedTuple):
    name: str
    weight: int
    """About how many turns it takes, or costs in harm."""
    uses: frozenset[str]
    """What no other part of the same task may use, including its objective's picture."""
    words: dict[str, str | list[str]]
    """What it fills blanks with. From a list, one is picked."""
    leads: dict[str, str]
    """The parts that suit a premise, each with the sentence that leads into it."""
    level: Document
    """The keys that it adds to the top of the level."""
    objective: Document
    """The keys that it adds to its objective."""


class PartsBox(NamedTuple):
    level: Document
    """The keys that every task of the planet starts with."""
    weights: range
    """What the weights of a task's parts may add up to."""
    parts: dict[str, tuple[TaskPart, ...]]
    """The parts of each kind."""


def planets() -> list[str]:
    """Returns the names of the planets that tasks can be made for."""
    return [name for name in manifests() if (shipped("levels") / name / _FOLDER).is_dir()]


@cache
def parts_box(planet: str) -> PartsBox:
    files = (shipped_toml(planet, _FOLDER, f"{name}.toml") for name in _FILES)
    written = {key: value for file in files for key, value in file.items()}
    parts = {kind: tuple(_part(*each) for each in written[kind].items()) for kind in KINDS}
    return PartsBox(written["level"], range(written["lightest"], written["heaviest"] + 1), parts)


def _part(name: str, written: Document) -> TaskPart:
    rest = dict(written)
    pictures = [rest["picture"]] if "picture" in rest else []
    return TaskPart(
        name,
        weight=rest.pop("weight", 0),
        uses=frozenset([*rest.pop("uses", ()), *pictures]),
        words=rest.pop("words", {}),
        leads=rest.pop("leads", {}),
        level=rest.pop("level", {}),
        objective=rest,
    )
