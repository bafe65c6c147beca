"""Follows a card's name through a pack. A reference is a value that reads otherwise without it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations, islice, product
from typing import Any

from game.content.documents import Document, value_at, walk
from game.content.errors import BadFile, Invalid, fold
from game.content.grammar import Grammar
from game.content.pack_files import CARDS_FILE
from game.content.packs import Pack
from game.content.placeholders import FAMILIES, NUMBERS, PLACEHOLDER, words_for
from game.content.problems import Key, ProblemType
from game.content.recording_section import Asked
from game.content.shapes import ChoiceShape, ListShape, PhraseShape
from game.editor.authoring.lesson_steps import with_steps_renamed, with_tables_as_levels
from game.editor.authoring.proofs import Proof, proof
from game.editor.authoring.values import Documents, with_key, with_value
from game.framework.vocabulary import VOCABULARY
from game.framework.words import slug

Mend = Callable[[Document, Key, Asked], Document]
_MOST_TRIES, _PASSES = 64, 3
MISREAD = ProblemType("with that name, the rule “{rule}” would be misread; choose another")
AMBIGUOUS = ProblemType("“{rule}” means something else already; choose another name")


def _reads(asked: Asked, value: object) -> bool:
    try:
        asked.read(value)
    except Invalid:
        return False
    return True


def _pattern(name: str) -> re.Pattern[str]:
    words = (re.sub("['\u2019]", "['\u2019]", re.escape(word)) for word in name.split())
    return re.compile(rf"(?<!\w){' +'.join(words)}(?!\w)", re.IGNORECASE)


def _mended(pack: Pack, documents: Documents, mend: Mend, *names: str) -> Documents:
    """Mends each value that has one of the names in it, in every file."""
    ids, patterns = [*map(slug, names)], [*map(_pattern, names)]

    def has_name(value: object) -> bool:
        return isinstance(value, str) and (value in ids or any(p.search(value) for p in patterns))

    for file in sorted(documents, key=lambda file: file != CARDS_FILE):
        # What can be chosen in one place may hang on another, as a deal does on its deck.
        for _ in range(_PASSES):
            before = document = documents[file]
            if any(has_name(value) for _, value in walk(document)):
                with suppress(BadFile):
                    for key, asked in reversed(list(_values(pack, documents, file))):
                        if has_name(value_at(before, *key)):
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
    """Raises Invalid if a phrase would change its meaning, as if a counter were called "data"."""

    def rekeyed(document: Document) -> Document:
        tables: list[Key] = [("cards", kind)]
        if kind == "discovery":
            tables += [key for key, _ in walk(document) if fold(str(key[-1])) == "discoveries"]
        for key in tables:
            document = _with_table(document, key, lambda table: with_key(table, old, new))
        return document

    def meaning(phrase: object) -> str:
        return repr(phrase).replace(repr(old), repr(new))

    def respell(document: Document, key: Key, asked: Asked) -> Any:
        written, shape = value_at(document, *key), asked.shape
        tries = [written, *islice(_respellings(written, old, new), _MOST_TRIES)]
        if not isinstance(shape, PhraseShape):
            found = next((text for text in tries if _reads(asked, text)), written)
        elif was := shape.grammar.with_name(kind, new, old).parsed(written, shape.family):
            same = (
                t for t in tries if meaning(shape.grammar.parsed(t, shape.family)) == meaning(was)
            )
            if (found := next(same, None)) is None:
                raise Invalid(MISREAD(rule=written))
        else:
            found = written
        return document if found == written else with_value(document, key, found)

    renamed = with_tables_as_levels(
        documents, lambda levels: _mended(pack, _each_file(levels, rekeyed), respell, old, new)
    )
    followed = _each_file(renamed, lambda each: with_steps_renamed(each, kind, old, new))
    # A step does not say what kind of card it means, so it keeps a name that another card has.
    return {
        file: each
        if each is renamed[file] or not _has_card(pack, renamed, file, old)
        else renamed[file]
        for file, each in followed.items()
    }


def check_unambiguous(read: Proof, kind: str, name: str) -> None:
    """Raises Invalid if a phrase that named a new card would be spelled like another phrase."""
    vocabulary = VOCABULARY + read.level.box.planet.vocabulary
    names = defaultdict(list, {each: read.names(each) for each in read.kinds})
    grammar = Grammar(vocabulary, names, spaces=1)
    for family in dict.fromkeys(FAMILIES.values()):
        for phrase in grammar.kinds(family):
            if kind not in (blanks := PLACEHOLDER.findall(phrase.phrase)):
                continue
            known = {kind: [name], **{number: ["1"] for number in NUMBERS}}
            choices = (known.get(b) or words_for(phrase, b) or names[b][:1] for b in blanks)
            for words in product(*choices):
                rule = phrase.phrase.format_map(dict(zip(blanks, words, strict=True)))
                if grammar.parsed(rule, family) is not None:
                    raise Invalid(AMBIGUOUS(rule=rule))


def _has_card(pack: Pack, documents: Documents, file: str, name: str) -> bool:
    with suppress(BadFile):
        read = proof(pack, documents, file)
        return any(slug(name) in map(slug, read.names(kind)) for kind in read.kinds)
    return False


def without_card(pack: Pack, documents: Documents, kind: str, name: str) -> Documents:
    """Takes a card out of every file, deck and map. A phrase that names it stays, as a problem."""

    def drop(document: Document, key: Key, asked: Asked) -> Any:
        written = value_at(document, *key)
        is_card = isinstance(asked.shape, ChoiceShape) and slug(str(written)) == slug(name)
        if not is_card or _reads(asked, written):
            return document
        return with_value(document, key[:-1] if asked.is_needed else key, None, len(key))

    def gone(document: Document) -> Any:
        return with_value(document, ("cards", kind, name), None)

    return with_tables_as_levels(
        documents, lambda levels: _mended(pack, _each_file(levels, gone), drop, name)
    )


def _each_file(documents: Documents, change: Callable[[Document], Document]) -> Documents:
    """Changes every document. One that comes out the same stays as it is, and is not saved."""
    changed = {file: change(document) for file, document in documents.items()}
    return {file: old if changed[file] == old else changed[file] for file, old in documents.items()}
