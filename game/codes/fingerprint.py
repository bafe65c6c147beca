"""A number that stands for all that decides a game, apart from its setup."""

from __future__ import annotations

from hashlib import blake2b

from msgspec import json

from game.content.errors import fold
from game.content.layers import PICTURE_KEYS
from game.content.level import Level

VERSION = 1
"""Raise this whenever the same level and setup would play differently, or a code's fields change.

tests/codes/test_version.py plays some pinned games, and fails if they change and this does not.
"""
_UNPLAYED = {"title", "story", "ending", "puzzle", "drawing", "packs"}
_ON_ANY_CARD = {"flavour", *PICTURE_KEYS}


def fingerprint(level: Level) -> int:
    """Digests the level and its cards, without their stories and pictures.

    The order of the cards and the case of their names both count, since both change the deal.
    """
    played = {key: value for key, value in level.document.items() if fold(key) not in _UNPLAYED}
    data = json.encode([VERSION, sorted(_without_flavour(played).items())])
    return int.from_bytes(blake2b(data, digest_size=8).digest())


def _without_flavour(table: dict[str, object]) -> dict[str, object]:
    def inner(value: object) -> object:
        if isinstance(value, list):
            return [inner(each) for each in value]
        return _without_flavour(value) if isinstance(value, dict) else value

    return {key: inner(value) for key, value in table.items() if not _is_flavour(key, value)}


def _is_flavour(key: str, value: object) -> bool:
    """The value tells a card's `face` from a card, a deck or a counter that is named Face."""
    is_picture = isinstance(value, dict) and value.keys() == {"pack", "file"}
    return fold(key) in _ON_ANY_CARD and (isinstance(value, str) or is_picture)
