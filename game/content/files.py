"""Reading and writing the files that users keep."""

from __future__ import annotations

import errno
import json
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO, TypeVar

from game.content import problems
from game.content.drafts import draft_file
from game.content.errors import BadFile
from game.content.limits import MEGABYTE, MOST_SAVE_BYTES, MOST_TITLE
from game.framework.words import slug

T = TypeVar("T")

ON_WINDOWS = sys.platform == "win32"
_DEVICES = re.compile(r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)
"""File names that Windows keeps for itself, with any ending."""
_FORBIDDEN = re.compile(r'[<>:"|?*]')
_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.1)
"""The seconds between tries. The window may be waiting, so they total a quarter of a second."""


def read_text(path: Path, most: int = MOST_SAVE_BYTES) -> str:
    """Reads UTF-8, -16 or -32, with any line ends. Raises BadFile."""
    return decoded(read_bytes(path, most), str(path), most)


def read_bytes(path: Path, most: int = MOST_SAVE_BYTES) -> bytes:
    """Reads up to one byte more than `most`, which shows a file to be too big. Raises BadFile."""
    try:
        check_name(path)
        if path.is_dir():
            raise BadFile(str(path), [problems.IS_A_FOLDER()])
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise BadFile(str(path), [problems.UNREADABLE(cause=cause_of(error))]) from None


def decoded(data: bytes, file: str, most: int) -> str:
    if len(data) > most:
        raise BadFile(file, [problems.TOO_BIG(most=most // MEGABYTE)])
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line, encoding = error.object[: error.start].count(b"\n") + 1, error.encoding.upper()
        raise BadFile(file, [problems.NOT_TEXT(line=line, encoding=encoding)]) from None
    return re.sub(r"\r\r?\n|\r", "\n", text)


def cause_of(error: Exception) -> str:
    """Returns the system's message, without its error number."""
    return getattr(error, "strerror", None) or str(error)


def check_name(path: Path) -> None:
    """Raises OSError for a name that Windows would refuse unexplained, or take for a device."""
    if not ON_WINDOWS:
        return
    if device := _DEVICES.fullmatch(path.name.partition(".")[0].rstrip()):
        why = f'Windows keeps the name "{device[0]}" for a device'
    elif sign := _FORBIDDEN.search(path.name):
        why = f"Windows allows no {sign[0]} in a file's name"
    else:
        return
    raise OSError(errno.EINVAL, f"{why}, so use another name", str(path))


def with_retries(change: Callable[[], T]) -> T:
    """Windows cannot move, replace or delete a file that any program has open.

    Virus scanners and backup tools open each new file for a moment, so this tries again.
    """
    for pause in _PAUSES if ON_WINDOWS else ():
        try:
            return change()
        except PermissionError:
            time.sleep(pause)
    return change()


def write_atomically(path: Path, data: bytes, durable: bool = True) -> None:
    with replacing(path, durable) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[BinaryIO]:
    """The file holds all of the old content or all of the new, even if the process is killed.

    Waiting for the disk makes that true of a power cut too. Raises OSError, which names `path`.
    """
    check_name(path)
    try:
        with draft_file(path.parent) as draft:
            with draft.open("wb") as file:
                yield file
                if durable:
                    file.flush()
                    _sync(file.fileno())
            with_retries(lambda: draft.replace(path))
    except OSError as error:
        raise OSError(error.errno, cause_of(error), str(path)) from None


def make_durable(path: Path) -> None:
    """Waits until the disk holds a file and its name."""
    with with_retries(lambda: path.open("r+b")) as file:
        _sync(file.fileno())
    # Windows cannot open a folder, and some network drives cannot sync one.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Some network drives can go no further.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):
                raise


def delete(path: Path) -> None:
    """Deletes a file, if it is still there. Raises OSError."""
    with_retries(lambda: path.unlink(missing_ok=True))


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """Returns a folder's visible files by name, or none if it is missing or unreadable."""
    try:
        names = sorted(entry.name for entry in os.scandir(folder))
    except OSError:
        return []
    return [folder / n for n in names if n.lower().endswith(suffix) and not n.startswith(".")]


def set_aside(path: Path) -> Path:
    """Moves a damaged file to where nothing reads it or writes over it. Raises OSError."""
    folder = path.parent / "damaged"
    folder.mkdir(exist_ok=True)
    return with_retries(lambda: path.replace(unused(folder / path.name)))


def stem_for(title: str) -> str:
    """Returns a safe file name from a title's letters and digits, or "" if it has neither."""
    stem = slug(unicodedata.normalize("NFC", title))[:MOST_TITLE]
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem


def unused(path: Path) -> Path:
    """Returns `path`, or else the first of name-2, name-3 and so on that no file has."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(free for free in chain([path], numbered) if not free.exists())
