"""The `unsettled` command. A new command is a function, listed in `arguments`."""

from game.cli.dispatch import main

__all__ = ["main"]
