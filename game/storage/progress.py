"""Which lessons the learner has finished, kept in the user's folder."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.content.errors import BadFile
from game.content.files import read_text, write_atomically
from game.content.folders import home

Mode = Literal["watch", "try"]
MODES: list[tuple[Mode, str]] = [("watch", "Watch"), ("try", "Try")]


class Progress(Struct, kw_only=True):
    format: Literal[1] = 1
    lessons: dict[str, Mode] = {}
    """The furthest mode in which each was finished: trying is further than watching."""


def _path() -> Path:
    return home() / "progress.json"


def load_progress() -> tuple[Progress, str]:
    """With a notice, if the file was broken and a fresh start stands in."""
    if not _path().exists():
        return Progress(), ""
    try:
        return msgspec.json.decode(read_text(_path()), type=Progress), ""
    except (BadFile, msgspec.MsgspecError, RecursionError) as error:
        cause = error.problems[0] if isinstance(error, BadFile) else error
        return Progress(), f"Your lesson progress could not be read, so it starts afresh: {cause}"


def record(name: str, mode: Mode) -> None:
    """A broken file is set aside, never overwritten. Raises OSError."""
    progress, broken = load_progress()
    if progress.lessons.get(name) != "try":
        progress.lessons[name] = mode
    _path().parent.mkdir(parents=True, exist_ok=True)
    if broken:
        _path().replace(_path().with_suffix(".broken"))
    write_atomically(_path(), msgspec.json.format(msgspec.json.encode(progress)))
