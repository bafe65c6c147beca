"""What the player prefers. No setting changes the rules or the log."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.content.limits import MOST_NAME
from game.storage.user_file import UserFile

_Pick = Annotated[int, Meta(ge=0, le=7)]
_Side = Annotated[int, Meta(ge=1, le=32_767)]
Keys = dict[str, Annotated[str, Meta(min_length=1, max_length=16)]]


class Settings(Struct, kw_only=True):
    format: Literal[1] = 1
    scale: Annotated[int, Meta(ge=100, le=200)] = 100
    """The size of the interface, in per cent. Past what the window allows, only text grows."""
    full_screen: bool = False
    reduced_motion: bool = False
    speed: Annotated[int, Meta(ge=25, le=400)] = 100
    """The speed of animations, in per cent."""
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    muted: bool = False
    windows: Literal["triggers", "all", "none"] = "triggers"
    """The free-action windows (F6) at which the screen stops."""
    names: tuple[Annotated[str, Meta(max_length=MOST_NAME)], ...] = ()
    suits: tuple[tuple[_Pick, _Pick], ...] = ()
    """The colour and the face of each seat's standee."""
    window: tuple[_Side, _Side] | None = None
    """The window's size when it is neither maximised nor full screen."""
    maximised: bool = False
    screen: Annotated[int, Meta(ge=0, le=255)] = 0
    keys: Keys = {}
    """The keys that the player has changed, by the usual key."""


SETTINGS = UserFile(
    "settings.json",
    Settings,
    "The settings could not be read, so the defaults apply",
    replaceable=True,
)


def keep_changes(before: Settings, after: Settings) -> None:
    """Writes only the settings that differ, so that another window's stay. Raises OSError."""
    with SETTINGS.changing() as stored:
        keys = _merged_keys(stored.keys, before.keys, after.keys)
        for name, value in asdict(after).items():
            if value != getattr(before, name):
                setattr(stored, name, value)
        stored.keys = keys


def _merged_keys(stored: Keys, before: Keys, after: Keys) -> Keys:
    """Merges two windows' keys. If both give one key to different commands, this window wins."""
    theirs = {usual: key for usual, key in stored.items() if before.get(usual) == after.get(usual)}
    merged = theirs | {usual: key for usual, key in after.items() if before.get(usual) != key}
    return merged if len(set(merged.values())) == len(merged) else after
