"""Ongoing text that acts: at a moment of a turn, or after an event (F27)."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from game.framework import events, pieces
from game.framework.cards import Ongoing
from game.framework.in_play import Lasting, lasting
from game.framework.phrases import Announce, Cause, steps
from game.framework.settle import SETTLE, InOrder, defer
from game.framework.state import Event, Explorer, Run, State, Step
from game.framework.window import before_effect


def _answer(run: Run, card: Lasting, when: str, by: Cause) -> Iterator[tuple[str, Step]]:
    """Yields a step for each text that names this moment or event. It uses up a `once`."""
    name = card.card.name
    for index, text in enumerate(card.texts):
        if text.when == when and _is_unused(run, card, index, text):
            announce = Announce(events.TOOK_EFFECT, by, name, (*steps(text.effects, by), SETTLE))
            yield name, _Act(announce)


def _is_unused(run: Run, card: Lasting, index: int, text: Ongoing) -> bool:
    if not text.once:
        return True
    mark = f"once:{card.piece}:{pieces.card(card.card.name)}:{index}"
    if unused := mark not in run.state.spent:
        run.set(spent=(*run.state.spent, mark))
    return unused


class _Act(Step, frozen=True):
    announce: Announce

    def perform(self, run: Run) -> None:
        run.push(before_effect(self.announce.card), self.announce)


class Moment(Step, frozen=True):
    when: str
    seat: int

    def perform(self, run: Run) -> None:
        due: list[tuple[str, Step]] = []
        for card in lasting(run.state, (self.seat,)):
            if card.acts_at(self.when) and card.covers(run.state, self.seat):
                due += _answer(run, card, self.when, card.cause(self.seat))
        if due:
            run.push(InOrder("F19", tuple(due)))


def watch_events(run: Run) -> None:
    """Queues the reactions to new events. Like triggers, they wait until the action is over."""
    fresh, run.heard = run.events[run.heard :], len(run.events)
    for event in fresh:
        when = run.state.box.reactions.get(event.type)
        if when and event.state.turn.number:
            due: list[tuple[str, Step]] = []
            for card in lasting(event.state, range(len(event.state.explorers))):
                if card.acts_at(when) and (by := _concerns(event.state, card, event)):
                    due += _answer(run, card, when, by)
            if due:
                defer(run, (InOrder("F19", tuple(due)),))


def _concerns(state: State, card: Lasting, event: Event) -> Cause | None:
    """Returns the cause for a card's reaction, unless the event is elsewhere or someone else's."""
    who = event.facts.get("explorer")
    seat = who.seat if isinstance(who, Explorer) else None
    nodes = [int(pieces.key(piece)) for piece in event.pieces if pieces.kind(piece) == "node"]
    if seat is not None:
        nodes = nodes or [state.explorers[seat].node]
        if card.holder not in (None, seat):
            return None
    if nodes and card.node not in (None, *nodes):
        return None
    you = next(each for each in (seat, card.holder, state.turn.seat) if each is not None)
    here = next(iter(nodes), None) if card.node is None else card.node
    return replace(card.cause(you), node=here)
