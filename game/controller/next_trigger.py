"""What the next trigger on the timeline would do, and to whom, if it fired on this table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.controller.foresight import GAINS_DISTRESS, Foresight, foresee_step
from game.controller.work import finish
from game.engine.templates import Subject, join, say, sentence
from game.framework import events, pieces
from game.framework.effects.timeline import FireTrigger
from game.framework.state import Event, State, Trigger
from game.framework.words import listing

_MOST_BRANCHES = 48
"""Few enough to try within one frame."""
_HARMS = {
    GAINS_DISTRESS: "{who:gain|gains} a [distress]",
    events.ENDURANCE_LOST: "{who:lose|loses} {count} [endurance]",
    events.TOO_DISTRESSED: "{who:lose|loses} 1 [endurance]",
    events.NO_DISTRESS_LEFT: "{who:lose|loses} 1 [endurance]",
    events.COLLAPSED: "{who:fall|falls} unconscious",
    events.FOCUS_FELL: "{who:lose|loses} [focus]",
    events.INSIGHT_LOST: "{who:lose|loses} {count} [insight]",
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
    """What it would do to the crew, in short sentences: "Ada and Kofi gain a distress."."""
    foresight: Foresight
    """All that it would do, to the nodes too."""


def time_until(state: State, trigger: Trigger) -> int:
    return (trigger.space - state.time - 1) % state.box.numbers.timeline + 1


_last: list[tuple[State, NextTrigger | None]] = []


def next_trigger(state: State) -> NextTrigger | None:
    """Returns the next trigger, or None if there is none. The last answer is kept for reuse."""
    if not (_last and _last[0][0] is state):
        first = min(state.triggers, key=lambda each: time_until(state, each), default=None)
        _last[:] = [(state, _fired(state, first) if first else None)]
    return _last[0][1]


def _fired(state: State, trigger: Trigger) -> NextTrigger:
    # With the objective closed, what is shown cannot depend on the one after it (F20).
    then = replace(state, time=trigger.space, task=replace(state.task, open=False), result=None)
    seen = finish(foresee_step(then, FireTrigger(trigger.name), _MOST_BRANCHES))
    hit = {seat for event in seen.certain for seat in _victims(event)}
    at_risk = {seat for event in seen.possible for seat in _victims(event)} - hit
    wait = time_until(state, trigger)
    seats = tuple(sorted(hit)), tuple(sorted(at_risk))
    return NextTrigger(trigger.name, trigger.space, wait, *seats, _in_words(state, seen), seen)


def _victims(event: Event) -> list[int]:
    if event.type not in _HARMS:
        return []
    people = (piece for piece in event.pieces if pieces.kind(piece) in ("explorer", "cube"))
    return [int(pieces.key(piece).partition(":")[0]) for piece in people]


def _in_words(state: State, seen: Foresight) -> str:
    said = [*_harms(state, seen.certain, True), *_harms(state, seen.possible, False)]
    if any(end.result == "lost" for end in seen.ends):
        is_sure = all(end.result == "lost" for end in seen.ends)
        said.insert(0, "the game is lost" if is_sure else "the game may be lost")
    if not seen.is_whole:
        said.append("a hidden card decides" if seen.hidden else "your choices decide")
        said[-1] += " the rest" if said[1:] else " what happens"
    return join(map(sentence, said or ["nobody is harmed"]))


def _harms(state: State, told: Iterable[Event], is_certain: bool) -> list[str]:
    """Returns a clause for each kind of harm, which names all who suffer it."""
    suffering: dict[tuple[str, int], set[int]] = defaultdict(set)
    for event in told:
        for seat in _victims(event):
            suffering[_HARMS[event.type], event.facts.get("count", 1)].add(seat)
    clauses = []
    for (template, count), seats in suffering.items():
        names = [state.explorers[seat].name for seat in sorted(seats)]
        is_everyone = len(names) == len(state.explorers) > 2
        who = "everyone" if is_everyone else listing(names)
        subject = (
            Subject(who, is_everyone or not names[1:]) if is_certain else Subject(f"{who} may")
        )
        clauses.append(say(template, who=subject, count=count))
    return clauses
