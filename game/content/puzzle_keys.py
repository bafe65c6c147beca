"""The key under which a puzzle is marked as solved."""

from __future__ import annotations

from hashlib import blake2b

from msgspec import json

from game.content.documents import folded, parse_toml
from game.content.level import Level, Source
from game.manifest import manifests

_ONLY_SHOWN = {"title", "story", "ending", "puzzle", "drawing", "flavour", "picture", "face"}


def puzzle_key(level: Level) -> str:
    """Returns a puzzle's name if it is shipped or generated, and else a digest of its file."""
    source = level.source
    is_shipped = source and source.pack and source.pack.name in manifests()
    is_users = source and (source.path or source.pack) and not is_shipped
    return file_key(source) if source and is_users else level.name


def file_key(source: Source) -> str:
    """Returns a key that survives renaming, rewording or reformatting the file. Raises BadFile."""
    played = folded(parse_toml(source.text, source.file), without=_ONLY_SHOWN)
    return f"#{blake2b(json.encode(played, order='sorted'), digest_size=8).hexdigest()}"
