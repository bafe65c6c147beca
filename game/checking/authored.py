"""What a level's author wrote, as against the built-in content that lies under it."""

from __future__ import annotations

from game.content.documents import Document, value_at
from game.content.problems import Key


def changes(built_in: Document, merged: Document) -> Document:
    """Returns the keys of `merged` that are new or differ from `built_in`, with their values."""
    found = {}
    for key, value in merged.items():
        old = built_in.get(key)
        if value != old:
            # A picture's pack and file are one value.
            is_whole = isinstance(value, dict) and value.keys() == {"pack", "file"}
            both_tables = isinstance(old, dict) and isinstance(value, dict) and not is_whole
            found[key] = changes(built_in[key], value) if both_tables else value
    return found


def key_of(document: Document, card: Key, path: Key) -> Key | None:
    """Returns the document's key for the phrase at `path` in a card, or None if it has none.

    A card's fields are named after its keys, but some are plural and some only group others.
    """
    key = card
    for part in path:
        spellings = (part, part.removesuffix("s")) if isinstance(part, str) else (part,)
        key += next(((s,) for s in spellings if value_at(document, *key, s) is not None), ())
    return key if isinstance(value_at(document, *key), str) else None
