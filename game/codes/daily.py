"""Each day's task: the same made task and the same deal for everyone, made once and remembered."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.codes.deals import Deal
from game.codes.fingerprint import fingerprint
from game.codes.origins import Report
from game.controller.setup import make_setup
from game.puzzles.library import seed_on
from game.storage.records import RECORDS
from game.storage.user_file import UserFile
from game.tasks import library
from game.tasks.library import TaskRecipe
from game.tasks.maker import make_task, task_level, task_name
from game.tasks.parts import planets

_Count = Annotated[int, Meta(ge=0, lt=2**62)]


class _DaysTask(Struct):
    attempt: _Count
    seed: _Count
    """The deal that the planner won."""
    fingerprint: str
    """Tells whether this version of the game still makes the same task."""


class _Days(Struct):
    format: Literal[1] = 1
    tasks: dict[str, _DaysTask] = {}


DAYS = UserFile(
    "days.json", _Days, "The list of daily tasks could not be read, so each is made again"
)


def planet_on(day: date) -> str:
    """The planets take turns, out of step with the day's puzzle."""
    return planets()[(day.toordinal() + 1) % len(planets())]


def remembered(day: date) -> Deal | None:
    """Returns a day's deal at once, if it has been made on this computer by this version."""
    if known := DAYS.load()[0].tasks.get(day.isoformat()):
        level = library.rebuilt(TaskRecipe(planet_on(day), seed_on(day), known.attempt))
        if level and f"{fingerprint(level):x}" == known.fingerprint:
            return Deal(level, make_setup(level, seed=known.seed))
    return None


def make_days_deal(day: date, report: Report) -> Deal:
    """Makes a day's task, which takes some seconds, and deals it as the planner won it."""
    planet, seed = planet_on(day), seed_on(day)
    made = make_task(planet, seed, report)
    level = task_level(planet, seed, made.attempt)
    known = _DaysTask(made.attempt, made.winning_seed, f"{fingerprint(level):x}")
    # If it cannot be remembered, it is only made again.
    with suppress(OSError), DAYS.changing() as days:
        days.tasks[day.isoformat()] = known
    return Deal(level, make_setup(level, seed=made.winning_seed))


def days_won() -> set[date]:
    """Returns the days whose task has been won, with any crew and at any difficulty.

    A game with the crew's own dice and cards is not the day's deal.
    """
    days, won = set(), {win.level for win in RECORDS.view().wins if not win.has_own_dice}
    for recipe in filter(None, map(library.recipe_named, won)):
        with suppress(ValueError, OverflowError):
            day = date(recipe.seed // 10_000, recipe.seed // 100 % 100, recipe.seed % 100)
            # A kept task that has been edited is recorded under its file's name.
            if planet_on(day) == recipe.planet and task_name(*recipe) in won:
                days.add(day)
    return days
