"""Text that applies while its card is in play: distress and lasting opportunities (F9, F13)."""

from __future__ import annotations

from game.engine import Refusal
from game.framework import events, pieces, refusals
from game.framework.cards import LIMITS, DistressCard, OpportunityCard
from game.framework.ordering import InOrder
from game.framework.phrases import Cause, steps, tell
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step

LastingCard = DistressCard | OpportunityCard


def in_force(state: State, seat: int) -> list[LastingCard]:
    found: list[LastingCard] = []
    for distress in state.explorers[seat].distress:
        found.append(state.box.distress[distress.card])
    for opportunity in state.opportunities:
        card = state.box.opportunities[opportunity.card]
        if card.persistent or opportunity.engaged == seat:
            found.append(card)
    return found


def limited(state: State, seat: int, limit: str) -> Refusal | None:
    explorer = state.explorers[seat]
    if not explorer.distress and not state.opportunities:
        return None
    for card in in_force(state, seat):
        if card.ongoing.limit == limit:
            piece, text = pieces.card(card.name), LIMITS[limit]
            return refusals.LIMITED(piece, rule=card.rule, card=card, explorer=explorer, limit=text)
    return None


class Moment(Step, frozen=True):
    """A point in an explorer's turn that cards can name."""

    when: str
    seat: int

    def perform(self, run: Run) -> None:
        due = []
        for card in in_force(run.state, self.seat):
            if card.ongoing.when == self.when:
                due.append((card.name, Apply(card, self.seat)))
        if due:
            run.push(InOrder("F19", tuple(due)))


class Apply(Step, frozen=True):
    card: LastingCard
    seat: int

    def perform(self, run: Run) -> None:
        by = Cause(self.seat, self.card.rule, self.card.name, pieces.card(self.card.name))
        tell(run, by, events.TOOK_EFFECT, by.piece, card=self.card)
        run.push(*steps(self.card.ongoing.effects, by), SETTLE)
