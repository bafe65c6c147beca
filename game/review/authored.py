"""What a level's author wrote, as against the built-in content that lies under it."""

from __future__ import annotations

from typing import Any

from game.content.errors import fold
from game.content.problems import Key

Document = dict[str, Any]


def changes(built_in: Document, merged: Document) -> Document:
    """The keys of `merged` that are new or different."""
    found = {}
    for key, value in merged.items():
        old = built_in.get(key)
        if value != old:
            both_tables = isinstance(old, dict) and isinstance(value, dict)
            found[key] = changes(built_in[key], value) if both_tables else value
    return found


def value_at(document: object, *key: str | int) -> Any:
    """None if it is absent. Names match in any letter case, and positions count from 1."""
    for part in key:
        if isinstance(document, dict) and isinstance(part, str):
            document = next((v for k, v in document.items() if fold(k) == fold(part)), None)
        elif isinstance(document, list) and isinstance(part, int) and part <= len(document):
            document = document[part - 1]
        else:
            return None
    return document


def key_of(document: Document, card: Key, path: Key) -> Key | None:
    """The key of the phrase that a card holds at this path, if the document has it.

    A card's fields are named after its keys, but some are plural and some only group others.
    """
    key = card
    for part in path:
        spellings = (part, part.removesuffix("s")) if isinstance(part, str) else (part,)
        key += next(((s,) for s in spellings if value_at(document, *key, s) is not None), ())
    return key if isinstance(value_at(document, *key), str) else None
