"""Every warning about a level."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from game.checking import messages
from game.checking.checker import Checker, key_of
from game.checking.loops import endless_loops
from game.checking.strays import missing_pictures, stray_cards, undrawn_decks
from game.content.documents import Document, changes, value_at
from game.content.errors import fold
from game.content.layers import built_in_content
from game.content.level import Level
from game.content.packs import Pack
from game.content.problems import Key, Problem
from game.controller.controller import Controller
from game.framework.by_hand import has_by_hand
from game.framework.cards import Ability, ActionSpace, EffectCard, OpportunityCard
from game.framework.effects.own_decks import DrawFrom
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
    strays = [*stray_cards(checker, own, built_in)]
    return [
        *_cards_in_two_packs(level),
        *strays,
        *(each for each in _idle_cards(checker, own) if all(each.key != s.key for s in strays)),
        *undrawn_decks(checker, own),
        *missing_pictures(level, own),
        *_never_held(checker, own),
        *_endless_free_actions(level),
        *endless_loops(checker, own, openings),
    ]


def _idle_cards(checker: Checker, own: Document) -> Iterator[Problem]:
    """Warns of each card that is used for its effects, and has none. An empty list is meant."""
    for key, card in checker.cards.items():
        is_own = value_at(own, *key) is not None
        if not is_own or value_at(checker.level.document, *key, "effects") is not None:
            continue
        match card:
            case OpportunityCard(ongoing=(), action=ActionSpace(effects=(), bonuses=((), (), ()))):
                yield messages.GIVES_NOTHING().under(*key)
            case ActionSpace(effects=(), bonuses=((), (), ())) if card.cube < 0:
                yield messages.DOES_NOTHING().under(*key)
            case Ability(effects=(), ongoing=(), property="") | EffectCard(effects=(), ongoing=()):
                # A token can be there only to be carried, and a structure only to be built.
                if key[1] not in ("token", "structure"):
                    yield messages.DOES_NOTHING().under(*key)


def _endless_free_actions(level: Level) -> Iterator[Problem]:
    """Warns of each free action that nothing limits: no cost, need, uses or count of its own."""
    for number, objective in enumerate(level.box.objectives, 1):
        for side, each in enumerate(objective.open_parts(())):
            key: Key = ("objective", number, "side", side) if side else ("objective", number)
            for index, action in enumerate(each.actions[: -1 if each.times else None], 1):
                has_cost = any(
                    e.can_be_blocked and not isinstance(e, DrawFrom) for e in action.effects
                )
                is_limited = has_cost or action.needs or action.uses or has_by_hand(action.effects)
                if action.is_free and not is_limited:
                    yield messages.COSTS_NOTHING().under(*key, "action", index)


def _never_held(checker: Checker, own: Document) -> Iterator[Problem]:
    """Warns of whole goals and needs that can never hold. A part of one may be so on purpose."""
    for card_key, card in checker.cards.items():
        for path, phrase in outer_phrases(card):
            if isinstance(phrase, Effect) or not (key := key_of(own, card_key, path)):
                continue
            if why := checker.why_never(phrase):
                yield messages.NEVER_HOLDS(condition=value_at(own, *key), why=why).under(*key)


def _cards_in_two_packs(level: Level) -> Iterator[Problem]:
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


def _disagree(earlier: Document, later: Document) -> bool:
    return any(value_at(earlier, key) not in (None, value) for key, value in later.items())
