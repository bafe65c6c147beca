"""What the player prefers. No setting changes the rules or the log."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.limits import MOST_NAME
from game.storage.user_file import UserFile

_Pick = Annotated[int, Meta(ge=0, le=7)]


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
    suits: tuple[tuple[_Pick, _Pick], ...] = ()
    """By seat: the colour and the face of its standee."""


SETTINGS = UserFile(
    "settings.json",
    Settings,
    "The settings could not be read, so the defaults apply",
    replaceable=True,
)
