"""What the player prefers. No setting changes the rules or the log."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.content.errors import BadFile
from game.content.files import set_aside, write_atomically
from game.content.folders import home
from game.content.limits import MOST_NAME
from game.content.structs import read_versioned

FORMAT = 1


class Settings(Struct, kw_only=True):
    format: Literal[1] = 1
    scale: Annotated[int, Meta(ge=100, le=200)] = 100
    """Per cent, as far as the window allows."""
    full_screen: bool = False
    reduced_motion: bool = False
    speed: Annotated[int, Meta(ge=25, le=400)] = 100
    """Of animations, per cent."""
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    muted: bool = False
    windows: Literal["triggers", "all", "none"] = "triggers"
    """The free-action windows (F6) at which the screen stops."""
    names: tuple[Annotated[str, Meta(max_length=MOST_NAME)], ...] = ()


def _path() -> Path:
    return home() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """With a notice, if they were broken and the defaults stand in."""
    path = _path()
    if not os.path.lexists(path):
        return Settings(), ""
    try:
        return read_versioned(path, Settings, FORMAT), ""
    except BadFile as bad:
        notice = f"The settings could not be read, so the defaults apply: {bad.problems[0]}."
    # The next change of a setting would write over whatever the player had in there.
    with suppress(OSError):
        notice += f" The file is kept as {set_aside(path)}."
    return Settings(), notice


def store_settings(settings: Settings) -> None:
    """Raises OSError."""
    _path().parent.mkdir(parents=True, exist_ok=True)
    write_atomically(_path(), msgspec.json.format(msgspec.json.encode(settings)))
