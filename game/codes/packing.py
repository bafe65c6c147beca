"""Packs small numbers into one large one, and fills the room that is left with a fingerprint."""

from __future__ import annotations

from collections.abc import Sequence

from game.codes import spelling
from game.codes.spelling import GROUP, LONGEST, SHORTEST, SYMBOLS, CodeError

_LEAST_FINGERPRINT = 2**20
"""A changed level passes for the same one at most once in this many codes."""


class Packer:
    def __init__(self) -> None:
        self._number, self._used = 0, 1

    def one_of(self, value: int, count: int) -> None:
        """Adds a value from 0 to `count` - 1."""
        self._number += value * self._used
        self._used *= count

    def any_size(self, value: int, base: int) -> None:
        """Adds a value from 0 up. One below `base` takes the least room."""
        rest, digit = divmod(value, base)
        self.one_of(digit, base)
        self.one_of(bool(rest), 2)
        if rest:
            self.any_size(rest, base)

    def tiered(self, value: int, limits: Sequence[int]) -> None:
        """Adds a value in the room of the first limit that it is under. The last must hold it."""
        if limits[1:]:
            self.one_of(value >= limits[0], 2)
        if value < limits[0]:
            self.one_of(value, limits[0])
        else:
            self.tiered(value, limits[1:])

    def spelt(self, fingerprint: int) -> str:
        """Returns the shortest code that has room for the values. Raises CodeError."""
        for length in range(SHORTEST - GROUP, LONGEST, GROUP):
            if (room := len(SYMBOLS) ** length // self._used) >= _LEAST_FINGERPRINT:
                return spelling.spell(self._number + fingerprint % room * self._used, length)
        raise CodeError("This game's setup is too large to fit in a code.")


class Unpacker:
    """Takes out what a `Packer` put in, in the same order."""

    def __init__(self, number: int, length: int) -> None:
        self._number, self._room = number, int(len(SYMBOLS) ** length)

    def one_of(self, count: int) -> int:
        """Raises CodeError if the code is too short to hold both this value and a fingerprint."""
        self._number, value = divmod(self._number, count)
        self._room //= count
        if self._room < _LEAST_FINGERPRINT:
            raise CodeError("That is not a code for this game.")
        return value

    def any_size(self, base: int) -> int:
        digit = self.one_of(base)
        return digit + base * self.any_size(base) if self.one_of(2) else digit

    def tiered(self, limits: Sequence[int]) -> int:
        return self.tiered(limits[1:]) if limits[1:] and self.one_of(2) else self.one_of(limits[0])

    def fingerprint(self) -> tuple[int, int]:
        """Returns the fingerprint's remainder and its divisor, once every value has been taken."""
        return self._number, self._room
