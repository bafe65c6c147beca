"""A section that records what it is asked for. A card's form is made from that record."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from game.content.errors import fold
from game.content.problems import Key, Problem
from game.content.section import Section
from game.content.shapes import ListShape, Shape, shape_of

T = TypeVar("T")


class Asked(NamedTuple):
    shape: Shape
    read: Callable[[object], object]
    """The reader of the value, or of each entry if it is a list."""
    default: object = None
    is_needed: bool = False


class RecordingSection(Section):
    def __init__(
        self,
        raw: dict[str, Any],
        file: str,
        path: Key = (),
        found: list[Problem] | None = None,
        only: Key | None = None,
    ) -> None:
        """With `only`, no card is recorded but the one with that key, which is much quicker."""
        super().__init__(raw, file, path, found)
        self.asked: dict[str, Asked] = {}
        self._only = only if only is None else _folded(only)

    def _section(self, raw: dict[str, Any], path: Key) -> Section:
        is_card = len(path) == 3 and path[0] == "cards"
        if is_card and self._only is not None and _folded(path) != self._only:
            return super()._section(raw, path)
        return RecordingSection(raw, self._file, path, self.problems, self._only)

    def get(self, key: str, read: Callable[[object], T], default: T) -> T:
        if key not in self.asked and (shape := shape_of(read)):
            self.asked[key] = Asked(shape, read, default)
        return super().get(key, read, default)

    def need(self, key: str, read: Callable[[object], T], example: str) -> T | None:
        if shape := shape_of(read):
            self.asked[key] = Asked(shape, read, is_needed=True)
        return super().need(key, read, example)

    def each(self, key: str, read: Callable[[object], T]) -> tuple[T, ...]:
        self.expect(key, read, is_list=True)
        return super().each(key, read)

    def expect(self, key: str, read: Callable[[object], object], is_list: bool = False) -> None:
        if shape := shape_of(read):
            self.asked[key] = Asked(ListShape(shape) if is_list else shape, read)

    def within(self, key: Key) -> RecordingSection | None:
        """Returns the section at a key, if a reader has opened it."""
        if not key:
            return self
        for step, child in self.parts():
            if _folded(step) == _folded(key[: len(step)]):
                return child.within(key[len(step) :])
        return None

    def parts(self) -> Iterator[tuple[Key, RecordingSection]]:
        return (
            (key, child)
            for key, child in self._children.items()
            if isinstance(child, RecordingSection)
        )

    def every_key(self, path: Key = ()) -> Iterator[tuple[Key, Asked]]:
        """Yields each key that was asked for and is there, in this section or further in."""
        yield from (((*path, key), asked) for key, asked in self.asked.items() if key in self)
        for step, child in self.parts():
            yield from child.every_key((*path, *step))


def _folded(key: Key) -> Key:
    return tuple(fold(str(part)) for part in key)
