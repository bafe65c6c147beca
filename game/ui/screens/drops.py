"""Files that are dropped on the window."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol, runtime_checkable

from game.content.packs import PICTURE_KINDS, pack_holding
from game.ui.kit.app import App
from game.ui.kit.dialog import Message
from game.ui.kit.file_picking import FilePicking

_OTHER_KINDS = (".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff")
_WHERE = (
    "To put a picture on a card, open its pack from Packs, on the title screen. "
    "Then drop the picture on the card."
)


@runtime_checkable
class TakesPictures(Protocol):
    def take_picture(self, path: Path) -> None: ...


def open_next_dropped(app: App) -> None:
    """Opens one dropped file. Packs go first, since the other files may need their cards."""
    path = next(filter(pack_holding, app.dropped), app.dropped[0])
    app.dropped.remove(path)
    if isinstance(app.top, FilePicking):
        app.top.back()
    if pack_holding(path) or not _drop_picture(app, path):
        # This import brings in the whole table, which would hold up the frame of a picture's drop.
        from game.ui.screens.saves import open_dropped

        open_dropped(app, path)


def _drop_picture(app: App, path: Path) -> bool:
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
