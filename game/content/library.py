"""Finds level files, and lays each over the built-in content that it builds on."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import Any

from game.content import problems
from game.content.documents import parse_toml, shipped_toml
from game.content.errors import BadFile, fold, plain, suggest
from game.content.files import read_text
from game.content.folders import shipped
from game.content.level import Level
from game.content.limits import MOST_LEVEL_BYTES
from game.content.own_levels import own_levels
from game.content.reading import read_level, read_planet
from game.content.section import Section
from game.manifest import manifests

_PLANET_FILE = "planet.toml"
_NOT_TASKS = (_PLANET_FILE, "rules.toml")


def built_in_levels() -> list[str]:
    return [
        f"{planet}/{path.stem}"
        for planet in manifests()
        for path in sorted((shipped("levels") / planet).glob("*.toml"))
        if path.name not in _NOT_TASKS
    ]


def load_level(level: str | Path) -> Level:
    """A built-in name, a file, or the name of a file in the user's folder."""
    if (name := fold(str(level)).replace("\\", "/")) in built_in_levels():
        return _built_in(name)
    path = Path(level)
    if not path.suffix and not os.path.lexists(path):
        own = {fold(file.stem): file for file in own_levels()}
        if name not in own:
            known = [*built_in_levels(), *own]
            raise BadFile(str(level), [problems.NO_SUCH_LEVEL(suggestion=suggest(name, known))])
        path = own[name]
    return level_from_text(read_text(path, MOST_LEVEL_BYTES), plain(path.stem), str(level))


@cache
def _built_in(name: str) -> Level:
    return level_from_document(shipped_toml(f"{name}.toml"), name, name)


def level_from_text(text: str, name: str, file: str) -> Level:
    return level_from_document(parse_toml(text, file), name, file)


def level_from_document(document: dict[str, Any], name: str, file: str) -> Level:
    """`document` is a level as its author writes it, without the built-in content."""
    built_in = built_in_content(read_planet(Section(document, file)))
    return read_level(overlay(built_in, document), name, file)


def built_in_content(planet: str) -> dict[str, Any]:
    return overlay(shipped_toml("framework.toml"), shipped_toml(planet, _PLANET_FILE))


def overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key, whatever their spelling; anything else is replaced whole."""
    merged = dict(base)
    spelling = {fold(key): key for key in base}
    for key, value in changes.items():
        known = spelling.pop(fold(key), key)
        old = merged.get(known)
        both_tables = isinstance(old, dict) and isinstance(value, dict)
        merged[known] = overlay(merged[known], value) if both_tables else value
    return merged
