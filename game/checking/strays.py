"""Cards that never come into play, and pictures that do not exist."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import astuple

from game.checking import doubts
from game.checking.checker import Checker
from game.content.documents import Document, value_at
from game.content.errors import fold, suggest
from game.content.layers import PICTURE_KEYS
from game.content.level import Level
from game.content.packs import PICTURE_KINDS
from game.content.pictures import drawings
from game.content.problems import Key, Problem
from game.content.section import shown
from game.framework.words import slug

_MISSPELT = 0.8
"""How alike two names are when one is a slip for the other."""
_PROSE = ("cards", "title", "story", "ending")


def stray_cards(checker: Checker, own: Document, built_in: Document) -> Iterator[Problem]:
    document = checker.level.document
    named = {word for k, v in document.items() if fold(k) not in _PROSE for word in _words(v)}
    named.update(fold(v) for p in checker.phrases for v in astuple(p) if isinstance(v, str))
    for kind, cards in (value_at(own, "cards") or {}).items():
        known = {fold(name): name for name in value_at(built_in, "cards", kind) or ()}
        for name in cards:
            if fold(name) in known or fold(name) in named:
                continue
            if problem := _judge(checker, fold(kind), _meant(name, known)):
                yield problem.under("cards", kind, name)


def _judge(checker: Checker, kind: str, meant: str) -> Problem | None:
    """Of a new card that nothing names."""
    suggestion = f'did you mean "{meant}"?' if meant else ""
    if kind in checker.deckless:
        return doubts.UNUSED_CARD(remedy=suggestion or doubts.PUT_TO_USE)
    if value_at(checker.level.document, "decks", kind) is not None:
        return doubts.UNUSED_CARD(remedy=suggestion or doubts.ADD_TO_DECK.format(kind=kind))
    # A deck that is not listed takes every card, so only the name can give a slip away.
    return doubts.LOOKS_MISSPELT(suggestion=suggestion, kind=kind) if meant else None


def _meant(name: str, known: dict[str, str]) -> str:
    """A name with a word added, as in "Loose Wire 2", is a copy and no slip."""
    others = [other for other in known if not fold(name).startswith(f"{other} ")]
    close = get_close_matches(fold(name), others, n=1, cutoff=_MISSPELT)
    return known[close[0]] if close else ""


def _words(value: object) -> Iterator[str]:
    """Every key and every text."""
    if isinstance(value, str):
        yield fold(value)
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words(part)


def missing_pictures(level: Level, own: Document) -> Iterator[Problem]:
    """A card that names no picture is meant to have the plain one."""
    packs = {fold(pack.name): pack for pack in level.packs}
    for key, given in _pictures_named(own, ()):
        if isinstance(given, dict):
            pack, file = packs.get(fold(str(value_at(given, "pack")))), str(value_at(given, "file"))
            if not (pack and pack.picture(file)):
                files = list(pack.art) if pack else []
                close = suggest(file, files, "its art folder") if files else doubts.PUT_IN_ART
                if PurePosixPath(file.lower()).suffix not in ("", *PICTURE_KINDS):
                    close = doubts.OTHER_KIND
                yield doubts.NO_PICTURE(value=shown(file), suggestion=close).under(*key)
        elif fold(str(key[-1])) == "face":
            yield doubts.NO_PICTURE(value=shown(given), suggestion=doubts.PUT_IN_ART).under(*key)
        elif (
            isinstance(given, str) and given and slug(given) not in (known := drawings(_kind(key)))
        ):
            close = suggest(slug(given), known, "the game's assets folder")
            yield doubts.NO_PICTURE(value=shown(given), suggestion=close).under(*key)


def _kind(key: Key) -> str:
    return fold(str(key[1] if fold(str(key[0])) == "cards" else key[0]))


def _pictures_named(value: object, path: Key) -> Iterator[tuple[Key, Any]]:
    if isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            # At this depth it would be the name of a card.
            is_card = len(path) == 2 and fold(str(path[0])) == "cards"
            if fold(str(name)) in PICTURE_KEYS and not is_card:
                yield (*path, name), inner
            else:
                yield from _pictures_named(inner, (*path, name))
