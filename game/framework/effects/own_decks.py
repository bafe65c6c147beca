"""Drawing from a level's own decks, and shuffling one again when it has run out (F33)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import Refusal
from game.framework import events, pieces, refusals
from game.framework.decks import Draw, full_deck, set_deck
from game.framework.phrases import Cause, Effect, steps, tell
from game.framework.state import Run, State
from game.framework.window import before_effect
from game.framework.words import slug

OWN_DECK = "own deck"
_DRAWN = "drawn:"
"""The start of a discarded card's entry in `spent`. Its name follows."""


def piece_of(deck: str) -> str:
    return pieces.deck(slug(deck))


def discards(state: State, deck: str) -> list[str]:
    """Returns the cards drawn from a deck since it was last shuffled, the newest last."""
    drawn = (mark.removeprefix(_DRAWN) for mark in state.spent if mark.startswith(_DRAWN))
    return [card for card in drawn if card in state.box.own_decks[deck]]


class DrawFrom(Effect, frozen=True):
    phrase = "draw from the {deck} deck"
    wording = "{who:draw|draws} from the {deck} deck"
    keywords = "resolve card event"
    among = {"deck": OWN_DECK}
    deck: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return None if state.box.own_decks[self.deck] else refusals.DECK_EMPTY(deck=self.deck)

    def apply(self, run: Run, by: Cause) -> None:
        if not (cards := run.state.box.own_decks[self.deck]):
            return
        if not run.state.decks[self.deck]:
            marks = {_DRAWN + card for card in cards}
            run.set(spent=tuple(mark for mark in run.state.spent if mark not in marks))
            set_deck(run, self.deck, full_deck(cards))
            run.tell(events.RESHUFFLED, piece_of(self.deck), deck=self.deck)
        run.push(DrawEvent(self.deck, by))


class DrawEvent(Draw, frozen=True):
    def drawn(self, run: Run, card: str) -> None:
        run.set(spent=(*run.state.spent, _DRAWN + card))
        printed, explorer = run.state.box.events[card], run.state.explorers[self.by.seat]
        by = replace(self.by, rule=printed.rule, name=card, piece=piece_of(self.deck))
        tell(run, by, events.EVENT_DRAWN, by.piece, explorer=explorer, card=printed, deck=self.deck)
        if printed.effects:
            run.push(before_effect(card), *steps(printed.effects, by))
