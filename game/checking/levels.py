"""Every warning about a level."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.checking import messages
from game.checking.checker import Checker, key_of
from game.checking.loops import endless_loops
from game.checking.overlaps import cards_in_two_packs
from game.checking.strays import missing_pictures, stray_cards
from game.content.documents import Document, changes, value_at
from game.content.problems import Problem
from game.controller.controller import Controller
from game.framework.phrase_trees import outer_phrases
from game.framework.phrases import Effect
from game.manifest import part


def level_warnings(
    openings: Sequence[Controller], built_in: Document | None = None
) -> list[Problem]:
    """Returns the warnings about a level, given newly set up games of it.

    Only what differs from `built_in` is judged. By default that is the content under the level.
    """
    level = openings[0].level
    planet = level.box.planet.name
    if built_in is None:
        built_in = level.under
    checker, own = part(planet, "checks", Checker)(level), changes(built_in, level.document)
    return [
        *cards_in_two_packs(level),
        *stray_cards(checker, own, built_in),
        *missing_pictures(level, own),
        *_never_held(checker, own),
        *endless_loops(checker, own, openings),
    ]


def _never_held(checker: Checker, own: Document) -> Iterator[Problem]:
    """Warns of whole goals and needs that can never hold. A part of one may be so on purpose."""
    for card_key, card in checker.cards.items():
        for path, phrase in outer_phrases(card):
            if isinstance(phrase, Effect) or not (key := key_of(own, card_key, path)):
                continue
            if why := checker.why_never(phrase):
                yield messages.NEVER_HOLDS(condition=value_at(own, *key), why=why).under(*key)
