"""The ways to change a position, as data for a screen to offer."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from game.editor.position import Position

T = TypeVar("T")
Edit = Callable[[Position], Position]
"""A change to a position. It raises Refused only where the result could not even be drawn."""
BOX = "box"
"""Where a piece goes to be removed."""
TABLE = "table"
"""Stands for the whole table, which has settings as a piece does."""
NONE = "None"


class Moves(NamedTuple):
    """How one piece can be moved, turned and flipped."""

    moves: Mapping[str, Edit] = {}
    """The edit for each piece or place that this piece can be put on."""
    turn: Callable[[Position, int], Position] | None = None
    flip: Edit | None = None


class Spare(NamedTuple):
    """A piece in the box."""

    kind: str
    name: str

    @property
    def piece(self) -> str:
        return f"spare:{self.kind}:{self.name}"


class Count(NamedTuple):
    name: str
    value: int
    allowed: range
    set: Callable[[int], Position]


class Pick(NamedTuple):
    words: str
    chosen: bool
    take: Callable[[], Position]
    about: str = ""


class Select(NamedTuple):
    name: str
    picks: list[Pick]
    several: bool = False

    @property
    def value(self) -> str:
        return ", ".join(pick.words for pick in self.picks if pick.chosen) or NONE


class Text(NamedTuple):
    name: str
    value: str
    most: int
    set: Callable[[str], Position]


Setting = Count | Select | Text


class Printed(Protocol):
    def text(self) -> str: ...


def count(name: str, value: int, most: int, edit: Callable[..., Position], field: str) -> Count:
    """Returns a setting for a number up to `most`, which `edit` takes as the keyword `field`."""
    return Count(name, value, range(most + 1), lambda number: edit(**{field: number}))


def one(name: str, options: Mapping[T, str], now: T, take: Callable[[T], Position]) -> Select:
    picks = [Pick(words, value == now, partial(take, value)) for value, words in options.items()]
    return Select(name, picks)


def switch(name: str, now: bool, take: Callable[[bool], Position]) -> Select:
    return one(name, {False: "No", True: "Yes"}, now, take)


def card(
    name: str,
    cards: Mapping[str, Printed],
    now: str,
    take: Callable[[str], Position],
    blank: str = NONE,
) -> Select:
    """Returns a setting that picks one of the cards, or "" for none."""
    picks = [Pick(n, n == now, partial(take, n), printed.text()) for n, printed in cards.items()]
    return Select(name, [Pick(blank, not now, partial(take, "")), *picks])


def several(
    name: str,
    options: Mapping[T, str],
    now: Sequence[T],
    take: Callable[[tuple[T, ...]], Position],
    about: Callable[[T], str] = lambda _: "",
) -> Select:
    def toggle(value: T) -> Position:
        return take(tuple(v for v in now if v != value) if value in now else (*now, value))

    picks = [Pick(words, v in now, partial(toggle, v), about(v)) for v, words in options.items()]
    return Select(name, picks, several=True)


def hand(
    name: str,
    cards: Mapping[str, Printed],
    now: Sequence[str],
    take: Callable[[tuple[str, ...]], Position],
) -> Select:
    return several(name, {n: n for n in cards}, now, take, lambda n: cards[n].text())


def degrees(now: int, take: Callable[[int], Position]) -> Select:
    return one("Turned", {quarters: f"{quarters * 90}°" for quarters in range(4)}, now, take)


def upcoming(position: Position, stream: str, cards: Mapping[str, Printed]) -> list[Select]:
    """Returns the setting for a deck's next card. A game has none, since its dealer decides."""
    now, take = next(iter(position.script.get(stream, ())), ""), partial(position.with_next, stream)
    return [] if position.game else [card(f"Next {stream}", cards, now, take, "By chance")]
