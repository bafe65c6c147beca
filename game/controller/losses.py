"""What a game cost the crew, by the card or rule that caused it."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from game.controller.history import History
from game.framework import events, pieces
from game.framework.state import Event, State
from game.framework.task import is_hollow
from game.framework.words import REST

RESTING = "Resting"
LAP = "The end of a lap"
_TIME_PER_DISTRESS = 2


class Toll(NamedTuple):
    """What one card or rule cost the crew over a game."""

    source: str
    time: int = 0
    endurance: int = 0
    """The endurance lost, summed over the explorers."""
    distress: int = 0
    ended_game: bool = False


class Losses(NamedTuple):
    time: tuple[Toll, ...]
    """Everything that spent time, the costliest first."""
    threats: tuple[Toll, ...]
    """Everything that had a cost and that the crew did not choose to use, the worst first."""
    laps: int
    is_whole: bool
    """False if a save kept some turns only as snapshots, which have no events."""
    last_blow: str = ""
    """The card or rule that ended the game."""

    @property
    def time_spent(self) -> int:
        return sum(toll.time for toll in self.time)


def losses(game: History) -> Losses:
    happened = [event for entry in game.past for event in entry.events]
    time, endurance, distress = Counter[str](), Counter[str](), Counter[str]()
    threats: dict[str, None] = {}
    fatal, last_blow = None, ""
    for event in happened:
        source = RESTING if event.cause == pieces.slot(REST) else event.source
        match event.type:
            case events.TIME_MOVED:
                time[source] += event.facts["count"]
            case events.ENDURANCE_LOST:
                endurance[source] += event.facts["count"]
                last_blow = source
            case events.WRAPPED:
                last_blow = LAP
                continue
            case events.TOO_DISTRESSED | events.NO_DISTRESS_LEFT:
                endurance[source] += len(event.pieces)
                last_blow = "Too much distress"
            case events.DISTRESS_GAINED:
                distress[source] += 1
            case events.LOST_OUTRIGHT:
                fatal = source
            case _:
                continue
        if source == fatal or not _is_chosen(event):
            threats[source] = None

    def toll(source: str) -> Toll:
        return Toll(source, time[source], endurance[source], distress[source], source == fatal)

    return Losses(
        tuple(toll(source) for source, _ in time.most_common()),
        tuple(sorted(map(toll, threats), key=lambda each: _harm(each, game.state), reverse=True)),
        sum(event.type is events.WRAPPED for event in happened),
        all(entry.action for entry in game.past[1:]),
        fatal or ("" if is_hollow(game.state) else last_blow),
    )


def _is_chosen(event: Event) -> bool:
    """Whether an event is the price of an action or an ability that the crew chose to use."""
    box = event.state.box
    own = (box.breakthroughs, box.structures, box.discoveries, box.traits)
    return pieces.kind(event.cause) == "slot" or any(event.source in cards for cards in own)


def _harm(toll: Toll, state: State) -> tuple[bool, float]:
    """Returns a key that sorts tolls: fatal or not, and then by their worth in time.

    A lap takes 1 endurance from everyone, which gives the rate between endurance and time.
    """
    per_endurance = state.box.numbers.timeline / len(state.explorers)
    time = toll.time + toll.endurance * per_endurance + toll.distress * _TIME_PER_DISTRESS
    return toll.ended_game, time
