"""What is settled before a game starts."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from msgspec import Struct

from game.content.cards import CREW_SIZES
from game.content.errors import Invalid, fold, suggest
from game.content.layout import a_name
from game.content.level import Level
from game.content.packs import usable
from game.content.section import one_of, shown
from game.engine.templates import say
from game.framework.words import slug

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
    has_own_dice: bool = False
    """Whether the players roll, draw and reveal for themselves, and say what came up (F34)."""


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def check_seed(seed: int | None) -> None:
    if seed is not None and (type(seed) is not int or abs(seed) >= 2**63):
        raise ValueError("The seed must be a whole number of at most 18 digits.")


def make_setup(
    level: Level,
    crew: int | Sequence[str] = 2,
    seed: int | None = None,
    difficulty: str = BASIC,
    hot_seat: bool = False,
    challenges: Sequence[str] = (),
    is_fair: bool = False,
    has_own_dice: bool = False,
) -> Setup:
    """Checks the choices, or raises ValueError. A level that names its explorers keeps them."""
    size = crew if isinstance(crew, int) else len(crew)
    if size not in CREW_SIZES:
        raise ValueError(f"A crew has 2 to 4 explorers, not {size}.")
    check_seed(seed)
    asked = NAMES[:size] if isinstance(crew, int) else crew
    given = [explorer.name for explorer in level.layout.explorers] or asked
    try:
        names = tuple(map(a_name, given))
        difficulty = one_of(level.box.difficulties)(difficulty)
    except Invalid as invalid:
        raise ValueError(str(invalid)) from None
    if len(set(map(fold, names))) < len(names):
        raise ValueError("Each explorer needs a name of their own.")
    if type(is_fair) is not bool:
        raise ValueError(f"Fair play is True or False, not {is_fair!r}.")
    _check_own_dice(level, has_own_dice, is_fair)
    seed, taken = fresh_seed() if seed is None else seed, _chosen(level, challenges)
    return Setup(names, seed, difficulty, hot_seat, taken, is_fair, has_own_dice)


def _check_own_dice(level: Level, has_own_dice: bool, is_fair: bool) -> None:
    if type(has_own_dice) is not bool:
        raise ValueError(f"Own dice and cards is True or False, not {has_own_dice!r}.")
    if has_own_dice and is_fair:
        raise ValueError(
            "Choose fair play or your own dice and cards, not both: "
            "a roll that is entered wrongly has to be undone."
        )
    if has_own_dice and level.is_puzzle:
        raise ValueError(f"{level.name} is a puzzle, whose rolls and draws are fixed.")


def _chosen(level: Level, asked: Sequence[str]) -> tuple[str, ...]:
    """Returns the challenges as the level spells them, each once. Raises ValueError."""
    is_list = isinstance(asked, list | tuple | set | frozenset)
    if not is_list or not all(isinstance(name, str) for name in asked):
        raise ValueError(f"The challenges must be a list of names, not {asked!r}.")
    if asked and not level.has_setup:
        template = "{level} is a {puzzle:position|puzzle}, and only a task takes challenges."
        raise ValueError(say(template, level=level.name, puzzle=level.is_puzzle))
    known = {slug(fold(name)): name for name in level.challenges}
    for name in asked:
        if slug(fold(name)) not in known:
            hint = _hint_for(level, name)
            end = "" if hint.endswith("?") else "."
            raise ValueError(f"{level.name} has no challenge {shown(name)}; {hint}{end}")
    return tuple(sorted({known[slug(fold(name))] for name in asked}, key=fold))


def _hint_for(level: Level, challenge: str) -> str:
    used, wanted = {pack.name for pack in level.packs}, slug(fold(challenge))
    for pack in usable():
        if pack.name not in used and wanted in (slug(fold(name)) for name in pack.challenges):
            return f"it is offered only in the tasks that use the pack {pack.name}"
    return suggest(challenge, level.challenges, "New game") if level.challenges else "it has none"
