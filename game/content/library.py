"""Finds a level by its name or its path, and reads it."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from game.content import problems
from game.content.documents import Document, parse_toml
from game.content.errors import BadFile, fold, plain, suggest
from game.content.files import read_text
from game.content.layers import Layers, lay
from game.content.level import Level, Source
from game.content.limits import MOST_LEVEL_BYTES
from game.content.own_levels import LESSON_KEYS, own_lessons, own_levels
from game.content.packs import Pack, installed_pack, pack_around, planet_pack, usable
from game.content.problems import Problem
from game.content.reading import draft_level, unless_faulty
from game.manifest import manifests


def levels_in(packs: Iterable[Pack]) -> list[str]:
    return [f"{pack.name}/{name}" for pack in packs for name in pack.levels]


def built_in_levels() -> list[str]:
    return levels_in(map(planet_pack, manifests()))


def built_in_puzzles() -> list[str]:
    return [f"{planet}/{name}" for planet in manifests() for name in planet_pack(planet).puzzles]


def pack_levels() -> list[str]:
    return levels_in(usable())


def load_level(level: str | Path) -> Level:
    """Loads a level by PACK/NAME, by its path, or by its name in the user's folder."""
    source = find_level(level)
    is_built_in = source.pack and source.pack.name in manifests()
    return _built_in(source) if is_built_in else read_source(source)


@cache
def _built_in(source: Source) -> Level:
    return read_source(source)


def find_level(level: str | Path) -> Source:
    path, name = Path(level), fold(str(level)).replace("\\", "/")
    folder, _, inner = name.partition("/")
    if inner and (folder in manifests() or not os.path.lexists(path)):
        pack = planet_pack(folder) if folder in manifests() else installed_pack(folder)
        files = pack.levels | pack.puzzles if pack else {}
        if pack and (known := next((each for each in files if fold(each) == inner), None)):
            return in_pack(pack, known)
    if not path.suffix and not os.path.lexists(path):
        own = {fold(file.stem): file for file in (*own_lessons(), *own_levels())}
        if name not in own:
            close = suggest(name, [*built_in_levels(), *built_in_puzzles(), *pack_levels(), *own])
            raise BadFile(str(level), [problems.NO_SUCH_LEVEL(suggestion=close)])
        path = own[name]
    text, pack = read_text(path, MOST_LEVEL_BYTES), pack_around(path)
    name = plain(f"{pack.name}/{path.stem}" if pack else path.stem)
    return Source(name, str(level), text, path, pack)


def in_pack(pack: Pack, name: str) -> Source:
    file = pack.levels.get(name) or pack.puzzles[name]
    name, stored = f"{pack.name}/{name}", pack.files[file]
    if pack.name in manifests():
        return _shipped_source(pack, name, file)
    path = stored.pack / stored.stored if stored.pack.is_dir() else None
    return Source(name, pack.shown(file), pack.text(file), path, pack)


@cache
def _shipped_source(pack: Pack, name: str, file: str) -> Source:
    return Source(name, name, pack.text(file), pack=pack)


def read_source(source: Source) -> Level:
    return unless_faulty(*draft_source(source), source.file)


def draft_source(source: Source) -> tuple[Level, list[Problem]]:
    """Reads as much as it can, and lists the problems. Raises BadFile if nothing can be read."""
    # A planet's content is under every level already.
    pack = source.pack if source.pack and source.pack.name not in manifests() else None
    written = parse_toml(source.text, source.file)
    if any(fold(key) in LESSON_KEYS for key in written):
        raise BadFile(source.file, [problems.IS_A_LESSON()])
    layers = lay(written, source.file, pack)
    level, found = draft_layers(layers, source.name, source.file)
    return dataclasses.replace(level, source=source), found


def draft_layers(layers: Layers, name: str, file: str) -> tuple[Level, list[Problem]]:
    level, found = draft_level(layers.document, name, file, layers.packs)
    return dataclasses.replace(level, under=layers.under), list(map(layers.blamed, found))


def read_layers(layers: Layers, name: str, file: str) -> Level:
    return unless_faulty(*draft_layers(layers, name, file), file)


def level_from_text(text: str, name: str, file: str) -> Level:
    return read_source(Source(name, file, text))


def level_from_document(document: Document, name: str, file: str) -> Level:
    """Reads a level as its author writes it, and lays it over the built-in content."""
    return read_layers(lay(document, file), name, file)
