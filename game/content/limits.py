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
MOST_TITLE = 48
"""Characters in a title that a file is named after."""
MOST_NAME = 16
"""Characters in an explorer's name."""
MOST_TEXT = 5_000
MOST_PROBLEMS = 100
"""After which a check stops looking."""
MOST_ACTIONS = 100_000
MOST_PICTURE_SIDE = 1_024
"""Of a save's picture, in pixels."""

MOST_PACK_BYTES = 2048 * MEGABYTE
"""Unzipped. A planet's box has some 150 cards, and a phone's photograph is about 5 MB."""
MOST_PACK_FILES = 2_000
MOST_PICTURE_BYTES = 100 * MEGABYTE
MOST_PIXELS = 120_000_000
MOST_SVG_SECONDS = 10
MOST_BY_HAND = 600
"""Characters."""
MOST_BY_HAND_LINES = 12
