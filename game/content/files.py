"""Reading and writing the files that users keep."""

from __future__ import annotations

import os
from pathlib import Path

from game.content.errors import BadFile


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadFile(str(path), [f"cannot be read: {error.strerror}; check the path"]) from None
    except UnicodeDecodeError:
        raise BadFile(str(path), ["is not UTF-8 text; save it as UTF-8"]) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the file holds either all of the old content or all of the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
