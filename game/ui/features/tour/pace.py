"""How long each step of a tour takes. The guide keeps to this, so a tour's length is known."""

from __future__ import annotations

from typing import NamedTuple

from game.lessons.walkthrough import Walkthrough
from game.ui.layout.base_game_view import view_for

LETTERS_A_SECOND = 14
"""The pace of someone who reads aloud, at about 155 words a minute."""
EVENT_PAUSE = 0.25
"""The seconds for which each event is held, besides its usual time."""
_GLANCE, _PROP, _AFTERWARDS = 1.0, 0.4, 1.8
_LEAD = 0.6
"""The share of a caption that is read before the pieces move."""


class Timing(NamedTuple):
    moves_at: float
    ends_at: float


def timings(walk: Walkthrough) -> list[Timing]:
    """Returns the times in each step, in seconds from its start."""
    found, planet = [], view_for(walk.controller.state)
    for index, step in enumerate(walk.lesson.steps):
        reading = _GLANCE + len(step.say) / LETTERS_A_SECOND + _PROP * len(step.props)
        moving = sum(planet.cue(event).seconds + EVENT_PAUSE for event in walk.events_of(index))
        if refusal := walk.refusal_of(index):
            moving += len(refusal.reason) / LETTERS_A_SECOND
        lead = reading * _LEAD
        found.append(Timing(lead, max(reading, lead + moving + _AFTERWARDS)))
    return found
