"""A position as a level file."""

from __future__ import annotations

import dataclasses
import os
import shutil
from pathlib import Path

from msgspec.structs import replace

from game.content.documents import parse_toml, value_at
from game.content.errors import BadFile
from game.content.files import read_text, stem_for, unused, write_atomically
from game.content.folders import home
from game.content.level import Source
from game.content.library import load_level, read_source
from game.content.limits import MOST_LEVEL_BYTES
from game.content.own_levels import levels_folder
from game.content.packs import FORMAT, usable
from game.editor.document import document
from game.editor.planet_editor import named_pieces
from game.editor.position import Origin, Position, TomlTable, non_defaults


def source_of(position: Position) -> Source | None:
    return position.origin.level.source if position.origin else None


def path_for(position: Position, title: str) -> Path | None:
    """Returns where to save: the position's own file, unless the title has changed.

    It returns None if a new title has no letter or digit.
    """
    source = source_of(position)
    if source and source.path and position.origin and title == position.origin.level.title:
        return source.path
    return levels_folder() / f"{stem}.toml" if (stem := stem_for(title)) else None


def is_taken(path: Path) -> bool:
    """Whether a file is there. An unreadable folder counts as empty, and fails at the writing."""
    return os.path.lexists(path)


def new_text(position: Position, written: TomlTable) -> str:
    """Returns a new file's text for `written`, the position's document or one made from it."""
    # tomlkit is slow to import, and most who open the sandbox never save.
    from game.editor.toml_text import as_toml

    installed = [pack.name for pack in usable([pack.name for pack in position.packs])]
    level = {key: value for key, value in written.items() if key != "packs"}
    return as_toml(level | non_defaults(packs=(installed, [])))


def text_for(position: Position, path: Path) -> str:
    from game.editor.revising import revised

    if (source := source_of(position)) is None:
        return new_text(position, document(position))
    names = [pack.name for pack in position.packs]
    more: TomlTable = {}
    if names and source.pack and path != source.path:
        # Out of its pack, a level has to say what it used to take from there.
        more = {"format": FORMAT, "planet": position.state.box.planet.name, "packs": names}
    return revised(position, source.text, more)


def with_file_reloaded(position: Position) -> Position | None:
    """Takes in edits made to the position's file since it was opened.

    It returns None if they change the table too, or if the file can no longer be read.
    """
    source, origin = source_of(position), position.origin
    if not (origin and source and source.path and source.path.is_file()):
        return position
    try:
        text = read_text(source.path, MOST_LEVEL_BYTES)
        before, after = (parse_toml(each, source.file) for each in (source.text, text))
    except BadFile:
        return None
    if any(
        value_at(before, rows) != value_at(after, rows)
        for rows in (*named_pieces(position.state), "trigger")
    ):
        return None
    level = dataclasses.replace(origin.level, source=source._replace(text=text))
    return replace(position, origin=Origin(level, origin.written))


def origin_after(position: Position, path: Path) -> Origin:
    """Returns the origin of a position that has just been written to `path`. Raises BadFile."""
    return Origin(load_level(path), document(position))


def check_file(position: Position, path: Path) -> None:
    """Raises BadFile if the file would not load, as when its task has lost the Scarab."""
    source = source_of(position)
    pack = source.pack if source and path == source.path else None
    read_source(Source(path.stem, path.name, text_for(position, path), pack=pack))


def back_up(path: Path) -> Path:
    """Copies a file to the backups folder, and returns the copy's path. Raises OSError."""
    (folder := home() / "backups").mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(path, unused(folder / path.name)))


def write(position: Position, path: Path) -> bytes:
    """Writes the position as a level file, and returns the bytes written. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path.resolve(), data := text_for(position, path).encode())
    return data
