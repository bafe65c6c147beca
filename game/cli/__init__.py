"""The `unsettled` command. A new command is a module with a `register`, listed in `dispatch`."""

from game.cli.dispatch import main

__all__ = ["main"]
