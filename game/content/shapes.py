"""What each reader of a value accepts, so that a form can be made from the readers alone."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from msgspec import Struct

R = TypeVar("R", bound=Callable[..., Any])


class Shape(Struct, frozen=True):
    """A kind of value."""


class FlagShape(Shape, frozen=True): ...


class PictureShape(Shape, frozen=True): ...


class NumberShape(Shape, frozen=True):
    low: int
    high: int


class TextShape(Shape, frozen=True):
    most: int
    has_lines: bool = False


class ChoiceShape(Shape, frozen=True):
    known: Collection[str]
    wording: Callable[[str], str] | None = None
    """Gives what a player reads for a choice, if that is not the choice itself."""


class PhraseShape(Shape, frozen=True):
    grammar: Any
    family: Any
    takes_by_hand: bool = False
    """Whether an entry can instead be text to resolve by hand."""


class TableShape(Shape, frozen=True): ...


class ListShape(Shape, frozen=True):
    entry: Shape | None


def accepting(shape: Shape) -> Callable[[R], R]:
    """Returns a decorator that marks a reader with what it accepts."""

    def mark(read: R) -> R:
        vars(read)["shape"] = shape
        return read

    return mark


def shape_of(read: object) -> Shape | None:
    return getattr(read, "shape", None)
