"""One thing on the screen: a piece, a widget or a decoration."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from pygame import FRect

from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look


class Layer(IntEnum):
    SPACE = 0
    NODE = 1
    OVERLAP = 2
    LINK = 3
    LYING = 4
    TOKEN = 5
    PAWN = 6
    HANDLE = 7
    HAND = 8
    """The lowest layer that stays put when the camera moves."""
    PANEL = 9
    CARD = 10
    PIECE = 11
    POPUP = 12


Role = Literal[
    "board", "button", "card", "counter", "cube", "deck", "die", "field", "link", "marker", "node",
    "pile", "space", "standee", "text", "token", "well",
]  # fmt: skip


@dataclass(slots=True)
class Item:
    id: str
    """The rules' id for a piece, so that a piece is followed from state to state."""
    look: Look | None
    box: FRect
    """Its place in layout units or, below `Layer.HAND`, in spaces on the felt."""
    layer: Layer = Layer.CARD
    role: Role = "text"
    label: str = ""
    """What to call it, if not by the title of its detail."""
    text: str = ""
    """Words that it shows in full, and so has no detail for, for large text and screen readers."""
    parent: str = ""
    """The id of the item that it lies on and moves with."""
    aliases: tuple[str, ...] = ()
    """Other pieces that touching this one stands for."""
    press: Callable[[], None] | None = None
    drag: Callable[[tuple[float, float]], None] | None = None
    """Called with the pointer for as long as it is held down after a press on this item."""
    detail: Detail | None = None
    concerns: tuple[str, ...] = ()
    """The pieces that light up while it is pointed at."""
    radius: float = 8
    """The radius of its corners, in the same units as `box`."""
    ring: FRect | None = None
    """The part of it that a ring goes round, if not all of it."""
    ring_layer: Layer | None = None
    """A lower layer for its ring, which would otherwise cover the words close beside it."""
    angle: float = 0
    """Its angle at rest, in degrees clockwise."""
    depth: float = 0
    """Its thickness in layout units. Anything with thickness casts a shadow."""
    loose: bool = False
    """Whether it can be picked up. Such an item also slides when its place changes."""
    slides: bool = False
    turn: int | None = None
    """How many quarters it is turned, if it is a card that turns. Its look already shows that."""
    side: Hashable = None
    """Which side is up, if it is a card that flips. A change of side is shown as a flip."""
    back: Look | None = None
    """Its other side, where that is no secret."""
    faces: tuple[Look, ...] = ()
    """What a die shows in turn while it spins."""
    comes_from: str = ""
    """The piece from which it flies in, when it first appears."""
    min_width: float = 0
    """The width in layout units below which it does not shrink, if it is on the felt."""
    is_chosen: bool | None = None
    """Whether it is the chosen one, or None if it is not one of a set of choices."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.aliases)

    @property
    def title(self) -> str:
        return self.label or (self.detail.title or self.detail.body if self.detail else "")

    @property
    def on_felt(self) -> bool:
        return self.layer < Layer.HAND

    @property
    def touchable(self) -> bool:
        """Whether the pointer and the keyboard can land on it."""
        return bool(self.press or self.detail or self.loose or self.aliases)

    def looks_like(self, other: Item) -> bool:
        mine = (self.box, self.look, self.angle, self.depth, self.layer)
        return mine == (other.box, other.look, other.angle, other.depth, other.layer)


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
