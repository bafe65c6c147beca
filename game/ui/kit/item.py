"""One thing on the screen: a piece, a widget or a decoration."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum

from pygame import FRect

from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look


class Layer(IntEnum):
    SPACE = 0
    NODE = 1
    OVERLAP = 2
    TOKEN = 3
    PAWN = 4
    HANDLE = 5
    CHROME = 6
    PANEL = 7
    CARD = 8
    PIECE = 9
    POPUP = 10


@dataclass(slots=True)
class Item:
    id: str
    """The rules' id for a piece, so that a piece is followed from state to state."""
    look: Look | None
    box: FRect
    """In layout units; or, below `Layer.CHROME`, in spaces on the felt."""
    layer: Layer = Layer.CARD
    aliases: tuple[str, ...] = ()
    """Other pieces that touching this one stands for."""
    press: Callable[[], None] | None = None
    detail: Detail | None = None
    concerns: tuple[str, ...] = ()
    """The pieces that light up while it is pointed at."""
    radius: float = 8
    """The radius of its corners, in the same units as `box`."""
    loose: bool = False
    """It can be picked up, and it slides when its place changes."""
    slides: bool = False
    turn: int | None = None
    """Quarter turns, for a card that can be turned. The look already shows them."""
    side: Hashable = None
    """For a card that can be flipped: a change of side is shown as a flip."""
    back: Look | None = None
    """Its other side, where that is no secret."""
    parent: str = ""
    """The id of the card that it lies on and moves with."""
    comes_from: str = ""
    """The piece from which it flies in, when it first appears."""
    min_width: float = 0
    """On the felt: the width in layout units below which it does not shrink."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.aliases)

    @property
    def on_felt(self) -> bool:
        return self.layer < Layer.CHROME

    def looks_like(self, other: Item) -> bool:
        return (self.box, self.layer, self.look) == (other.box, other.layer, other.look)

    @property
    def solid(self) -> bool:
        """Whether the pointer and the keyboard can land on it."""
        return bool(self.press or self.detail or self.loose or self.aliases)


def centred(x: float, y: float, w: float, h: float | None = None) -> FRect:
    h = w if h is None else h
    return FRect(x - w / 2, y - h / 2, w, h)


def grid(area: FRect, columns: int, rows: int = 1, gap: float = 6) -> list[FRect]:
    """Divides the area into equal cells, listed row by row."""
    w, h = (area.w + gap) / columns, (area.h + gap) / rows
    return [
        FRect(area.x + column * w, area.y + row * h, w - gap, h - gap)
        for row in range(rows)
        for column in range(columns)
    ]
