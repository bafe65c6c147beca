"""Picks the command, and turns whatever stops it into a message and an exit code."""

from __future__ import annotations

import atexit
import errno
import gc
import io
import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from pkgutil import resolve_name

from game.cli.failures import BAD_CALL, FAILED, INTERRUPTED, BadCall, Failure, complain
from game.cli.importing import importing
from game.cli.window import show
from game.content import files
from game.content.drafts import clear_home
from game.content.errors import BadFile
from game.content.files import check_name
from game.controller.refused import Refused
from game.ui.destinations import ToTitle


def main(argv: Sequence[str] | None = None) -> int:
    # Otherwise Python searches every module for garbage on its way out.
    atexit.register(gc.freeze)
    _prepare_streams()
    try:
        clear_home()
        code = _run(argv)
        sys.stdout.flush()
    except (BadFile, Refused, Failure) as error:
        complain(error)
        return FAILED
    except BadCall as error:
        complain(f"unsettled: error: {error}")
        return BAD_CALL
    except KeyboardInterrupt:
        from game.content.workers import kill_all

        kill_all()
        return INTERRUPTED
    except OSError as error:
        if _reader_has_left(error):
            _discard_output()
        else:
            complain(f"{error.filename or 'unsettled'}: {error.strerror or error}")
        return FAILED
    return code


def _run(argv: Sequence[str] | None) -> int:
    if not (sys.argv[1:] if argv is None else argv):
        # The parser brings in all the rules, which the title screen should not wait for.
        return show(ToTitle())
    with importing():
        from game.cli.arguments import make_parser

    try:
        arguments = make_parser().parse_args(argv)
    except SystemExit as stop:
        return BAD_CALL if stop.code else 0
    if "run" not in arguments:
        return show(ToTitle())
    if output := getattr(arguments, "output", None):
        check_name(output)  # A bad name is refused before work that can take minutes.
    with importing():
        command = resolve_name(f"game.cli.{arguments.run}")
    code: int = command(arguments)
    return code


def _prepare_streams() -> None:
    # A Windows program with no console starts without these streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            nowhere = io.FileIO(os.devnull, "w")
            setattr(sys, name, io.TextIOWrapper(nowhere, "utf-8", "backslashreplace"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Card text has characters that some consoles cannot encode.
        sys.stdout.reconfigure(errors="backslashreplace")


def _reader_has_left(error: OSError) -> bool:
    """Whether a pipe's reader has closed it, as `head` does. Windows reports that as EINVAL."""
    if files.ON_WINDOWS and error.errno == errno.EINVAL and error.filename is None:
        with suppress(OSError):
            return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    """Points standard output at nothing, or Python would try to flush it again on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
