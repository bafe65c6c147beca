"""What the player prefers. No setting changes the rules or the log."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.limits import MOST_NAME
from game.storage.user_file import UserFile

_Pick = Annotated[int, Meta(ge=0, le=7)]
_Side = Annotated[int, Meta(ge=1, le=32_767)]


class Settings(Struct, kw_only=True):
    format: Literal[1] = 1
    scale: Annotated[int, Meta(ge=100, le=200)] = 100
    """Per cent. Beyond what the window allows, only the text that must be read grows."""
    full_screen: bool = False
    reduced_motion: bool = False
    speed: Annotated[int, Meta(ge=25, le=400)] = 100
    """Of animations, per cent."""
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    muted: bool = False
    windows: Literal["triggers", "all", "none"] = "triggers"
    """The free-action windows (F6) at which the screen stops."""
    names: tuple[Annotated[str, Meta(max_length=MOST_NAME)], ...] = ()
    suits: tuple[tuple[_Pick, _Pick], ...] = ()
    """By seat: the colour and the face of its standee."""
    window: tuple[_Side, _Side] | None = None
    """Its size when it is neither maximised nor full screen."""
    maximised: bool = False
    screen: Annotated[int, Meta(ge=0, le=255)] = 0
    keys: dict[str, Annotated[str, Meta(min_length=1, max_length=16)]] = {}
    """Those that the player has changed, by the usual key."""


SETTINGS = UserFile(
    "settings.json",
    Settings,
    "The settings could not be read, so the defaults apply",
    replaceable=True,
)
