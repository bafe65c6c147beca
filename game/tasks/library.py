"""Made tasks as levels: by their recipes, by their names, and kept among the player's own."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from game.content.errors import BadFile
from game.content.files import unused, write_atomically
from game.content.level import Level
from game.content.own_levels import levels_folder

_NAME = re.compile(r"(\w+)[/-]task-(\d{1,18})-(\d{1,6})(?:-\d+)?", re.ASCII)
"""A made task's name, or that of the file in which it is kept."""


class TaskRecipe(NamedTuple):
    planet: str
    seed: int
    attempt: int


@lru_cache(maxsize=8)
def rebuilt(recipe: TaskRecipe) -> Level | None:
    """Returns a recipe's task at once, or None if this version cannot make it."""
    # An ordinary game should not wait for the maker to load.
    from game.tasks.maker import task_level

    with suppress(BadFile, ValueError):
        return task_level(*recipe)
    return None


def recipe_named(name: str) -> TaskRecipe | None:
    named = _NAME.fullmatch(name)
    return TaskRecipe(named[1], int(named[2]), int(named[3])) if named else None


def recipe_of(level: Level) -> TaskRecipe | None:
    """Returns the recipe that still makes this very level, if there is one."""
    if (recipe := recipe_named(level.name)) and (made := rebuilt(recipe)):
        # Two equal tables can have their cards in different orders, and so deal differently.
        return recipe if json.encode(made.document) == json.encode(level.document) else None
    return None


def keep(recipe: TaskRecipe) -> Path:
    """Writes a task among the player's levels, unless it is there already. Raises OSError."""
    from game.tasks.maker import task_text

    data = task_text(*recipe).encode()
    path = levels_folder() / "{}-task-{}-{}.toml".format(*recipe)
    if not (path.is_file() and path.read_bytes() == data):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path := unused(path), data)
    return path
