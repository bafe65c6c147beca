"""`python -m game` is the `unsettled` command, and so is a download's program."""

import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        # A download starts each worker by running itself. A worker does its job here, and exits.
        multiprocessing.freeze_support()
    sys.exit(main())
