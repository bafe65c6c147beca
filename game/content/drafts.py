"""Hidden files and folders that are still being written, and clearing up after a kill.

Whoever writes a draft holds a lock on it, which the system releases however the process ends.
Where there are no such locks, as on Windows, a draft counts as abandoned once it is an hour old.
"""

from __future__ import annotations

import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from game.content.folders import home

if sys.platform != "win32":
    import fcntl

_DRAFT = re.compile(r"\.unsettled-[0-9a-f]{12}\.tmp")
_DRAFT_AT_HOME = re.compile(r"\.(unsettled-)?[0-9a-f]{12}\.tmp")
"""Drafts in the user's folder, where those of the releases lack the game's name."""
_STALE_SECONDS = 3600


@contextmanager
def draft_file(folder: Path) -> Iterator[Path]:
    """Yields a new, empty file in `folder`, and deletes it afterwards unless it has been moved."""
    _clear_once(folder)
    (draft := _new_name(folder)).touch(exist_ok=False)
    with _held(draft):
        yield draft


@contextmanager
def draft_folder(folder: Path) -> Iterator[Path]:
    """Yields a new, empty folder in `folder`, and deletes it afterwards with all that it holds."""
    _clear(folder, _DRAFT)
    (draft := _new_name(folder)).mkdir()
    with _held(draft):
        yield draft


def clear_home() -> None:
    """Deletes the abandoned drafts in the user's folder and in the folders directly within it."""
    with suppress(OSError):
        for folder in (home(), *filter(Path.is_dir, home().iterdir())):
            _clear(folder, _DRAFT_AT_HOME)


def _new_name(folder: Path) -> Path:
    return folder / f".unsettled-{os.urandom(6).hex()}.tmp"


@contextmanager
def _held(draft: Path) -> Iterator[None]:
    with ExitStack() as stack:
        stack.callback(_delete, draft)
        with suppress(OSError):
            stack.enter_context(_locked(draft))
        yield


@contextmanager
def _locked(draft: Path) -> Iterator[None]:
    """Locks a draft. Raises BlockingIOError if it is locked already, or else OSError."""
    if sys.platform == "win32":
        raise OSError("a file that is held open cannot be moved into place")
    descriptor = os.open(draft, os.O_RDONLY | os.O_NONBLOCK)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


@cache
def _clear_once(folder: Path) -> None:
    """Clears a folder's abandoned drafts only once, since listing it would slow every save."""
    _clear(folder, _DRAFT)


def _clear(folder: Path, names: re.Pattern[str]) -> None:
    with suppress(OSError):
        for name in filter(names.fullmatch, os.listdir(folder)):  # noqa: PTH208
            with suppress(OSError):
                if _is_abandoned(folder / name):
                    _delete(folder / name)


def _is_abandoned(draft: Path) -> bool:
    about = draft.lstat()
    is_stale = time.time() - about.st_mtime > _STALE_SECONDS
    is_empty = not (any(draft.iterdir()) if stat.S_ISDIR(about.st_mode) else about.st_size)
    if is_empty:
        # The draft's writer may be just about to lock it.
        return is_stale
    try:
        with _locked(draft):
            return True
    except BlockingIOError:
        return False
    except OSError:
        return is_stale


def _delete(draft: Path) -> None:
    with suppress(OSError):
        if draft.is_dir():
            shutil.rmtree(draft, ignore_errors=True)
        else:
            draft.unlink(missing_ok=True)
