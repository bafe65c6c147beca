"""Picks the command, and turns whatever stops it into a message and an exit code."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from game.cli import check, inspect, listing, play, render, simulate
from game.cli.failures import BAD_CALL, FAILED, INTERRUPTED, BadCall, Failure, complain
from game.content.errors import BadFile
from game.controller.referee import Refused

_COMMANDS = [play, listing, check, inspect, render, simulate]
_COMMANDS += [
    import_module(f"game.cli.{name}")
    for name in ("learn", "edit", "bench")
    if find_spec(f"game.cli.{name}")
]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="unsettled",
        description="An unofficial tabletop for the cooperative board game Unsettled.",
        epilog="With no command, it opens the title screen.",
    )
    parser.set_defaults(run=play.title_screen)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in _COMMANDS:
        command.register(commands)
    return parser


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
    try:
        arguments = _parser().parse_args(argv)
    except SystemExit as stop:
        return BAD_CALL if stop.code else 0
    code: int = arguments.run(arguments)
    return code
