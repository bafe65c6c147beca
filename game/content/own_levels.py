"""The levels and the lessons in the user's folder."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.content.documents import parse_toml
from game.content.errors import BadFile, fold
from game.content.files import files_in, read_text, unused, write_atomically
from game.content.folders import home
from game.content.limits import MOST_LEVEL_BYTES, MOST_PACK_FILES

LESSON_KEYS = ("lesson", "step")


def levels_folder() -> Path:
    return home() / "levels"


def lessons_folder() -> Path:
    return home() / "lessons"


def is_lesson_file(path: Path) -> bool:
    """Raises BadFile if it is a file, but not TOML."""
    keys = parse_toml(read_text(path, MOST_LEVEL_BYTES), str(path)) if path.is_file() else {}
    return any(fold(key) in LESSON_KEYS for key in keys)


@lru_cache(maxsize=MOST_PACK_FILES)
def _was_lesson(path: Path, modified: int) -> bool:
    return is_lesson_file(path)


def _is_lesson(path: Path) -> bool:
    """A file that cannot be read counts as a level, whose problems are then shown."""
    with suppress(BadFile, OSError):
        return _was_lesson(path, path.stat().st_mtime_ns)
    return False


def _files(folder: Path) -> list[Path]:
    return sorted(files_in(folder, ".toml"), key=lambda path: fold(path.name))


def own_levels() -> list[Path]:
    return [path for path in _files(levels_folder()) if not _is_lesson(path)]


def own_lessons() -> list[Path]:
    """Returns the user's lessons, including any that lie among their levels."""
    return [*_files(lessons_folder()), *filter(_is_lesson, _files(levels_folder()))]


def adopt(path: Path) -> Path:
    """Copies a level or a lesson into its folder, unless it is there already. Raises OSError.

    A different one of the same name stays, and the copy gets a number.
    """
    data, folder = path.read_bytes(), lessons_folder() if _is_lesson(path) else levels_folder()
    for known in (*own_levels(), *own_lessons()):
        if known.is_file() and known.stat().st_size == len(data) and known.read_bytes() == data:
            return known
    folder.mkdir(parents=True, exist_ok=True)
    # Notepad is apt to save mine.toml as mine.toml.txt.
    stem = path.stem.removesuffix(".toml").lstrip(".") or "level"
    copy = unused(folder / f"{stem}.toml")
    write_atomically(copy, data)
    return copy
