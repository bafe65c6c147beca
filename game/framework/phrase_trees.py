"""Goes through a card's fields, whatever they are, so that a new kind of field needs no code."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import fields, is_dataclass
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict, astuple

from game.framework.phrases import Phrase

Path = tuple[str | int, ...]


def _parts(value: object) -> Iterator[tuple[str | int, object]]:
    if isinstance(value, Struct):
        yield from asdict(value).items()
    elif is_dataclass(value):
        yield from ((field.name, getattr(value, field.name)) for field in fields(value))
    elif isinstance(value, tuple):
        yield from enumerate(value, 1)


def outer_phrases(value: object, path: Path = ()) -> Iterator[tuple[Path, Phrase]]:
    """Yields each phrase that is not part of another, with the path that leads to it."""
    if isinstance(value, Phrase):
        yield path, value
        return
    for name, part in _parts(value):
        yield from outer_phrases(part, (*path, name))


def all_parts(value: object) -> Iterator[object]:
    """Yields the value itself, and then everything in it."""
    yield value
    for _, part in _parts(value):
        yield from all_parts(part)


def all_phrases(value: object) -> Iterator[Phrase]:
    return (part for part in all_parts(value) if isinstance(part, Phrase))


@lru_cache(maxsize=256)
def mentions(card: Hashable, name: str) -> bool:
    """Whether any of its phrases names a certain card."""
    return any(name in astuple(phrase) for phrase in all_phrases(card))
