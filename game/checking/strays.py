"""Finds cards that never come into play, and names of pictures and pieces that do not exist."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from pathlib import PurePosixPath

from msgspec.structs import astuple

from game.checking import messages
from game.checking.checker import Checker
from game.content.documents import Document, value_at, walk
from game.content.errors import fold, suggest
from game.content.folders import drawings_of
from game.content.layers import PICTURE_KEYS
from game.content.level import Level
from game.content.packs import PICTURE_KINDS
from game.content.problems import Key, Problem
from game.content.section import shown
from game.framework.by_hand import ByHand
from game.framework.effects.own_decks import DrawFrom
from game.framework.words import slug
from game.lessons.script import PLANET, Lesson

_MISSPELT = 0.8
"""How alike two names must be for one to count as a misspelling of the other."""
_PROSE = ("cards", "title", "story", "ending")


def stray_cards(checker: Checker, own: Document, built_in: Document) -> Iterator[Problem]:
    rules = [value for key, value in checker.level.document.items() if fold(key) not in _PROSE]
    words = (word for path, value in walk(rules) for word in (path[-1], value))
    named = {fold(word) for word in words if isinstance(word, str)}
    named.update(fold(v) for p in checker.phrases for v in astuple(p) if isinstance(v, str))
    nodes = checker.level.box.nodes.values()
    named.update(fold(symbol) for card in nodes for side in card.edges for symbol in side)
    for kind, cards in (value_at(own, "cards") or {}).items():
        known = {fold(name): name for name in value_at(built_in, "cards", kind) or ()}
        for name in cards:
            if fold(name) in known or fold(name) in named:
                continue
            if problem := _stray_warning(checker, fold(kind), _closest_name(name, known)):
                yield problem.under("cards", kind, name)


def undrawn_decks(checker: Checker, own: Document) -> Iterator[Problem]:
    """Warns, at its first card, of each deck of the author's own that nothing draws from."""
    drawn = {phrase.deck for phrase in checker.phrases if isinstance(phrase, DrawFrom)}
    # The players can draw for a card that they resolve by hand.
    said = " ".join(fold(phrase.said) for phrase in checker.phrases if isinstance(phrase, ByHand))
    for deck, cards in checker.level.box.own_decks.items():
        written = [card for card in cards if value_at(own, "cards", "event", card) is not None]
        if written and deck not in drawn and fold(deck) not in said:
            yield messages.NEVER_DRAWN(deck=deck).under("cards", "event", written[0], "deck")


def _stray_warning(checker: Checker, kind: str, closest: str) -> Problem | None:
    """Returns the warning, if any, for a new card that nothing names."""
    suggestion = f'did you mean "{closest}"?' if closest else ""
    if kind in checker.deckless:
        return messages.UNUSED_CARD(remedy=suggestion or messages.PUT_TO_USE)
    if value_at(checker.level.document, "decks", kind) is not None:
        return messages.UNUSED_CARD(remedy=suggestion or messages.ADD_TO_DECK.format(kind=kind))
    # A deck that is not listed takes every card, so only the name can give a slip away.
    return messages.LOOKS_MISSPELT(suggestion=suggestion, kind=kind) if closest else None


def _closest_name(name: str, known: dict[str, str]) -> str:
    """Returns the known name that `name` misspells, or "". "Loose Wire 2" counts as a copy."""
    others = [other for other in known if not fold(name).startswith(f"{other} ")]
    close = get_close_matches(fold(name), others, n=1, cutoff=_MISSPELT)
    return known[close[0]] if close else ""


def missing_pictures(level: Level, own: Document) -> Iterator[Problem]:
    """Warns of each picture that is named but does not exist."""
    for key, given in walk(own):
        # A key at this depth is a card's name, even if it reads like a picture's key.
        is_card = len(key) == 3 and fold(str(key[0])) == "cards"
        is_picture = fold(str(key[-1])) in PICTURE_KEYS and not is_card
        if is_picture and (problem := _picture_warning(level, key, given)):
            yield problem.under(*key)


def _picture_warning(level: Level, key: Key, given: object) -> Problem | None:
    if isinstance(given, dict):
        packs = {fold(pack.name): pack for pack in level.packs}
        pack, file = packs.get(fold(str(value_at(given, "pack")))), str(value_at(given, "file"))
        if pack and pack.picture(file):
            return None
        files = list(pack.art) if pack else []
        close = suggest(file, files, "its art folder") if files else messages.PUT_IN_ART
        if PurePosixPath(file.lower()).suffix not in ("", *PICTURE_KINDS):
            close = messages.OTHER_KIND
        return messages.NO_PICTURE(value=shown(file), suggestion=close)
    if fold(str(key[-1])) == "face":
        return messages.NO_PICTURE(value=shown(given), suggestion=messages.PUT_IN_ART)
    if isinstance(given, str) and given and slug(given) not in (known := drawings_of(_kind(key))):
        close = suggest(slug(given), known, "the game's assets folder")
        return messages.NO_PICTURE(value=shown(given), suggestion=close)
    return None


def _kind(key: Key) -> str:
    return fold(str(key[1] if fold(str(key[0])) == "cards" else key[0]))


def empty_rings(lesson: Lesson, ids_by_step: Iterable[Collection[str]]) -> Iterator[Problem]:
    """Warns of each `look` or `show` that names nothing there. The window lists a step's ids."""
    for number, (step, ids) in enumerate(zip(lesson.steps, ids_by_step, strict=True), 1):
        named = dict.fromkeys(step.look, "look") | dict.fromkeys(step.show, "show")
        for name, key in named.items():
            if name not in ids and (name, key) != (PLANET, "show"):
                close = suggest(name, sorted(ids), "`unsettled render LESSON -o ids.json`")
                kind = messages.SHOWS_NOTHING if key == "show" else messages.RINGS_NOTHING
                yield kind(value=shown(name), suggestion=close).under("step", number, key)
