"""How a puzzle stands for someone who is part of the way through it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.content.level import PuzzleNotes
from game.controller.controller import Controller
from game.controller.dealer import SeededDealer
from game.controller.history import Entry, History
from game.engine import Action
from game.framework.state import State
from game.puzzles.maker import maker_for
from game.solver.search import Tick
from game.solver.solving import Verdict, solve

Stop = tuple[int, State]
"""A place in the history that undo can go to."""


class Outlook(NamedTuple):
    verdict: Verdict
    last_chance: int | None = None
    """For a lost position, the latest place in the history that can surely be solved."""


def undo_stops(game: Controller) -> list[Stop]:
    """Returns the places that undo can go to, from the earliest to the present."""
    cursors = [game.cursor]
    while (earlier := game.undo_target(cursors[-1])) is not None:
        cursors.append(earlier)
    return [(cursor, game.history[cursor].state) for cursor in reversed(cursors)]


def outlook(stops: Sequence[Stop], dealer: SeededDealer, tick: Tick) -> Outlook:
    """Solves the last stop. If that is lost, bisects the others for the last that is not."""
    verdict = solve(stops[-1][1], dealer, tick, fewest=False)
    if verdict.solvable is not False:
        return Outlook(verdict)
    solvable, lost = -1, len(stops) - 1
    while lost - solvable > 1:
        middle = (solvable + lost) // 2
        if solve(stops[middle][1], dealer, tick, fewest=False).solvable:
            solvable = middle
        else:
            lost = middle
    return Outlook(verdict, stops[solvable][0] if solvable >= 0 else None)


def notes_for(game: Controller, rest: Sequence[Action] = ()) -> PuzzleNotes:
    """Returns the file's notes, or else makes them from this game with `rest` played on."""
    level = game.level
    if level.notes.rules or level.notes.idea:
        return level.notes
    ahead = History(Entry(None, game.state), game.seeded)
    entries = [*game.past, *map(ahead.do, rest)]
    events = tuple(event for entry in entries for event in entry.events)
    return maker_for(level.box.planet.name).notes(events, level.notes.grade)
