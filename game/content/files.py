"""Reading and writing the files that users keep."""

from __future__ import annotations

import codecs
import os
import re
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.content.errors import BadFile
from game.content.limits import MEGABYTE, MOST_SAVE_BYTES

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, most: int = MOST_SAVE_BYTES) -> str:
    """In any Unicode encoding and with any line ends. Raises BadFile."""
    data = _read_bytes(path, most)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and 0 in data:
            raise BadFile(str(path), ["is not a text file, as levels and saves are"]) from None
        # Which of the old code pages it is in can only be guessed, and a guess garbles names.
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        problem = f"line {line} is not {encoding.upper()} text; save it as UTF-8"
        raise BadFile(str(path), [problem]) from None
    # DOS tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return re.sub(r"\r+\n?", "\n", text) if "\r" in text else text


def _read_bytes(path: Path, most: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadFile(str(path), ["is a folder; name a file in it"])
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise BadFile(str(path), [f"cannot be read: {cause_of(error)}; check the path"]) from None
    if len(data) > most:
        raise BadFile(str(path), [f"is too big; the limit is {most // MEGABYTE} MB"])
    return data


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Both formats begin with an ASCII character, so half of it is zero in UTF-16.
    if data[:2].count(0) == 1 and len(data) > 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def cause_of(error: Exception) -> str:
    """In the system's words, without its number."""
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


def files_in(folder: Path, suffix: str) -> list[Path]:
    """By name, less hidden ones. A folder that is missing or unreadable holds none."""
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


def unused(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 and so on that no file has."""
    free, number = path, 1
    while free.exists():
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    return free
