"""Text on the system's clipboard."""

from __future__ import annotations

import pygame

_BUSY = "The clipboard is busy. Try again."


class ClipboardError(Exception):
    """The clipboard cannot be used just now. The message is for the player."""


def copy(words: str) -> None:
    try:
        pygame.scrap.put_text(words)
    except pygame.error:
        raise ClipboardError(_BUSY) from None


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        raise ClipboardError(_BUSY) from None
    except UnicodeDecodeError:
        raise ClipboardError("The clipboard's text cannot be read.") from None
