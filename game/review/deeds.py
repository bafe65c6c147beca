"""The steps of a turn that did most for some end, in words."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bot.reasons import clause_for
from game.controller import referee
from game.controller.history import Entry
from game.controller.routes import is_hop
from game.engine.templates import say
from game.framework import verbs
from game.framework.abilities import Use
from game.framework.contributing import Contribute
from game.framework.spaces import SetCube
from game.framework.state import State
from game.framework.words import REST
from game.review.turns import Stretch, ends_turn, has_moved_on

Measure = Callable[[State], float]
"""Gives a cost that a state bears."""
NOTICEABLE = 0.3
_SHARE = 0.15
"""A deed is named only if it made this much of the difference between the two turns."""
_MOST = 2


class Deed(NamedTuple):
    words: str
    """An instruction, as a clause."""
    piece: str
    gain: float
    space: str = ""
    """The name of the action, if a cube was set on one other than Rest."""


def deeds(turn: Stretch, measure: Measure) -> Iterator[Deed]:
    """Yields each deed with what it saved. A cube or a move includes the answers that it led to."""
    before, step = turn.start, list[tuple[State, Entry]]()
    for entry in turn.entries:
        step.append((before, entry))
        before = entry.state
        is_last = has_moved_on(turn.start, before) or ends_turn(turn.start, before)
        if is_last or not before.agenda:
            yield from _deeds_in(step, measure)
            step = []
        if is_last:
            return


def _deeds_in(step: list[tuple[State, Entry]], measure: Measure) -> Iterator[Deed]:
    (start, first), (_, last) = step[0], step[-1]
    whole = _deed(start, first, measure(start) - measure(last.state))
    hops = [(state, entry) for state, entry in step if entry.action and is_hop(entry.action)]
    if hops:
        # Only the end of a move is named.
        yield _deed(*hops[-1], whole.gain)
    elif whole.space or not step[1:]:
        yield whole
    else:
        yield from (_deed(s, entry, measure(s) - measure(entry.state)) for s, entry in step)


def _deed(state: State, entry: Entry, gain: float) -> Deed:
    assert entry.action
    option = referee.find(state, referee.ask(state), entry.action)
    value, piece = option.value, option.onto or option.piece
    if isinstance(value, SetCube):
        name = "" if value.space.id == REST else value.space.name
        if value.space.id == "investigate":
            here = state.node_of(state.turn.seat)
            name = say("{name} on {node}", name=name, node=here.plain_name)
        return Deed(name and say("use {name}", name=name), piece, gain, name)
    if isinstance(value, Use | Contribute):
        return Deed(say("use {name}", name=value.card.name), option.piece, gain)
    is_told = entry.action.verb is not verbs.END
    return Deed(clause_for(state, option, this="a") if is_told else "", piece, gain)


def best_deeds(turn: Stretch, other: Stretch, measure: Measure) -> list[Deed]:
    """Returns the deeds of a turn that gained most, in order, leaving out the other turn's own."""
    shared = {(deed.words, deed.piece) for deed in deeds(other, lambda state: 0)}
    own = (d for d in deeds(turn, measure) if d.words and (d.words, d.piece) not in shared)
    least = max(NOTICEABLE, _SHARE * (measure(other.end) - measure(turn.end)))
    gaining = list({deed.words: deed for deed in own if deed.gain > least}.values())
    best = sorted(gaining, key=lambda deed: -deed.gain)[:_MOST]
    return [deed for deed in gaining if deed in best]
