"""The ways in which a command stops short, and their exit codes."""

from __future__ import annotations

import sys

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
