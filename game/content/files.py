"""Reading and writing the files that users keep."""

from __future__ import annotations

import json
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from game.content import problems
from game.content.errors import BadFile
from game.content.limits import MEGABYTE, MOST_SAVE_BYTES, MOST_TITLE
from game.framework.words import slug

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""File names that Windows keeps for itself."""


def read_text(path: Path, most: int = MOST_SAVE_BYTES) -> str:
    """Reads UTF-8, -16 or -32, with any line ends. Raises BadFile."""
    try:
        if path.is_dir():
            raise BadFile(str(path), [problems.IS_A_FOLDER()])
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise BadFile(str(path), [problems.UNREADABLE(cause=cause_of(error))]) from None
    return decoded(data, str(path), most)


def decoded(data: bytes, file: str, most: int) -> str:
    if len(data) > most:
        raise BadFile(file, [problems.TOO_BIG(most=most // MEGABYTE)])
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line, encoding = error.object[: error.start].count(b"\n") + 1, error.encoding.upper()
        raise BadFile(file, [problems.NOT_TEXT(line=line, encoding=encoding)]) from None
    # Some editors add a second byte-order mark, and DOS tools end a file with Ctrl-Z.
    return re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def cause_of(error: Exception) -> str:
    """The system's message, without its error number."""
    return getattr(error, "strerror", None) or str(error)


def write_atomically(path: Path, data: bytes, durable: bool = True) -> None:
    with replacing(path, durable) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[BinaryIO]:
    """The file holds all of the old content or all of the new, even if the process is killed.

    Waiting for the disk makes that true of a power cut too. Raises OSError, which names `path`.
    """
    draft = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        with draft.open("xb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError):
            raise OSError(error.errno, cause_of(error), str(path)) from None
        raise


def make_durable(path: Path) -> None:
    """Wait until the disk holds a file and its name."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
    # Windows cannot open a folder, and some network drives cannot sync one.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """Sorted by name, without hidden ones. A folder that is missing or unreadable holds none."""
    try:
        names = sorted(entry.name for entry in os.scandir(folder))
    except OSError:
        return []
    return [folder / n for n in names if n.lower().endswith(suffix) and not n.startswith(".")]


def set_aside(path: Path) -> Path:
    """Move a damaged file to where nothing reads it or writes over it. Raises OSError."""
    folder = path.parent / "damaged"
    folder.mkdir(exist_ok=True)
    return path.replace(unused(folder / path.name))


def stem_for(title: str) -> str:
    """A safe name for a file, from a title's letters and digits. Empty if it has neither."""
    stem = slug(title)[:MOST_TITLE]
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem


def unused(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 and so on that no file has."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(free for free in chain([path], numbered) if not free.exists())
