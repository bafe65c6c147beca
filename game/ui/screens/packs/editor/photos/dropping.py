"""Sends a dropped picture to the screen that has a card for it."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol, runtime_checkable

from game.content.packs import PICTURE_KINDS
from game.ui.kit.app import App
from game.ui.kit.dialog import Message

_OTHER_KINDS = (".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff")
_WHERE = (
    "To put a picture on a card, open its pack from Packs, on the title screen. "
    "Then drop the picture on the card."
)


@runtime_checkable
class TakesPictures(Protocol):
    def take_picture(self, path: Path) -> None: ...


def drop_picture(app: App, path: Path) -> bool:
    """Returns whether it was meant as a picture. On a card, any file but a game or a level is."""
    endings = {ending.lower() for ending in path.suffixes}
    taker = next((each for each in app.screens[::-1] if isinstance(each, TakesPictures)), None)
    if taker and not endings & {".toml", ".json"}:
        if isinstance(app.top, Message) and app.screens[-2] is taker:
            app.top.back()
        if app.top is taker:
            taker.take_picture(path)
        else:
            app.notify("Close this first, and then drop the picture on its card.")
    elif path.suffix.lower() in (*PICTURE_KINDS, *_OTHER_KINDS):
        app.open(Message(app, "A picture needs a card", _WHERE))
    else:
        return False
    return True
