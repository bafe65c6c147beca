"""A game's history, played back on a table of its own."""

from __future__ import annotations

from typing import NamedTuple

from game.controller.controller import Controller
from game.framework.state import Event
from game.ui.layout import captions
from game.ui.table.api import Feature, Signal, Table


class Span(NamedTuple):
    """A stretch of a game, as two indices into its history."""

    start: int
    end: int


def whole(controller: Controller) -> Span:
    """Returns the game so far, from its first turn or, if none has begun, from its setup."""
    begun = (index for index, entry in enumerate(controller.past) if entry.state.turn.number)
    return Span(next(begun, 0), controller.cursor)


def of_turns(controller: Controller, first: int, last: int) -> Span:
    """Returns the span of these turns. Raises ValueError if the first has not been reached."""
    turns = [entry.state.turn.number for entry in controller.past]
    if first > turns[-1]:
        raise ValueError(f"there is no turn {first}: the game has reached turn {turns[-1]}")
    start = next(index for index, turn in enumerate(turns) if turn >= first)
    after = (index for index, turn in enumerate(turns) if turn > last)
    return Span(start, next(after, controller.cursor))


def recent_and_whole(controller: Controller) -> dict[str, Span]:
    turn = controller.state.turn.number
    recent = {"the last two turns": of_turns(controller, max(1, turn - 1), turn)} if turn else {}
    return recent | {"the whole game": whole(controller)}


def play_next(table: Table) -> None:
    """Plays the next action of the table's history, effect by effect."""
    game, before = table.game, table.game.state
    if game.can_redo:
        table.seek(game.cursor + 1)
        table.show(before, game.history[game.cursor].events)


class ReadingTime(Feature):
    """Holds each event for long enough to read it."""

    _left = 0.0

    def cue(self, what: Event | Signal) -> None:
        if not isinstance(what, str):
            self._left = len(what.text) / captions.LETTERS_A_SECOND

    def holds(self) -> bool:
        return self._left > 0

    def tick(self, seconds: float) -> bool:
        self._left -= seconds
        return False
