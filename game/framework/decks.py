"""Draws and rolls, which the dealer answers, and the effects that look into a deck (F28)."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine import Asking, Refusal
from game.engine.templates import say
from game.framework import events, pieces, refusals
from game.framework.phrases import Cause, Effect, tell
from game.framework.state import Chance, Deck, Run, State, without
from game.framework.words import DISCIPLINES

DIE = "die"


def full_deck(cards: Sequence[str]) -> Deck:
    return Deck(tuple(cards), len(cards))


def set_deck(run: Run, name: str, deck: Deck) -> None:
    run.set(decks={**run.state.decks, name: deck})


def put_under(run: Run, name: str, card: str) -> None:
    deck = run.state.decks[name]
    set_deck(run, name, replace(deck, under=(*deck.under, card)))


def could_be_top(deck: Deck) -> Sequence[str]:
    if deck.top:
        return (deck.top,)
    return deck.pool if deck.unseen else deck.under[:1]


def after_drawing(deck: Deck, card: str) -> Deck:
    if deck.top:
        return replace(deck, top="")
    if deck.unseen and card in deck.pool:
        return Deck(without(deck.pool, card), deck.unseen - 1, deck.under)
    return replace(deck, under=without(deck.under, card))


def kind_in(state: State, deck: str) -> str:
    """Returns the kind of card that a deck holds."""
    if deck in state.box.own_decks:
        return "event"
    return "breakthrough" if deck in DISCIPLINES else deck


class Draw(Chance, frozen=True):
    """Draws the top card. The deck must have one, so push this just after checking that."""

    deck: str
    by: Cause

    def stream(self) -> str:
        return self.deck

    def outcomes(self, state: State) -> Sequence[str]:
        return could_be_top(state.decks[self.deck])

    def possible(self, state: State) -> Sequence[str]:
        """A real deck's order is not ours, so a card that went under it can come up too (F34)."""
        deck = state.decks[self.deck]
        return [deck.top] if deck.top else sorted((*deck.pool * bool(deck.unseen), *deck.under))

    def asking(self, state: State, said: tuple[str, ...]) -> Asking:
        prompt = say("Say which card came off the {deck} deck", deck=self.deck)
        return Asking(prompt, kind_in(state, self.deck), seat=self.by.seat)

    def resolve(self, run: Run, outcome: str) -> None:
        set_deck(run, self.deck, after_drawing(run.state.decks[self.deck], outcome))
        self.drawn(run, outcome)

    def drawn(self, run: Run, card: str) -> None:
        raise NotImplementedError


class Roll(Chance, frozen=True):
    of_stream = DIE
    rule: str

    def outcomes(self, state: State) -> Sequence[int]:
        return state.box.numbers.die

    def asking(self, state: State, said: tuple[str, ...]) -> Asking:
        return Asking("Roll your die, and say what it shows", piece=pieces.DIE)

    def resolve(self, run: Run, outcome: int) -> None:
        run.set(roll=outcome)
        run.tell(events.ROLLED, pieces.DIE, rule=self.rule, roll=outcome)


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
