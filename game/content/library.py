"""Finds level files, and lays each over the built-in content that it builds on."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from game.content.errors import BadFile, cure, fold
from game.content.files import read_text
from game.content.folders import shipped
from game.content.level import Level
from game.content.reading import READERS, read_header, read_level
from game.content.section import Section

_PLANET_FILE = "planet.toml"


def built_in_levels() -> list[str]:
    return [
        f"{planet}/{path.stem}"
        for planet in READERS
        for path in sorted((shipped("levels") / planet).glob("*.toml"))
        if path.name != _PLANET_FILE
    ]


def load_level(level: str | Path) -> Level:
    """A built-in name, or a file."""
    if (name := fold(str(level))) in built_in_levels():
        return _built_in(name)
    path = Path(level)
    if not path.suffix and not path.exists():
        raise BadFile(str(level), [f"there is no such level; {cure(name, built_in_levels())}"])
    return level_from_text(read_text(path), path.stem, str(level))


@cache
def _built_in(name: str) -> Level:
    return level_from_text(read_text(shipped("levels") / f"{name}.toml"), name, name)


def level_from_text(text: str, name: str, file: str) -> Level:
    return level_from_document(parse_toml(text, file), name, file)


def level_from_document(document: dict[str, Any], name: str, file: str) -> Level:
    """`document` is a level as its author writes it, without the built-in content."""
    planet = read_header(Section(document), file).planet.name
    return read_level(overlay(_planet_document(planet), document), name, file)


def parse_toml(text: str, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(file, [f"this is not valid TOML: {error}; correct that line"]) from None


@cache
def _planet_document(planet: str) -> dict[str, Any]:
    paths = (shipped("levels") / "framework.toml", shipped("levels") / planet / _PLANET_FILE)
    framework, own = (parse_toml(read_text(path), str(path)) for path in paths)
    return overlay(framework, own)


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
