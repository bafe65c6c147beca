"""Keeps a game's decks and supplies in step with what the players hand out or take away."""

from __future__ import annotations

from msgspec.structs import replace

from game.editor.planet_editor import editor_for
from game.framework import pieces, setup
from game.framework.effects import distress, opportunities
from game.framework.state import Deck, State
from game.framework.words import DISCIPLINES


def cards_out(state: State) -> dict[str, set[str]]:
    """Returns the cards in play, by the deck that they come from."""
    crew, breakthroughs = state.explorers, state.box.breakthroughs
    learned = [breakthroughs[name] for explorer in crew for name in explorer.breakthroughs]
    found = [held for explorer in crew for held in explorer.discoveries]
    return {
        opportunities.DECK: {opportunity.card for opportunity in state.opportunities},
        distress.DECK: {held.card for explorer in crew for held in explorer.distress},
        setup.TRAITS: {explorer.trait for explorer in crew if explorer.trait},
        "discovery": {held.name for held in found},
        "anomaly": {held.anomaly for held in found},
        **{name: {c.name for c in learned if c.discipline == name} for name in DISCIPLINES},
        **{name: set(cards) for name, cards in editor_for(state).drawn(state).items()},
    }


def restocked(before: State, after: State) -> State:
    """Returns `after` with new cards taken from their decks, and returned ones put under them."""
    was, now = cards_out(before), cards_out(after)
    decks = {
        name: _restocked(deck, now[name] - was[name], was[name] - now[name])
        for name, deck in after.decks.items()
    }
    supply = {
        name: max(0, left + _comprehended(before, name) - _comprehended(after, name))
        for name, left in after.comprehension.items()
    }
    # A discovery that goes back can be found again, by a card that names it too.
    returned = set(map(pieces.card, was["discovery"] - now["discovery"]))
    spent = tuple(each for each in after.spent if each not in returned)
    return replace(after, decks=decks, comprehension=supply, spent=spent)


def _restocked(deck: Deck, taken: set[str], returned: set[str]) -> Deck:
    pool = tuple(card for card in deck.pool if card not in taken)
    unseen = max(0, deck.unseen - (len(deck.pool) - len(pool)))
    under = (*(card for card in deck.under if card not in taken), *sorted(returned - set(pool)))
    return Deck(pool, unseen, under, "" if deck.top in taken else deck.top)


def _comprehended(state: State, discipline: str) -> int:
    return sum(explorer.comprehension.count(discipline) for explorer in state.explorers)
