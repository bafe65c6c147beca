"""How much a file may hold. Each limit is far above real use, and keeps a refusal quick."""

from __future__ import annotations

import re

MEGABYTE = 2**20
MOST_LEVEL_BYTES = MEGABYTE
MOST_SAVE_BYTES = 32 * MEGABYTE
MOST_DEPTH = 32
"""The deepest that tables and lists may lie within each other."""
MOST_VALUES = 50_000
"""The most values in a level file."""
MOST_ITEMS = 500
"""The most entries in one list or table, and so the most nodes or cards of one kind."""
MOST_COORDINATE = 999
MOST_KEY = 80
"""The most characters in a key, and so in a card's name."""
MOST_TITLE = 48
"""The most characters of a title that go into a file's name."""
MOST_NAME = 16
MOST_TEXT = 5_000
MOST_PROBLEMS = 100
"""The number of problems after which a check stops looking."""
MOST_ACTIONS = 100_000
MOST_PICTURE_SIDE = 1_024
"""The longest side of a save's picture, in pixels."""

MOST_PACK_BYTES = 2048 * MEGABYTE
"""The most bytes in an unzipped pack. A box has some 150 cards, and a photograph is 5 MB."""
MOST_PACK_FILES = 2_000
MOST_PICTURE_BYTES = 100 * MEGABYTE
MOST_PIXELS = 120_000_000
MOST_SVG_SECONDS = 10
MOST_OWN_DECKS = 6
"""How many of a level's own decks the table has room for."""
MOST_BY_HAND = 600
MOST_BY_HAND_LINES = 12


def read_size(text: str, shortest: int, longest: int) -> tuple[int, int]:
    """Returns the size of a picture from words such as 1920x1080. Raises ValueError."""
    match = re.fullmatch(r"(\d+) ?[xX×] ?(\d+)", text)
    if match is None:
        raise ValueError(f'"{text}" is not a size; write one like 1920x1080')
    size = int(match[1]), int(match[2])
    if min(size) < shortest or max(size) > longest:
        raise ValueError(f"each side must be {shortest} to {longest} pixels")
    return size
