"""What the next trigger on the timeline would do, and to whom, if it fired on this table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.controller.foresight import GAINS_DISTRESS, Foresight, foresee_step
from game.controller.reach import time_to
from game.controller.work import finish
from game.engine.templates import join, say, sentence
from game.framework import events, pieces
from game.framework.effects.timeline import FireTrigger, Wrap
from game.framework.state import Event, State, Trigger
from game.framework.words import At, listing

_MOST_BRANCHES = 48
"""Few enough to try within one frame."""
_HARMS = {
    GAINS_DISTRESS: "{who} {sure:might|would} gain a [distress]",
    events.ENDURANCE_LOST: "{who} {sure:might|would} lose {count} [endurance]",
    **dict.fromkeys(
        (events.TOO_DISTRESSED, events.NO_DISTRESS_LEFT, events.WRAPPED),
        "{who} {sure:might|would} lose 1 [endurance]",
    ),
    events.COLLAPSED: "{who} {sure:might|would} fall unconscious",
    events.FOCUS_FELL: "{who} {sure:might|would} lose [focus]",
    events.INSIGHT_LOST: "{who} {sure:might|would} lose {count} [insight]",
}


class NextTrigger(NamedTuple):
    name: str
    space: int
    wait: int
    """The time that sets it off. At 1, it is on the next space."""
    hit: tuple[int, ...]
    """The seats that it is certain to harm."""
    at_risk: tuple[int, ...]
    """The other seats that it could harm, by a choice or by chance."""
    words: str
    """What it would do to the crew, in short sentences: "Ada would gain a distress."."""
    foresight: Foresight
    """All that it would do, to the nodes too."""
    lap: str = ""
    """What the end of the lap would do to the crew, if that comes first."""


def time_until(state: State, space: int) -> int:
    return (space - state.time - 1) % state.box.numbers.timeline + 1


def set_off_by_move(state: State, at: At) -> list[str]:
    """Returns a sentence for each thing that the time taken by a move would set off, in order."""
    least, most = time_to(state, at)
    due = [(time_until(state, 1), "Going there {sure:may end|ends} the lap.", "")]
    due += [
        (time_until(state, each.space), "Going there {sure:may set|sets} off {name}.", each.name)
        for each in state.triggers
    ]
    return [
        say(template, sure=wait <= least, name=name)
        for wait, template, name in sorted(due, key=lambda each: each[0])
        if wait <= most
    ]


_last: list[tuple[State, NextTrigger | None]] = []


def next_trigger(state: State) -> NextTrigger | None:
    """Returns the next trigger, or None if there is none. The last answer is kept for reuse."""
    if not (_last and _last[0][0] is state):
        _last[:] = [(state, foresee_trigger(state))]
    return _last[0][1]


def foresee_trigger(state: State) -> NextTrigger | None:
    """Like `next_trigger`, but it keeps no answer, and so is safe on another thread."""
    first = min(state.triggers, key=lambda each: time_until(state, each.space), default=None)
    return _fired(state, first) if first else None


def _fired(state: State, trigger: Trigger) -> NextTrigger:
    # With the objective closed, what is shown cannot depend on the one after it (F20).
    then = replace(state, time=trigger.space, task=replace(state.task, open=False), result=None)
    wait, lap = time_until(state, trigger.space), ""
    if time_until(state, 1) <= wait:
        wrapped = finish(foresee_step(then, Wrap(), _MOST_BRANCHES))
        then, lap = then if wrapped.after.result else wrapped.after, _in_words(state, wrapped)
    seen = finish(foresee_step(then, FireTrigger(trigger.name), _MOST_BRANCHES))
    hit = {seat for event in seen.certain for seat in _victims(event)}
    at_risk = {seat for event in seen.possible for seat in _victims(event)} - hit
    seats = tuple(sorted(hit)), tuple(sorted(at_risk))
    return NextTrigger(trigger.name, trigger.space, wait, *seats, _in_words(state, seen), seen, lap)


def _victims(event: Event) -> list[int]:
    if event.type not in _HARMS:
        return []
    people = (piece for piece in event.pieces if pieces.kind(piece) in ("explorer", "cube"))
    return [int(pieces.key(piece).partition(":")[0]) for piece in people]


def _in_words(state: State, seen: Foresight) -> str:
    said = [*_harms(state, seen.certain, True), *_harms(state, seen.possible, False)]
    if any(end.result == "lost" for end in seen.ends):
        is_sure = all(end.result == "lost" for end in seen.ends)
        said.insert(0, say("the game {sure:might|would} be lost", sure=is_sure))
    if not seen.is_whole:
        hidden = "{more:unknown|the rest is unknown} until a card is turned up"
        if state.box.turns:
            # A puzzle shows the cards to come (F30).
            hidden = "{more:it|the rest} depends on the next card"
        chosen = "{more:it|the rest} depends on your choices"
        said.append(say(hidden if seen.hidden else chosen, more=bool(said)))
    return join(map(sentence, said or ["nobody is harmed"]))


def _harms(state: State, told: Collection[Event], is_certain: bool) -> list[str]:
    """Returns a clause for each kind of harm, which names all who suffer it."""
    suffering: dict[tuple[str, int], set[int]] = defaultdict(set)
    for event in told:
        for seat in _victims(event):
            suffering[_HARMS[event.type], event.facts.get("count", 1)].add(seat)
    clauses = []
    for (template, count), seats in suffering.items():
        names = [state.explorers[seat].name for seat in sorted(seats)]
        is_everyone = len(names) == len(state.explorers) > 1
        who = ("everyone" if names[2:] else "both") if is_everyone else listing(names)
        clauses.append(say(template, who=who, sure=is_certain, count=count))
    for kind, template in state.box.planet.mishaps.items():
        if count := sum(event.type is kind for event in told):
            clauses.append(say(template, sure=is_certain, count=count))
    return clauses
