"""Picks the command, and turns whatever stops it into a message and an exit code."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence

from game.cli.failures import BAD_CALL, FAILED, INTERRUPTED, BadCall, Failure, complain
from game.cli.window import show
from game.content.errors import BadFile
from game.controller.refused import Refused
from game.ui.destinations import ToTitle


def _parser() -> argparse.ArgumentParser:
    from game.cli import bench, check, edit, inspect, learn, listing, play, render, simulate

    parser = argparse.ArgumentParser(
        prog="unsettled",
        description="An unofficial tabletop for the cooperative board game Unsettled.",
        epilog="With no command, it opens the title screen.",
    )
    parser.set_defaults(run=lambda arguments: show(ToTitle()))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in (play, learn, edit, listing, check, inspect, render, simulate, bench):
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
    if not (sys.argv[1:] if argv is None else argv):
        # The commands bring in all the rules, which the title screen should not wait for.
        return show(ToTitle())
    try:
        arguments = _parser().parse_args(argv)
    except SystemExit as stop:
        return BAD_CALL if stop.code else 0
    code: int = arguments.run(arguments)
    return code
