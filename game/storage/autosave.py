"""Rotating autosaves, and the game that Continue opens.

Each autosave is a new file, so no copy of the game ever writes over another's, and the one before
is still there if a power cut spoils the newest.
"""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from game.content import problems
from game.content.errors import BadFile, NewerFormat
from game.content.files import delete, make_durable, set_aside, write_atomically
from game.content.limits import MEGABYTE
from game.controller.controller import Controller
from game.controller.help import is_ahead
from game.controller.history import Entry
from game.framework.state import State
from game.storage import saves
from game.storage.autosave_files import Reach, Stored, autosave_folder, file_name, lines, stored_in
from game.storage.save_writer import SaveWriter, joined
from game.storage.snapshots import snapshot

KEPT_ENDINGS = 10
"""How many finished games stay. An unfinished one stays until the player deletes it."""
KEPT_ACTIONS = 3
"""How many of a game's latest autosaves stay, in case the newest is damaged."""
_QUICK_TO_WRITE = MEGABYTE
"""Writing a larger save, of some 250 turns, would hold up a frame."""
_HELD = "cannot be read just now: {cause}; close any program that has it open, and try again"
_CAUGHT_UP = (
    "In fair play, you cannot go back past the last roll, draw or reveal, "
    "so this game has opened at its latest autosave."
)
# The writer's thread starts with the first autosave, and Python waits for it on the way out.
_disk = ThreadPoolExecutor(1, "autosave")


class Recovery(NamedTuple):
    controller: Controller | None
    damage: str = ""
    """What was wrong with the newer autosaves, and where they are now."""


def recover(first: Path | None = None) -> Recovery:
    """Returns the newest autosave that opens, or the newest of `first`'s game from there back.

    Damaged ones on the way are kept aside. Raises BadFile at one that is newer than this version,
    or that the system will not open, since neither is damage.
    """
    stored = stored_in(autosave_folder())
    if start := next((each for each in stored if each.path == first), None):
        stored = [each for each in stored if each.game == start.game and each <= start]
    damage = ""
    for each in stored:
        try:
            return Recovery(saves.read(each.path), damage)
        except NewerFormat:
            raise
        except BadFile as bad:
            if not os.path.lexists(each.path):
                continue  # Another copy of the game has rotated it away.
            if unread := next((p for p in bad.found if p.type is problems.UNREADABLE), None):
                raise BadFile(bad.file, [_HELD.format(**unread.facts)]) from None
            kept = each.path
            with suppress(OSError):
                kept = set_aside(kept)
            damage = damage or f"The autosave is damaged, and is kept as {kept}: {bad.problems[0]}"
    return Recovery(None, damage)


class Autosaver:
    """Writes the autosaves of one sitting."""

    def __init__(self, controller: Controller) -> None:
        self._writer = SaveWriter(controller)
        self._folder = autosave_folder()
        self._controller, self._sitting = controller, secrets.token_hex(4)
        # Order must survive a clock that is set back.
        self._stamp = max((stored.stamp for stored in stored_in(self._folder)), default=0)
        self._syncing: Future[None] | None = None
        self._sync_error: OSError | None = None

    @property
    def abridged(self) -> bool:
        return self._writer.abridged

    def save(self) -> None:
        """Once this returns, a kill loses nothing. The wait for the disk is left to a thread.

        So is the writing of a very long game, which may thus lose its last action to a kill.
        Raises OSError, also if the disk failed to take the save before this one.
        """
        self._stamp = max(self._stamp + 1, time.time_ns())
        game, parts = self._controller, self._writer.parts()
        last = game.history[-1].state
        reach = Reach(last.turn.number, len(game.history), _digest(last), bool(game.state.result))
        path = self._folder / file_name(self._stamp, game.id, self._sitting, reach)
        is_quick = sum(map(len, parts)) <= _QUICK_TO_WRITE
        if is_quick:
            _write(path, parts)
        if self._syncing:
            self._syncing.cancel()
        self._syncing = _disk.submit(
            self._sync, path, list(game.history), [] if is_quick else parts
        )
        self._raise_sync_error()

    def save_durably(self) -> None:
        """Saves and waits for the disk, whatever became of the save before. Raises OSError."""
        with suppress(OSError):
            self.flush()
        self._sync_error = None
        self.save()
        self.flush()

    def flush(self) -> None:
        """Waits until the last save would survive a power cut. Raises OSError."""
        if self._syncing:
            self._syncing.result()
        self._raise_sync_error()

    def _raise_sync_error(self) -> None:
        if self._sync_error:
            raise self._sync_error

    def _sync(self, path: Path, history: Sequence[Entry], unwritten: list[bytes]) -> None:
        try:
            if unwritten:
                _write(path, unwritten)
        except OSError as error:
            self._sync_error = error
            return
        try:
            make_durable(path)
            self._sync_error = None
            _rotate(path, history)
        except FileNotFoundError:
            pass  # The player has deleted it.
        except OSError as error:
            self._sync_error = error


def _write(path: Path, parts: list[bytes]) -> None:
    data = joined(parts)
    try:
        write_atomically(path, data, durable=False)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data, durable=False)


def _digest(state: State) -> str:
    return blake2b(json.encode(snapshot(state), order="sorted"), digest_size=4).hexdigest()


def _passes_through(history: Sequence[Entry], reach: Reach) -> bool:
    entry = history[reach.entries - 1] if 0 < reach.entries <= len(history) else None
    return entry is not None and _digest(entry.state) == reach.digest


def _spare(stored: Sequence[Stored], history: Sequence[Entry]) -> list[Stored]:
    """Returns the autosaves that can go, now that the first of `stored` holds this history."""
    own, *others = lines(stored)
    spare, endings = [], int(own[0].reach.is_over)
    for line in others:
        head = line[0]
        if head.game == own[0].game and _passes_through(history, head.reach):
            own += line
        elif head.sitting == own[0].sitting:
            # These are the turns that an undo left behind. Only the furthest is needed.
            spare += line if head.reach.is_over else line[1:]
        elif head.reach.is_over and (endings := endings + 1) > KEPT_ENDINGS:
            spare += line
    return spare + own[KEPT_ACTIONS:]


def _rotate(durable: Path, history: Sequence[Entry]) -> None:
    """Deletes spare autosaves, but only those older than one that is safely on the disk."""
    stored = [each for each in stored_in(durable.parent) if each.path.name <= durable.name]
    if stored and stored[0].path == durable:
        for each in _spare(stored, history):
            # Another copy of the game may be reading it.
            with suppress(OSError):
                delete(each.path)


def autosaves_of(controller: Controller) -> list[Stored]:
    return [each for each in stored_in(autosave_folder()) if each.game == controller.id]


def caught_up(controller: Controller) -> Controller:
    """Returns the game to play on. In fair play, that is a later autosave that has seen more."""
    for each in autosaves_of(controller) if controller.is_fair else ():
        with suppress(BadFile):
            later = saves.read(each.path)
            if not is_ahead(later.state, controller.state):
                break
            later.notices.append(_CAUGHT_UP)
            return later
    return controller


def recall_help(controller: Controller) -> None:
    """Going back to an earlier save counts as an undo, and sheds no help that was had since."""
    furthest = max(autosaves_of(controller), key=lambda each: each.reach.entries, default=None)
    if furthest and furthest.reach.entries > len(controller.history):
        with suppress(BadFile):
            later = saves.read(furthest.path)
            controller.helped |= later.helped
            controller.mark_going_back(later.history[-1].state, controller.history[-1].state)
