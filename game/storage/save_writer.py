"""Encodes a game as it goes on. Finished turns are encoded once and kept."""

from __future__ import annotations

from bisect import bisect_right
from datetime import UTC, datetime
from errno import EFBIG
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import astuple

from game.content.limits import MEGABYTE, MOST_ACTIONS, MOST_SAVE_BYTES
from game.controller.controller import Controller
from game.controller.history import Entry, History
from game.engine.templates import say
from game.framework import task
from game.framework.state import State
from game.storage.long_saves import EncodedTurn, StandIn, replay_before_saving
from game.storage.save_format import (
    FORMAT,
    LoggedAction,
    LogPosition,
    SaveCover,
    SavedCoaching,
    SavedSetup,
    TurnLog,
)
from game.storage.snapshots import snapshot

_ALWAYS_KEPT = 2
"""The logs always kept: the setup and turn 1, so that undo across a gap reaches the start."""
_TURNS = b',"turns":['


class _Finished(NamedTuple):
    turn: EncodedTurn
    position: int
    last: Entry
    """The entry that began the next turn. The log is valid while history still has it there."""


class SaveWriter:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._content = Raw(encode(controller.level.document))
        self._finished: list[_Finished] = []
        self._current: TurnLog | None = None
        self._logged: list[Entry] = []
        """The entries since the last finished turn, whose actions `_current` holds."""
        self.abridged = False
        """Whether the last save had to leave out the undo history of some turns."""
        self._catch_up(stop=1)
        self._keep_earlier_turns()
        self._catch_up()

    def encode(self, name: str = "", picture: bytes = b"") -> bytes:
        return joined(self.parts(name, picture))

    def parts(self, name: str = "", picture: bytes = b"") -> list[bytes]:
        """Returns the save in parts for `joined`, so that a long one need not be copied here.

        The keys are those of `Save`. Raises OSError rather than make a save that would not open.
        """
        game, current = self._controller, self._catch_up()
        actions = len(current.log) + sum(each.turn.actions for each in self._finished)
        replay_before_saving([each.last for each in self._finished], actions)
        about = game.level.title, game.state.box.planet.name, progress_with_redo(game)
        save: dict[str, Any] = {
            "format": FORMAT,
            "game": game.id,
            "cover": SaveCover(datetime.now(UTC), *about, name, picture),
            "level": game.level.name,
            "setup": SavedSetup(*astuple(game.setup)),
            "crewmates": sorted(game.crewmates),
            "helped": sorted(game.helped),
            "coach": game.coaching and SavedCoaching(*astuple(game.coaching)),
            "undone_to": self._undone_to(self._finished),
        }
        after = {"end": snapshot(game.history[-1].state), "content": self._content}
        last = encode(current) + b"]," + encode(after)[1:]
        room = MOST_SAVE_BYTES - len(encode(save) + _TURNS[1:]) - len(last)
        kept = self._fitting(room, MOST_ACTIONS - len(current.log))
        self.abridged = len(kept) < len(self._finished)
        first, *turns = *(finished.turn.encoded for finished in kept), last
        return [encode(save | {"undone_to": self._undone_to(kept)})[:-1] + _TURNS + first, *turns]

    def _undone_to(self, kept: list[_Finished]) -> LogPosition | None:
        """Returns the cursor's position. In a turn left out, it moves to the next one kept."""
        game, finished = self._controller, self._finished
        if not game.can_redo:
            return None
        turn = bisect_right(finished, game.cursor, key=lambda each: each.position)
        actions = game.cursor - (finished[turn - 1].position if turn else 0)
        if turn < _ALWAYS_KEPT:
            return LogPosition(turn, actions)
        turn -= len(finished) - len(kept)
        return LogPosition(turn, actions) if turn >= _ALWAYS_KEPT else LogPosition(_ALWAYS_KEPT, 0)

    def _fitting(self, size: int, actions: int) -> list[_Finished]:
        """Returns the finished turns, without the earliest if they exceed these limits.

        Each turn starts from a snapshot, so a gap costs only the undo history within it.
        """
        finished = self._finished
        # A comma follows each turn.
        size -= sum(len(each.turn.encoded) for each in finished) + len(finished)
        actions -= sum(each.turn.actions for each in finished)
        resume = _ALWAYS_KEPT
        while size < 0 or actions < 0:
            if resume >= len(finished):
                limits = f"{MOST_ACTIONS:,} actions and {MOST_SAVE_BYTES // MEGABYTE} MB"
                raise OSError(EFBIG, f"this turn is too long for a save, which holds {limits}")
            size += len(finished[resume].turn.encoded) + 1
            actions += finished[resume].turn.actions
            resume += 1
        return finished[:_ALWAYS_KEPT] + finished[resume:]

    def _keep_earlier_turns(self) -> None:
        """Takes the turns that a long save has not replayed as they were read."""
        history, position = self._controller.history, 0

        def stand_in(place: int) -> StandIn | None:
            entry: object = history[place] if place < len(history) else None
            return entry if isinstance(entry, StandIn) else None

        while (first := stand_in(position + 1)) and stand_in(position + first.turn.length):
            position += first.turn.length
            self._finished.append(_Finished(first.turn, position, history[position]))
            self._current = None

    def _has(self, position: int, entry: Entry) -> bool:
        history = self._controller.history
        return position < len(history) and history[position] is entry

    def _forget_undone(self) -> None:
        """Drops whatever history no longer has, since play has gone another way."""
        finished, logged = self._finished, self._logged
        while finished and not self._has(finished[-1].position, finished[-1].last):
            finished.pop()
            self._current = None
        while self._current and logged and not self._has(self._next - 1, logged[-1]):
            if logged.pop().action:
                self._current.log.pop()

    @property
    def _next(self) -> int:
        """The position of the first entry that has not been logged."""
        return (self._finished[-1].position + 1 if self._finished else 0) + len(self._logged)

    def _catch_up(self, stop: int | None = None) -> TurnLog:
        """Logs the entries that are new since the last call, and returns the current turn."""
        self._forget_undone()
        finished = self._finished
        began = finished[-1].last.state if finished else None
        if self._current is None:
            self._current, self._logged = TurnLog(began and snapshot(began), []), []
        turn, start = began.turn.number if began else 0, self._next
        for position, entry in enumerate(self._controller.history[start:stop], start):
            log = self._current.log
            self._logged.append(entry)
            if entry.action:
                logged = LoggedAction(entry.action.spelling, entry.outcomes, entry.joined)
                logged.table = snapshot(table) if (table := entry.table) else None
                log.append(logged)
            # No log leads to an entry without an action, so it needs a snapshot of its own.
            begins = entry.state.turn.number != turn or (position and not entry.action)
            if begins and not entry.state.agenda:
                encoded = EncodedTurn(encode(self._current), len(log))
                finished.append(_Finished(encoded, position, entry))
                turn = entry.state.turn.number
                self._current, self._logged = TurnLog(snapshot(entry.state), []), []
        return self._current


def joined(parts: list[bytes]) -> bytes:
    return b",".join(parts)


def progress_of(state: State) -> str:
    turn = state.turn.number
    if state.result:
        return say("{won:Lost|Won} on turn {n}", won=state.result == "won", n=turn)
    if not turn:
        return "Setting up"
    if task.current(state) is None:
        return f"Turn {turn}"
    done, due = task.progress(state)
    stage = task.stage(state.box, state.task.objective)
    return f"Turn {turn}, {stage} ({done}/{due})"


def progress_with_redo(game: History) -> str:
    turn, furthest = game.state.turn.number, game.history[-1].state.turn.number
    return (
        f"Turn {turn}, with redo to turn {furthest}" if furthest > turn else progress_of(game.state)
    )
