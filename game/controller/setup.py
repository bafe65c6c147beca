"""What is settled before a game starts."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from msgspec import Struct

from game.content.cards import CREW_SIZES
from game.content.errors import Invalid, fold
from game.content.layout import a_name
from game.content.level import Level
from game.content.section import one_of

NAMES = ("Ada", "Kofi", "Mei", "Ravi")
BASIC = "basic"


class Setup(Struct, frozen=True):
    names: tuple[str, ...]
    seed: int
    difficulty: str = BASIC
    hot_seat: bool = False
    challenges: tuple[str, ...] = ()
    """The names of the challenges in play, in alphabetical order."""
    is_fair: bool = False
    """Whether undo stops at the last roll, draw or reveal."""


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def make_setup(
    level: Level,
    crew: int | Sequence[str] = 2,
    seed: int | None = None,
    difficulty: str = BASIC,
    hot_seat: bool = False,
    challenges: Sequence[str] = (),
    is_fair: bool = False,
) -> Setup:
    """Checks the choices, or raises ValueError. A level that names its explorers keeps them."""
    size = crew if isinstance(crew, int) else len(crew)
    if size not in CREW_SIZES:
        raise ValueError(f"A crew has 2 to 4 explorers, not {size}.")
    if seed is not None and (type(seed) is not int or abs(seed) >= 2**63):
        raise ValueError("The seed must be a whole number of at most 18 digits.")
    asked = NAMES[:size] if isinstance(crew, int) else crew
    given = [explorer.name for explorer in level.layout.explorers] or asked
    try:
        names = tuple(map(a_name, given))
        difficulty = one_of(level.box.difficulties)(difficulty)
    except Invalid as invalid:
        raise ValueError(str(invalid)) from None
    if len(set(map(fold, names))) < len(names):
        raise ValueError("Each explorer needs a name of their own.")
    seed = fresh_seed() if seed is None else seed
    return Setup(names, seed, difficulty, hot_seat, tuple(sorted(set(challenges))), is_fair)
