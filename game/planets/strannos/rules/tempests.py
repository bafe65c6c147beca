"""Solar tempests (S8) and the mystery cards (S1)."""

from __future__ import annotations

from collections.abc import Sequence

from game.engine import Refusal
from game.framework import pieces
from game.framework.decks import Draw, full_deck, set_deck
from game.framework.phrases import Cause, Effect, Goal, steps, tell
from game.framework.state import Chance, Run, State, set_world
from game.framework.window import before_effect
from game.planets.strannos.rules import messages
from game.planets.strannos.rules.world import TEMPESTS, cards, world

MYSTERIES = "mysteries"


class Tempest(Effect, frozen=True):
    phrase = "draw a tempest"
    wording = "{who:draw a solar tempest and resolve it|draws a solar tempest and resolves it}"

    def apply(self, run: Run, by: Cause) -> None:
        drawn = world(run.state).tempests
        if not run.state.decks[TEMPESTS] and drawn:
            set_deck(run, TEMPESTS, full_deck(sorted(drawn)))
            set_world(run, tempests=())
            run.tell(messages.RESHUFFLED, TEMPESTS)
        if run.state.decks[TEMPESTS]:
            run.push(DrawTempest(TEMPESTS, by))


class DrawTempest(Draw, frozen=True):
    def drawn(self, run: Run, card: str) -> None:
        set_world(run, tempests=(*world(run.state).tempests, card))
        printed = cards(run.state).tempests[card]
        by = Cause(self.by.seat, "S8", card, TEMPESTS, self.by.entered)
        tell(run, by, messages.TEMPEST_DRAWN, TEMPESTS, card=printed)
        run.push(before_effect(card), *steps(printed.effects, by))


class Uncover(Effect, frozen=True):
    phrase = "uncover {mystery}"
    wording = "{who:uncover|uncovers} {mystery}"
    mystery: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        if self.mystery in world(state).mysteries:
            return messages.ALREADY_UNCOVERED(MYSTERIES, card=self.mystery)
        return None

    def apply(self, run: Run, by: Cause) -> None:
        if not self.blocked(run.state, by):
            set_world(run, mysteries=(*world(run.state).mysteries, self.mystery))
            run.push(ReadMystery(self.mystery, by))


class ReadMystery(Chance, frozen=True):
    """Reads a mystery through the dealer, so that no preview can show the card (F20)."""

    of_stream = "mystery"
    name: str
    by: Cause

    def outcomes(self, state: State) -> Sequence[str]:
        return (self.name,)

    def resolve(self, run: Run, outcome: str) -> None:
        card = cards(run.state).mysteries[outcome]
        by = Cause(self.by.seat, "S1", card.name, MYSTERIES, self.by.entered)
        tell(run, by, messages.UNCOVERED, MYSTERIES, card=card)
        if card.effects:
            run.push(before_effect(card.name), *steps(card.effects, by))


class Uncovered(Goal, frozen=True):
    phrase = "uncover {n} mysteries"
    wording = "uncover {n:a mystery|# mysteries}"
    n: int

    def progress(self, state: State) -> tuple[int, int]:
        return len(world(state).mysteries), self.n

    def pieces(self, state: State) -> list[str]:
        return [MYSTERIES, *(pieces.token(token.id) for token in state.tokens)]
