"""The `unsettled` command. A new command is a module with a `register`, listed in `program`."""

from game.cli.program import main

__all__ = ["main"]
