"""The review of a finished game, on its table."""
