"""A small JSON file in the user's folder: the settings, the records or the progress."""

from __future__ import annotations

import errno
import os
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from game.content import problems
from game.content.documents import parse_json
from game.content.errors import BadFile, Invalid, plain
from game.content.files import read_text, set_aside, write_atomically
from game.content.folders import home
from game.content.structs import convert, format_of

T = TypeVar("T")

_NOT_DAMAGE = (problems.NEWER_FORMAT, problems.UNREADABLE)


@dataclass(frozen=True)
class UserFile(Generic[T]):
    name: str
    kind: type[T]
    """It must have a default for every field."""
    notice: str
    """What to tell the player if the file cannot be read."""
    replaceable: bool = False
    """Whether even a file that may be sound is set aside, so that a new one can be written."""
    format: int = 1

    def load(self) -> tuple[T, str]:
        """An unreadable file gives the defaults and a notice. A damaged one is kept aside."""
        path = home() / self.name
        if not os.path.lexists(path):
            return self.kind(), ""
        try:
            raw = parse_json(read_text(path), str(path))
            format_of(raw, self.format, str(path))
            return convert(raw, self.kind), ""
        except BadFile as bad:
            problem = bad.found[0]
        except Invalid as invalid:
            problem = invalid.problem
        notice = f"{self.notice}: {plain(str(problem))}."
        if self.replaceable or problem.type not in _NOT_DAMAGE:
            with suppress(OSError):
                notice += f" The file is kept as {set_aside(path)}."
        return self.kind(), notice

    def store(self, value: T) -> None:
        """Raises OSError, also where that would write over a file that could not be read."""
        path = home() / self.name
        if self.load()[1] and os.path.lexists(path):
            raise OSError(errno.EEXIST, "a file that cannot be read is in its place", str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.format(msgspec.json.encode(value)))
