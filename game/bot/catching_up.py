"""Lets the planner choose at a table just as it does in a game of its own.

A table passes most pauses by itself. The planner searches at the first one after a roll, and a
search that began at the next question would not always find the same turn.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from game.bot.planner import Advice, Planner
from game.controller.history import History
from game.framework import verbs
from game.framework.state import State


def positions_since_action(game: History) -> list[State]:
    """Returns each pause that was passed for the player since they acted, and then the present."""
    latest = (game.history[index] for index in range(game.cursor, 0, -1))
    passes = takewhile(lambda entry: entry.joined and entry.action == verbs.PASS(), latest)
    return [entry.state for entry in game.history[game.cursor - len([*passes]) : game.cursor + 1]]


def advise_after(planner: Planner, positions: Sequence[State]) -> Advice:
    """Returns the advice for the last of these positions, having taken the planner through all."""
    for state in positions[:-1]:
        planner.choose(state)
    return planner.advise(positions[-1])
