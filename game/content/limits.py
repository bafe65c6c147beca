"""How much a file may hold. Each limit is far above real use, and keeps a refusal quick."""

from __future__ import annotations

MEGABYTE = 2**20
MOST_LEVEL_BYTES = MEGABYTE
MOST_SAVE_BYTES = 32 * MEGABYTE
MOST_DEPTH = 32
"""Of tables and lists within each other."""
MOST_VALUES = 50_000
"""In a level file."""
MOST_ITEMS = 500
"""In one list or table, so also of nodes, and of the cards of one kind."""
MOST_COORDINATE = 999
MOST_KEY = 80
"""Characters, so also in a card's name."""
MOST_NAME = 16
"""Characters in an explorer's name."""
MOST_TEXT = 5_000
MOST_PROBLEMS = 100
"""After which a check stops looking."""
MOST_ACTIONS = 100_000
MOST_PICTURE_SIDE = 1_024
"""Of a save's picture, in pixels."""
