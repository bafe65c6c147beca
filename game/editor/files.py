"""A position as a level file."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from game.content.files import stem_for, unused, write_atomically
from game.content.folders import home
from game.content.heading import FORMAT
from game.content.level import Source
from game.content.library import read_source
from game.content.own_levels import levels_folder
from game.content.packs import usable
from game.editor.document import document
from game.editor.position import Position, TomlTable, unusual


def source_of(position: Position) -> Source | None:
    return position.origin.level.source if position.origin else None


def path_for(position: Position, title: str) -> Path | None:
    """Its own file while it keeps its title. None if the title has no letter or digit."""
    source = source_of(position)
    if source and source.path and position.origin and title == position.origin.level.title:
        return source.path
    return levels_folder() / f"{stem}.toml" if (stem := stem_for(title)) else None


def is_taken(path: Path) -> bool:
    """A folder that cannot be read is left for the writing to report."""
    return os.path.lexists(path)


def text_for(position: Position, path: Path) -> str:
    # tomlkit is slow to import, and most who open the sandbox never save.
    from game.editor.revising import revised
    from game.editor.toml_text import as_toml

    names = [pack.name for pack in position.packs]
    if (source := source_of(position)) is None:
        installed = [pack.name for pack in usable(names)]
        level = {key: value for key, value in document(position).items() if key != "packs"}
        return as_toml(level | unusual(packs=(installed, [])))
    more: TomlTable = {}
    if names and source.pack and path != source.path:
        # Out of its pack, a level has to say what it used to take from there.
        more = {"format": FORMAT, "planet": position.state.box.planet.name, "packs": names}
    return revised(position, source.text, more)


def check_file(position: Position, path: Path) -> None:
    """A possible table can still spoil its task, as by losing the Scarab. Raises BadFile."""
    source = source_of(position)
    pack = source.pack if source and path == source.path else None
    read_source(Source(path.stem, path.name, text_for(position, path), pack=pack))


def back_up(path: Path) -> Path:
    """Raises OSError."""
    (folder := home() / "backups").mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(path, unused(folder / path.name)))


def write(position: Position, path: Path) -> bytes:
    """Returns what it wrote. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path.resolve(), data := text_for(position, path).encode())
    return data
