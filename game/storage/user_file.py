"""A small JSON file in the user's folder: the settings, the records or the progress."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.content import problems
from game.content.documents import parse_json
from game.content.errors import BadFile, Invalid, fold, plain
from game.content.files import decoded, read_bytes, set_aside, write_atomically
from game.content.folders import home
from game.content.limits import MOST_SAVE_BYTES
from game.content.problems import Problem
from game.content.structs import convert, format_of

T = TypeVar("T", bound=msgspec.Struct)


def _encoded(value: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value))


def _as_written(data: bytes, kind: type[T]) -> T | None:
    """Reads a file that is just as this version writes it, which needs none of the slow checks."""
    with suppress(ValueError, RecursionError):
        if _encoded(value := msgspec.json.decode(data, type=kind)) == data:
            return value
    return None


_shared = lru_cache(maxsize=1)(_as_written)


@dataclass(frozen=True)
class UserFile(Generic[T]):
    name: str
    kind: type[T]
    """The type that the file holds. It must have a default for every field."""
    notice: str
    """What to tell the player if the file cannot be read."""
    format: int = 1
    upgrade: Callable[[dict[str, Any]], None] | None = None
    """A function that brings the parsed JSON of an earlier format up to date, in place."""
    replaceable: bool = False
    """Whether a file from a later version is set aside, so that a new one can be written."""

    @property
    def path(self) -> Path:
        return home() / self.name

    def load(self) -> tuple[T, str]:
        """Returns the value and a notice. An unreadable file gives the defaults, and is kept."""
        value, problem, kept = self._read()
        if problem is None:
            return value, ""
        notice = f"{self.notice}. {self.name}: {plain(str(problem))}."
        return value, f"{notice} The file is kept as {kept}." if kept else notice

    def view(self) -> T:
        """Returns the value for reading only. Callers share it for as long as the file stands."""
        with suppress(BadFile):
            value: T | None = _shared(read_bytes(self.path), self.kind)
            if value is not None:
                return value
        return self.load()[0]

    @contextmanager
    def changing(self) -> Iterator[T]:
        """Yields what the file holds now, and then writes any change that was made to it.

        Raises OSError, also where that would write over a file that cannot be read.
        """
        value, problem, kept = self._read()
        if problem and not kept:
            why = f"{self.name} cannot be read, and is not to be written over"
            raise OSError(errno.EEXIST, why, str(self.path))
        before = msgspec.json.encode(value)
        yield value
        if msgspec.json.encode(value) != before:
            self._write(value)

    def _write(self, value: T) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, _encoded(value))

    def _read(self) -> tuple[T, Problem | None, Path | None]:
        """Returns the value or the defaults, what was wrong, and where a damaged file is kept."""
        path = self.path
        if not os.path.lexists(path):
            return self.kind(), None, None
        try:
            data = read_bytes(path)
            if (value := _as_written(data, self.kind)) is not None:
                return value, None, None
            raw = parse_json(decoded(data, str(path), MOST_SAVE_BYTES), str(path))
            found = format_of(raw, self.format, str(path))
            if self.upgrade and isinstance(raw, dict) and found in range(1, self.format):
                self.upgrade(raw)
                raw |= {key: self.format for key in raw if fold(key) == "format"}
                # It is stored at once, since an upgrade can depend on other files as they are now.
                with suppress(OSError):
                    self._write(convert(raw, self.kind))
            return convert(raw, self.kind), None, None
        except BadFile as bad:
            problem = bad.found[0]
        except Invalid as invalid:
            problem = invalid.problem
        # One that the system will not open may be sound, and only held by another program.
        is_held = problem.type is problems.UNREADABLE
        if not is_held and (self.replaceable or problem.type is not problems.NEWER_FORMAT):
            with suppress(OSError):
                return self.kind(), problem, set_aside(path)
        return self.kind(), problem, None
