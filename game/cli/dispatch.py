"""Picks the command, and turns whatever stops it into a message and an exit code."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from game.cli.failures import BAD_CALL, FAILED, INTERRUPTED, BadCall, Failure, complain
from game.cli.window import show
from game.content.errors import BadFile
from game.controller.refused import Refused
from game.ui.destinations import ToTitle


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Card text has characters that some consoles cannot encode.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        code = _run(argv)
        sys.stdout.flush()
    except (BadFile, Refused, Failure) as error:
        complain(error)
        return FAILED
    except BadCall as error:
        complain(f"unsettled: error: {error}")
        return BAD_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would try to flush again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except OSError as error:
        complain(f"{error.filename or 'unsettled'}: {error.strerror or error}")
        return FAILED
    return code


def _run(argv: Sequence[str] | None) -> int:
    if not (sys.argv[1:] if argv is None else argv):
        # The parser brings in all the rules, which the title screen should not wait for.
        return show(ToTitle())
    from game.cli.arguments import make_parser

    try:
        arguments = make_parser().parse_args(argv)
    except SystemExit as stop:
        return BAD_CALL if stop.code else 0
    if "run" not in arguments:
        return show(ToTitle())
    code: int = resolve_name(f"game.cli.{arguments.run}")(arguments)
    return code
