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
from game.storage.save_format import (
    FORMAT,
    LoggedAction,
    LogPosition,
    SaveCover,
    SavedSetup,
    TurnLog,
)
from game.storage.snapshots import snapshot

_ALWAYS_KEPT = 2
"""The logs always kept: the setup and turn 1, so that undo across a gap reaches the start."""


class _Finished(NamedTuple):
    turn_log: Raw
    actions: int
    position: int
    last: Entry
    """The entry that began the next turn. The log is valid while history still has it there."""

    @property
    def size(self) -> int:
        """The bytes that this turn takes in the file, counting the comma that follows it."""
        return len(self.turn_log) + 1


class SaveWriter:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._content = Raw(encode(controller.level.document))
        self._finished: list[_Finished] = []
        self.abridged = False
        """Whether the last save had to leave out the undo history of some turns."""
        self._catch_up()

    def encode(self, name: str = "", picture: bytes = b"") -> bytes:
        """The keys are those of `Save`, which cannot hold parts that are encoded already.

        Raises OSError rather than make a save that would not open.
        """
        game, current = self._controller, self._catch_up()
        about = game.level.title, game.state.box.planet.name, progress_with_redo(game)
        save: dict[str, Any] = {
            "format": FORMAT,
            "game": game.id,
            "cover": SaveCover(datetime.now(UTC), *about, name, picture),
            "level": game.level.name,
            "setup": SavedSetup(*astuple(game.setup)),
            "crewmates": sorted(game.crewmates),
            "helped": sorted(game.helped),
            "undone_to": self._undone_to(self._finished),
            "turns": [current],
            "end": snapshot(game.history[-1].state),
            "content": self._content,
        }
        kept = self._fitting(MOST_SAVE_BYTES - len(encode(save)), MOST_ACTIONS - len(current.log))
        self.abridged = len(kept) < len(self._finished)
        turns = [*(finished.turn_log for finished in kept), current]
        return encode(save | {"undone_to": self._undone_to(kept), "turns": turns})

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
        size -= sum(each.size for each in finished)
        actions -= sum(each.actions for each in finished)
        resume = _ALWAYS_KEPT
        while size < 0 or actions < 0:
            if resume >= len(finished):
                limits = f"{MOST_ACTIONS:,} actions and {MOST_SAVE_BYTES // MEGABYTE} MB"
                raise OSError(EFBIG, f"this turn is too long for a save, which holds {limits}")
            size, actions = size + finished[resume].size, actions + finished[resume].actions
            resume += 1
        return finished[:_ALWAYS_KEPT] + finished[resume:]

    def _catch_up(self) -> TurnLog:
        """Encodes the turns that have ended since the last call, and returns the current one."""
        history, finished = self._controller.history, self._finished
        while finished and not (
            finished[-1].position < len(history)
            and history[finished[-1].position] is finished[-1].last
        ):
            finished.pop()
        start, turn, turn_log = 0, 0, TurnLog(None, [])
        if finished:
            position, last = finished[-1].position, finished[-1].last
            start, turn = position + 1, last.state.turn.number
            turn_log.snapshot = snapshot(last.state)
        for position, entry in enumerate(history[start:], start):
            if entry.action:
                logged = LoggedAction(entry.action.spelling, entry.outcomes, entry.joined)
                logged.table = snapshot(table) if (table := entry.table) else None
                turn_log.log.append(logged)
            # No log leads to an entry without an action, so it needs a snapshot of its own.
            begins = entry.state.turn.number != turn or (position and not entry.action)
            if begins and not entry.state.agenda:
                finished.append(
                    _Finished(Raw(encode(turn_log)), len(turn_log.log), position, entry)
                )
                turn, turn_log = entry.state.turn.number, TurnLog(snapshot(entry.state), [])
        return turn_log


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
