"""The autosaves on disk, known by their names alone, so that listing them loads no rules."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.content.files import delete, files_in
from game.content.folders import home

_NAME = re.compile(
    r"(\d{19})-([0-9a-f]{12})-([0-9a-f]{8})(?:-(\d{1,9})-(\d{1,9})-([0-9a-f]{8})(-over)?)?\.json"
)


class Reach(NamedTuple):
    """How far a game's history goes, counting what has been undone."""

    turn: int = 0
    entries: int = 0
    digest: str = ""
    """A digest of the last state, by which a longer history is known to pass through this one."""
    is_over: bool = False


class Stored(NamedTuple):
    stamp: int
    game: str
    sitting: str
    """The id of the sitting, which lasts from opening a game to leaving it."""
    reach: Reach
    """The reach that the file's name gives. A file whose name gives none is never deleted."""
    path: Path


def autosave_folder() -> Path:
    return home() / "autosaves"


def file_name(stamp: int, game: str, sitting: str, reach: Reach) -> str:
    turn, entries, digest, is_over = reach
    return f"{stamp:019}-{game}-{sitting}-{turn}-{entries}-{digest}{'-over' * is_over}.json"


def stored_in(folder: Path) -> list[Stored]:
    """Returns the folder's autosaves, the newest first."""
    found = []
    for path in reversed(files_in(folder, ".json")):
        if name := _NAME.fullmatch(path.name):
            reach = (
                Reach(int(name[4]), int(name[5]), name[6], bool(name[7])) if name[4] else Reach()
            )
            found.append(Stored(int(name[1]), name[2], name[3], reach, path))
    return found


def lines(stored: Iterable[Stored]) -> list[list[Stored]]:
    """Groups autosaves into the entries that the player sees, each led by the file that opens.

    A sitting is one line. If its players undid and played otherwise, the later turns that they left
    are a second line, led by the furthest, until the sitting comes as far again.
    """
    newest: dict[str, Stored] = {}
    groups: dict[tuple[str, bool], list[Stored]] = defaultdict(list)
    for each in stored:
        is_left = each.reach.turn > newest.setdefault(each.sitting, each).reach.turn
        groups[each.sitting, is_left].append(each)
    return [
        sorted(files, key=lambda each: -each.reach.turn) if is_left else files
        for (_, is_left), files in groups.items()
    ]


def last_game() -> Path | None:
    return next((stored.path for stored in stored_in(autosave_folder())), None)


def autosaves() -> list[Path]:
    """Returns the file that opens each line, the newest first."""
    return [line[0].path for line in lines(stored_in(autosave_folder()))]


def is_autosave(path: Path) -> bool:
    return path.parent == autosave_folder() and bool(_NAME.fullmatch(path.name))


def delete_line(path: Path) -> None:
    """Deletes an autosave with those before it, which would be listed next. Raises OSError."""
    for line in lines(stored_in(path.parent)):
        if line[0].path == path:
            for stored in line:
                delete(stored.path)


def delete_endings(game: str) -> None:
    """Deletes the lines in which a game is over. Raises OSError."""
    for head, *_ in lines(stored_in(autosave_folder())):
        if head.game == game and head.reach.is_over:
            delete_line(head.path)
