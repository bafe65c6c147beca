"""Cards that two of a level's packs both define."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from game.checking import messages
from game.content.documents import value_at
from game.content.errors import fold
from game.content.layers import built_in_content
from game.content.level import Level
from game.content.packs import Pack
from game.content.problems import Problem


def cards_in_two_packs(level: Level) -> Iterator[Problem]:
    """Warns of each card that two packs define, unless they amend a built-in one and agree."""
    # One pack can be listed by two names, such as "box" and "box (1)".
    packs = {pack.path: pack for pack in level.packs}.values()
    for first, second in combinations(packs, 2):
        built_in = built_in_content(level.box.planet.name)
        for kind, name, card in _cards(second):
            earlier = value_at(first.cards.content, "cards", kind, name)
            if earlier is None:
                continue
            if value_at(built_in, "cards", kind, name) is None or _disagree(earlier, card):
                facts = {"first": first.name, "second": second.name, "kind": fold(kind)}
                yield messages.IN_TWO_PACKS(card=name, **facts).under("packs")


def _cards(pack: Pack) -> Iterator[tuple[str, str, Any]]:
    for kind, cards in (value_at(pack.cards.content, "cards") or {}).items():
        yield from ((kind, name, card) for name, card in cards.items())


def _disagree(earlier: dict[str, Any], later: dict[str, Any]) -> bool:
    return any(value_at(earlier, key) not in (None, value) for key, value in later.items())
