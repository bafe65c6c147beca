"""Adds, copies and deletes tasks and their objectives, and takes a map from the sandbox."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain, count
from typing import Any

from game.content.documents import Document, parse_toml, value_at, walk
from game.content.errors import fold
from game.content.files import stem_for
from game.content.level import Level, Source
from game.content.packs import LEVELS, Pack
from game.content.problems import Problem
from game.editor.authoring.cards import checked_name
from game.editor.authoring.forms import PackForm, unused_name
from game.editor.authoring.values import Address, Documents, with_value
from game.editor.position import Position
from game.editor.revising import revised
from game.editor.sources import small_document
from game.editor.toml_text import as_toml
from game.framework.conditions.goals import CrewAboard


def _new_file(pack: Pack, documents: Documents, title: str) -> str:
    stem, taken = stem_for(title) or "task", {*map(fold, (*documents, *pack.files))}
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    # Where letter case does not count, a file in "levels" would come back as one in "Levels".
    folder = next((file.partition("/")[0] for file in pack.levels.values()), LEVELS)
    return next(file for each in stems if fold(file := f"{folder}/{each}.toml") not in taken)


def with_task(pack: Pack, documents: Documents, title: str) -> tuple[Documents, Address]:
    """Adds a task that can be played as it is: a small map to look over, and the way home."""
    table = small_document(pack.cards.planet)
    task = {
        key: rows for key, rows in table.items() if isinstance(rows, list) and key != "explorer"
    }
    objectives = [
        {"name": "Look Around", "goals": [f"reveal {len(task['node']) - 1} nodes"]},
        {"name": "Go Home", "goals": ["crew aboard"]},
    ]
    file = _new_file(pack, documents, title)
    return {**documents, file: {"title": title, **task, "objective": objectives}}, Address(file)


def copied_task(form: PackForm) -> tuple[Documents, Address]:
    titles = {file: value_at(each, "title") for file, each in form.documents.items()}
    title = unused_name(form.proof.level.title, titles)
    file = _new_file(form.pack, form.documents, title)
    return {**form.documents, file: with_value(form.own, ("title",), title)}, Address(file)


def without_task(form: PackForm) -> Documents:
    return {file: each for file, each in form.documents.items() if file != form.place.file}


def _objectives(form: PackForm) -> list[Any]:
    rows = value_at(form.own, "objective")
    return list(rows) if isinstance(rows, list) else []


def _with_objectives(form: PackForm, rows: list[Any]) -> Documents:
    return {**form.documents, form.place.file: with_value(form.own, ("objective",), rows or None)}


def with_objective(form: PackForm, like: int = 0) -> tuple[Documents, Address]:
    """Adds a copy of the objective numbered `like` after it, or else a new one at the end.

    The way home stays last.
    """
    rows, last = _objectives(form), form.proof.level.box.objectives[-1:]
    ends_aboard = any(CrewAboard() in objective.goals for objective in last)
    row, index = (rows[like - 1], like) if like else ({}, max(0, len(rows) - ends_aboard))
    for key, name in [(key, value) for key, value in walk(row) if fold(str(key[-1])) == "name"]:
        row = with_value(row, key, unused_name(str(name), form.own))
    rows.insert(index, row or {"name": unused_name("New objective", form.own)})
    return _with_objectives(form, rows), Address(form.place.file, ("objective", index + 1))


def _with_ways(rows: list[Any], old: object, new: list[str]) -> list[Any]:
    """Puts `new` in place of an objective's name, wherever another leads on to it."""

    def followed(row: Document) -> Any:
        if not isinstance(ways := value_at(row, "next"), list):
            return row
        found = [n for way in ways for n in (new if fold(str(way)) == fold(str(old)) else [way])]
        return row if found == ways else with_value(row, ("next",), found or None)

    return list(map(followed, rows))


def renamed_objective(form: PackForm, typed: str) -> Documents:
    """Renames an objective, and the forks that lead to it. Raises Invalid."""
    rows, index = _objectives(form), form.place.objective - 1
    names = [str(value_at(row, "name")) for row in rows]
    name = checked_name(typed, names[:index] + names[index + 1 :])
    rows[index] = with_value(rows[index], ("name",), name)
    return _with_objectives(form, _with_ways(rows, names[index], [name]))


def without_objective(form: PackForm, number: int) -> Documents:
    rows = _objectives(form)
    gone = rows.pop(number - 1)
    return _with_objectives(form, _with_ways(rows, value_at(gone, "name"), []))


def in_the_maps_way(form: PackForm) -> list[Problem]:
    """Returns the problems that keep the sandbox from opening a task's map."""
    found = form.proof.problems
    return [p for p in found if not p.type.in_sandbox and p.key[:1] != ("objective",)]


def map_level(form: PackForm) -> Level:
    """Returns a task as a level for the sandbox to open."""
    level, file = form.proof.level, form.place.file
    source = Source(level.name, file, as_toml(form.own), form.pack.path / file, form.pack)
    return replace(level, source=source)


def with_map(documents: Documents, file: str, position: Position) -> Documents:
    """Writes what the sandbox has changed into a task."""
    text = revised(position, as_toml(documents[file]), {})
    return {**documents, file: parse_toml(text, file)}
