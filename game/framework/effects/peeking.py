"""Looking at the top card of a deck, and sending it to the bottom (F28)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import Refusal
from game.framework import events, refusals
from game.framework.decks import Draw, set_deck
from game.framework.phrases import Cause, Effect, tell
from game.framework.state import Run, State


class LookAtDeck(Effect, frozen=True):
    phrase = "look at the {deck} deck"
    wording = "{who:look|looks} at the top card of the {deck} deck"
    deck: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return None if state.decks[self.deck] else refusals.DECK_EMPTY(deck=self.deck)

    def apply(self, run: Run, by: Cause) -> None:
        if run.state.decks[self.deck]:
            run.push(_ShowTop(self.deck, by))


class _ShowTop(Draw, frozen=True):
    def drawn(self, run: Run, card: str) -> None:
        set_deck(run, self.deck, replace(run.state.decks[self.deck], top=card))
        tell(run, self.by, events.LOOKED, deck=self.deck, card=card)


class Bury(Effect, frozen=True):
    phrase = "bury the top {deck} card"
    wording = "{who:put|puts} the {deck} card that {they:you|they} have seen under its deck"
    deck: str

    def apply(self, run: Run, by: Cause) -> None:
        deck = run.state.decks[self.deck]
        if deck.top:
            set_deck(run, self.deck, replace(deck, top="", under=(*deck.under, deck.top)))
            tell(run, by, events.BURIED, deck=self.deck, card=deck.top)
