"""Rotating autosaves, and the game that Continue opens.

Each autosave is a new file, so no copy of the game ever writes over another's, and the one before
is still there if a power cut spoils the newest.
"""

from __future__ import annotations

import os
import secrets
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content import problems
from game.content.errors import BadFile, NewerFormat
from game.content.files import make_durable, set_aside, write_atomically
from game.controller.controller import Controller
from game.storage import saves
from game.storage.autosave_files import autosave_folder, stored_in
from game.storage.save_writer import SaveWriter

KEPT_GAMES = 10
KEPT_SITTINGS = 2
"""Of each game. A sitting lasts from opening a game to leaving it."""
KEPT_ACTIONS = 3
"""Of each sitting."""
_STALE_DRAFT_SECONDS = 3600
_HELD = "cannot be read just now: {cause}; close any program that has it open, and try again"
# Its thread starts with the first autosave, and Python waits for it on the way out.
_disk = ThreadPoolExecutor(1, "autosave")


class Recovery(NamedTuple):
    controller: Controller | None
    damage: str = ""
    """What was wrong with the newer autosaves, and where they are now."""


def recover(first: Path | None = None) -> Recovery:
    """The newest autosave that opens, or the newest of `first`'s game from there back.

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
        self._suffix = f"{controller.id}-{secrets.token_hex(4)}.json"
        # Order must survive a clock that is set back.
        self._stamp = max((stored.stamp for stored in stored_in(self._folder)), default=0)
        self._syncing: Future[None] | None = None
        self._sync_error: OSError | None = None

    @property
    def abridged(self) -> bool:
        """Whether the last save had to leave out the undo history of some turns."""
        return self._writer.abridged

    def save(self) -> None:
        """Once this returns, a kill loses nothing. The wait for the disk is left to a thread.

        Raises OSError, also if the disk failed to take the save before this one.
        """
        self._stamp = max(self._stamp + 1, time.time_ns())
        path, data = self._folder / f"{self._stamp:019}-{self._suffix}", self._writer.encode()
        try:
            write_atomically(path, data, durable=False)
        except FileNotFoundError:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data, durable=False)
        if self._syncing:
            self._syncing.cancel()
        self._syncing = _disk.submit(self._sync, path)
        self._raise_sync_error()

    def flush(self) -> None:
        """Wait until the last save would survive a power cut. Raises OSError."""
        if self._syncing:
            self._syncing.result()
        self._raise_sync_error()

    def _raise_sync_error(self) -> None:
        if self._sync_error:
            raise self._sync_error

    def _sync(self, path: Path) -> None:
        try:
            make_durable(path)
            self._sync_error = None
            _rotate(path)
        except FileNotFoundError:
            pass  # The player has deleted it.
        except OSError as error:
            self._sync_error = error


def _rotate(durable: Path) -> None:
    """Only files older than one that is safely on the disk are counted, or deleted."""
    sittings: dict[str, list[str]] = {}
    actions: Counter[str] = Counter()
    for stored in stored_in(durable.parent):
        if stored.path.name > durable.name:
            continue
        of_game = sittings.setdefault(stored.game, [])
        if stored.sitting not in of_game:
            of_game.append(stored.sitting)
        actions[stored.sitting] += 1
        if (
            list(sittings).index(stored.game) >= KEPT_GAMES
            or of_game.index(stored.sitting) >= KEPT_SITTINGS
            or actions[stored.sitting] > KEPT_ACTIONS
        ):
            # Another copy of the game may be reading it, or may have got there first.
            with suppress(OSError):
                stored.path.unlink()
    with suppress(OSError):
        for draft in durable.parent.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > _STALE_DRAFT_SECONDS:
                draft.unlink()


def autosave(controller: Controller) -> None:
    """Once, and all the way to the disk. Raises OSError."""
    saver = Autosaver(controller)
    saver.save()
    saver.flush()
