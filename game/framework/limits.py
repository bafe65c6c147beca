"""Text that applies while its card is in play: distress and lasting opportunities (F9, F13)."""

from __future__ import annotations

from game.engine import Refusal
from game.framework import events, pieces, refusals
from game.framework.cards import LIMITS, Card, Ongoing
from game.framework.ordering import InOrder
from game.framework.phrases import Cause, steps, tell
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step


def in_force(state: State, seat: int) -> list[tuple[Card, Ongoing]]:
    box = state.box
    found: list[tuple[Card, Ongoing]] = []
    for distress in state.explorers[seat].distress:
        card = box.distress[distress.card]
        found.append((card, card.ongoing))
    for opportunity in state.opportunities:
        lasting = box.opportunities[opportunity.card]
        if lasting.persistent or opportunity.engaged == seat:
            found.append((lasting, lasting.ongoing))
    return found


def limited(state: State, seat: int, limit: str) -> Refusal | None:
    if not state.explorers[seat].distress and not state.opportunities:
        return None
    for card, ongoing in in_force(state, seat):
        if ongoing.limit == limit:
            piece, explorer = pieces.card(card.name), state.explorers[seat]
            return refusals.LIMITED(
                piece, rule=card.rule, card=card, explorer=explorer, limit=LIMITS[limit]
            )
    return None


def strain(state: State, seat: int, space_id: str) -> int:
    return [ongoing.strain for _, ongoing in in_force(state, seat)].count(space_id)


class Moment(Step, frozen=True):
    """A point in an explorer's turn that cards can name."""

    when: str
    seat: int

    def perform(self, run: Run) -> None:
        cards = [each for each in in_force(run.state, self.seat) if each[1].when == self.when]
        if cards:
            due = [(card.name, Apply(card, ongoing, self.seat)) for card, ongoing in cards]
            run.push(InOrder("F19", tuple(due)))


class Apply(Step, frozen=True):
    card: Card
    ongoing: Ongoing
    seat: int

    def perform(self, run: Run) -> None:
        by = Cause(self.seat, self.card.rule, self.card.name, pieces.card(self.card.name))
        tell(run, by, events.TOOK_EFFECT, by.piece, card=self.card)
        run.push(*steps(self.ongoing.effects, by), SETTLE)
