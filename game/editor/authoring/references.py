"""Follows a card's name through a pack. A reference is a value that no longer reads without it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations, islice
from typing import Any

from game.content.documents import Document, value_at, walk
from game.content.errors import BadFile, Invalid, fold
from game.content.pack_files import CARDS_FILE
from game.content.packs import Pack
from game.content.problems import Key
from game.content.recording_section import Asked
from game.content.shapes import ChoiceShape, ListShape
from game.editor.authoring.proofs import proof
from game.editor.authoring.values import Documents, with_key, with_value
from game.framework.words import slug

Mend = Callable[[Document, Key, Asked], Document]
_MOST_TRIES, _PASSES = 64, 3


def _reads(asked: Asked, value: object) -> bool:
    try:
        asked.read(value)
    except Invalid:
        return False
    return True


def _pattern(name: str) -> re.Pattern[str]:
    words = (re.escape(word).replace("'", "['\u2019]") for word in name.split())
    return re.compile(rf"(?<!\w){' +'.join(words)}(?!\w)", re.IGNORECASE)


def _mended(pack: Pack, documents: Documents, name: str, mend: Mend) -> Documents:
    """Mends each value that has the name in it and does not read, in every file."""
    pattern = _pattern(name)

    def has_name(value: object) -> bool:
        return isinstance(value, str) and (bool(pattern.search(value)) or value == slug(name))

    for file in sorted(documents, key=lambda file: file != CARDS_FILE):
        # What can be chosen in one place may hang on another, as a deal does on its deck.
        for _ in range(_PASSES):
            before = document = documents[file]
            if any(has_name(value) for _, value in walk(document)):
                with suppress(BadFile):
                    for key, asked in reversed(list(_values(pack, documents, file))):
                        if has_name(value := value_at(before, *key)) and not _reads(asked, value):
                            document = mend(document, key, asked)
            if document == before:
                break
            documents = {**documents, file: document}
    return documents


def _values(pack: Pack, documents: Documents, file: str) -> Iterator[tuple[Key, Asked]]:
    for key, asked in proof(pack, documents, file, only=None).top.every_key():
        written = value_at(documents[file], *key)
        if isinstance(asked.shape, ListShape) and isinstance(written, list):
            entry = asked._replace(shape=asked.shape.entry or asked.shape)
            yield from (((*key, number), entry) for number in range(1, len(written) + 1))
        else:
            yield key, asked


def _respellings(text: str, old: str, new: str) -> Iterator[str]:
    """Yields the text with more and more of its mentions renamed, since some may be plain words."""
    found = [match.span() for match in _pattern(old).finditer(text)]
    for count in range(1, len(found) + 1):
        for spans in combinations(found, count):
            respelled = text
            for start, end in reversed(spans):
                respelled = respelled[:start] + new + respelled[end:]
            yield respelled
    if text == slug(old):
        yield slug(new)


def _with_table(document: Document, key: Key, change: Callable[[Document], Any]) -> Document:
    table = value_at(document, *key)
    return with_value(document, key, change(table)) if isinstance(table, dict) else document


def with_card_renamed(pack: Pack, documents: Documents, kind: str, old: str, new: str) -> Documents:
    def rekeyed(document: Document) -> Document:
        tables: list[Key] = [("cards", kind)]
        if kind == "discovery":
            tables += [key for key, _ in walk(document) if fold(str(key[-1])) == "discoveries"]
        for key in tables:
            document = _with_table(document, key, lambda table: with_key(table, old, new))
        return document

    def respell(document: Document, key: Key, asked: Asked) -> Any:
        tries = islice(_respellings(value_at(document, *key), old, new), _MOST_TRIES)
        found = next((text for text in tries if _reads(asked, text)), None)
        return with_value(document, key, found) if found else document

    return _mended(pack, _each_file(documents, rekeyed), old, respell)


def without_card(pack: Pack, documents: Documents, kind: str, name: str) -> Documents:
    """Takes a card out of every file, deck and map. A phrase that names it stays, as a problem."""

    def drop(document: Document, key: Key, asked: Asked) -> Any:
        if not isinstance(asked.shape, ChoiceShape):
            return document
        return with_value(document, key[:-1] if asked.is_needed else key, None, len(key))

    gone = _each_file(documents, lambda each: with_value(each, ("cards", kind, name), None))
    return _mended(pack, gone, name, drop)


def _each_file(documents: Documents, change: Callable[[Document], Document]) -> Documents:
    """Changes every document. One that comes out the same stays as it is, and is not saved."""
    changed = {file: change(document) for file, document in documents.items()}
    return {file: old if changed[file] == old else changed[file] for file, old in documents.items()}
