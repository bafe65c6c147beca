"""A game's history, played back on a table of its own."""

from __future__ import annotations

from typing import NamedTuple

from game.controller.controller import Controller
from game.framework.state import Event
from game.ui.table.input.interaction import Interaction


class Span(NamedTuple):
    """A stretch of a game, as two indices into its history."""

    start: int
    end: int


def whole(controller: Controller) -> Span:
    """Starts at the first turn, or at the first setup choice if no turn has begun."""
    begun = (index for index, entry in enumerate(controller.past) if entry.state.turn.number)
    return Span(next(begun, 0), controller.cursor)


def of_turns(controller: Controller, first: int, last: int) -> Span:
    """Raises ValueError if the game has not reached the first."""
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


class HistoryPlayer:
    """Moves the cursor of the interaction's controller, which must be a copy."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._controller = interaction.session.controller
        self.last = len(self._controller.history) - 1

    @property
    def at(self) -> int:
        return self._controller.cursor

    def seek(self, index: int) -> None:
        def move() -> None:
            self._controller.seek(index)

        self._interaction.rewind(move)

    def play_next(self) -> None:
        """Plays the next action, effect by effect."""
        if self.at < self.last:
            self.seek(self.at + 1)
            playback = self._interaction.playback
            playback.add(self._controller.history[self.at].events)
            playback.step()
            self._interaction.show_event()

    @property
    def latest(self) -> Event | None:
        """The effect that is playing, or else the last that led to this table."""
        entries = (self._controller.history[index] for index in range(self.at, -1, -1))
        told = (entry.events[-1] for entry in entries if entry.events)
        return self._interaction.playback.current or next(told, None)
