"""Standard output and error, which may be missing, closed, or unable to show every letter."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys
from contextlib import suppress

from game.content import files


def prepare() -> None:
    # A Windows program with no console starts without these streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            nowhere = io.FileIO(os.devnull, "w")
            setattr(sys, name, io.TextIOWrapper(nowhere, "utf-8", "backslashreplace"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Card text has characters that some consoles cannot encode.
        sys.stdout.reconfigure(errors="backslashreplace")


def reader_has_left(error: OSError) -> bool:
    """Whether a pipe's reader has closed it, as `head` does. Windows reports that as EINVAL."""
    if files.ON_WINDOWS and error.errno == errno.EINVAL and error.filename is None:
        with suppress(OSError):
            return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """Points standard output at nothing, or Python would try to flush it again on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
