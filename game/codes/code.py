"""What a code says: where its level comes from, how it is dealt, and the level's fingerprint."""

from __future__ import annotations

from string import ascii_lowercase, digits
from typing import Literal, NamedTuple, get_args

from game.codes import spelling
from game.codes.fingerprint import VERSION
from game.codes.packing import Packer, Unpacker
from game.codes.spelling import CodeError
from game.content.cards import CREW_SIZES

Kind = Literal["built in", "made task", "made puzzle", "own", "pack"]
_KINDS: tuple[Kind, ...] = get_args(Kind)
_ANY = 2**64
_SEEDS = (10**6, 10**8, _ANY)
"""The limits of a random seed, of a date, and of any other."""
_LIMITS: dict[Kind, tuple[tuple[int, ...], ...]] = {
    "built in": ((8, 64, _ANY),),
    "made task": ((2, _ANY), _SEEDS, (16, _ANY)),
    "made puzzle": ((2, _ANY), (6, _ANY), _SEEDS),
}
"""The sizes that each number of an origin can have, the usual one first."""
_NEAR = 16
"""The deal that the planner won is mostly within this of its task's own seed."""
LETTERS = ascii_lowercase + digits
MOST_LETTERS = 6
_VERSIONS = 4
"""The version comes first, and every version must pack it in this base."""
_NEWER = "That code is from a newer version of the game. Update yours to play it."
_OLDER = "That code is from an older version of the game. This one would not deal the same game."


class LevelOrigin(NamedTuple):
    """Where to find a level, or how to make it again."""

    kind: Kind
    numbers: tuple[int, ...] = ()
    """A built-in level's place in the list; a made task's planet, seed and attempt; or a made
    puzzle's planet, grade and seed."""
    initials: str = ""
    """How the name of a player's own file or of a pack begins, to tell what is missing."""


class DealChoices(NamedTuple):
    """The choices at setup that change a deal."""

    seed: int
    crew: int
    difficulty: int
    """The difficulty's place among the level's."""
    challenges: int
    """One bit for each of the level's challenges."""


class Code(NamedTuple):
    origin: LevelOrigin
    choices: DealChoices | None
    """A puzzle has none, since it is the same for everyone."""
    remainder: int
    divisor: int
    """A code has room only for the remainder of its level's fingerprint, after this divisor."""

    def fits(self, fingerprint: int) -> bool:
        return fingerprint % self.divisor == self.remainder


def write(origin: LevelOrigin, choices: DealChoices | None, fingerprint: int) -> str:
    """Returns a code as it is shown. Raises CodeError."""
    packer = Packer()
    packer.any_size(VERSION, _VERSIONS)
    packer.one_of(2 * _KINDS.index(origin.kind) + bool(choices), 2 * len(_KINDS))
    if origin.kind in _LIMITS:
        for number, limits in zip(origin.numbers, _LIMITS[origin.kind], strict=True):
            packer.tiered(number, limits)
    else:
        packer.one_of(len(origin.initials), MOST_LETTERS + 1)
        for letter in origin.initials:
            packer.one_of(LETTERS.index(letter), len(LETTERS))
    if choices:
        _write_seed(packer, origin, choices.seed)
        packer.one_of(CREW_SIZES.index(choices.crew), len(CREW_SIZES))
        packer.any_size(choices.difficulty, 4)
        packer.any_size(choices.challenges, 2)
    return packer.spelt(fingerprint)


def read(text: str) -> Code:
    """Finds the code in a text, and reads it. Raises CodeError."""
    unpacker = Unpacker(*spelling.find(text))
    if (version := unpacker.any_size(_VERSIONS)) != VERSION:
        raise CodeError(_NEWER if version > VERSION else _OLDER)
    place, has_choices = divmod(unpacker.one_of(2 * len(_KINDS)), 2)
    if (kind := _KINDS[place]) in _LIMITS:
        origin = LevelOrigin(kind, tuple(map(unpacker.tiered, _LIMITS[kind])))
    else:
        count = unpacker.one_of(MOST_LETTERS + 1)
        letters = (LETTERS[unpacker.one_of(len(LETTERS))] for _ in range(count))
        origin = LevelOrigin(kind, initials="".join(letters))
    choices = _read_choices(unpacker, origin) if has_choices else None
    return Code(origin, choices, *unpacker.fingerprint())


def _read_choices(unpacker: Unpacker, origin: LevelOrigin) -> DealChoices:
    seed = _read_seed(unpacker, origin)
    crew = CREW_SIZES[unpacker.one_of(len(CREW_SIZES))]
    return DealChoices(seed, crew, unpacker.any_size(4), unpacker.any_size(2))


def _write_seed(packer: Packer, origin: LevelOrigin, seed: int) -> None:
    if origin.kind == "made task":
        is_near = 0 <= (offset := seed - origin.numbers[1]) < _NEAR
        packer.one_of(is_near, 2)
        if is_near:
            packer.one_of(offset, _NEAR)
            return
    # A negative seed is rare, so it is packed as a large one.
    packer.tiered(seed % _ANY, _SEEDS)


def _read_seed(unpacker: Unpacker, origin: LevelOrigin) -> int:
    if origin.kind == "made task" and unpacker.one_of(2):
        return origin.numbers[1] + unpacker.one_of(_NEAR)
    return (unpacker.tiered(_SEEDS) + _ANY // 2) % _ANY - _ANY // 2
