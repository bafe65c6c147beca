"""The ways in which a command stops short, and their exit codes."""

from __future__ import annotations

import os
import sys
from pathlib import Path

FAILED = 1
BAD_CALL = 2
INTERRUPTED = 130


class Failure(Exception):
    """The call made sense, but could not be carried out."""


class BadCall(Exception):
    """An argument that is wrong in a way that the parser could not tell."""


def complain(*messages: object) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def check_writable(path: Path) -> None:
    """Raises Failure if a file cannot go there, so that no long work is done for nothing."""
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112
        raise Failure(f"{path} cannot be written; name a file in a folder that exists")
