"""Saves that the player has named, and the covers by which any save is listed."""

from __future__ import annotations

import re
import secrets
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.documents import parse_json
from game.content.errors import BadFile, Invalid, plain
from game.content.files import files_in, read_text, write_atomically
from game.content.folders import home
from game.controller.controller import Controller
from game.storage.migrations import upgraded
from game.storage.save_format import FORMAT, SaveCover, SavedSetup
from game.storage.save_writer import SaveWriter

MOST_NAME = 40


class Listed(NamedTuple):
    path: Path
    cover: SaveCover | None
    crew: tuple[str, ...] = ()
    problem: str = ""
    """Why the save's cover could not be read."""


class _Front(msgspec.Struct):
    format: int
    cover: SaveCover
    setup: SavedSetup


def saves_folder() -> Path:
    return home() / "saves"


def save_named(
    controller: Controller, name: str, picture: bytes = b"", folder: Path | None = None
) -> Path:
    """Writes a named save, always as a new file. Raises OSError."""
    folder = folder or saves_folder()
    folder.mkdir(parents=True, exist_ok=True)
    # A hint of the name, in letters that every system allows; the name itself is inside.
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", letters[:MOST_NAME]) or ["game"]
    path = folder / f"{'-'.join(words)}-{secrets.token_hex(3)}.json"
    write_atomically(path, SaveWriter(controller).encode(name, picture))
    return path


def named_saves() -> list[Listed]:
    """Returns the named saves, the newest first and the unreadable last."""
    found = [listed(path) for path in files_in(saves_folder(), ".json")]
    return sorted(found, key=lambda each: -each.cover.saved.timestamp() if each.cover else 1e18)


def listed(path: Path) -> Listed:
    try:
        # Skipping the turns is many times quicker, and works on any save that is not edited.
        with suppress(msgspec.MsgspecError, RecursionError):
            front = msgspec.json.decode(read_text(path), type=_Front)
            if 0 < front.format <= FORMAT:
                return Listed(path, front.cover, front.setup.names)
        save = upgraded(parse_json(read_text(path), str(path)), str(path))
    except BadFile as bad:
        return Listed(path, None, problem=bad.problems[0])
    except Invalid as invalid:
        return Listed(path, None, problem=plain(str(invalid.problem)))
    return Listed(path, save.cover, save.setup.names)
