"""Short codes that name a deal or a puzzle, so that another player can have the same game."""
