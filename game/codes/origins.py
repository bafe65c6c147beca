"""Tells where a level comes from, and finds or makes the same level on another computer."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from game.codes.code import LETTERS, MOST_LETTERS, Code, LevelOrigin
from game.codes.fingerprint import fingerprint
from game.codes.spelling import CodeError
from game.content.errors import BadFile, plain
from game.content.level import GRADES, Level
from game.content.library import built_in_levels, built_in_puzzles, load_level, pack_levels
from game.content.own_levels import own_levels
from game.manifest import manifests
from game.puzzles import library as puzzles
from game.puzzles.library import Recipe
from game.tasks import library as tasks

Report = Callable[[str], None]
_OTHER_CARDS = (
    "That code is from another version of the game, whose level or cards differ from this one's."
)
_NO_FILE = (
    "This game's level is not in this version of the game or among your files as they are now, "
    "so a code would give a different game. Send a save instead."
)
_MISSING = {
    "own": "That code is for a level that you do not have{named}. "
    "Ask for its file, and drop that on this window.",
    "pack": "That code needs a pack that you do not have{named}. "
    "Ask for it, and drop it on this window.",
}
_CHANGED = {
    "own": 'That code is for a level like your "{name}", but the two differ. '
    "You both need the same file, and the same version of the game.",
    "pack": 'That code is for a pack like your "{name}", but the two differ. '
    "You both need the same pack, and the same version of the game.",
}


def origin_of(level: Level) -> LevelOrigin:
    """Raises CodeError if nothing that can be shared would give this level again."""
    if made := tasks.recipe_of(level):
        return LevelOrigin("made task", (list(manifests()).index(made.planet), *made[1:]))
    source = level.source
    if not (source and (source.path or source.pack)) or level.name in _built_in():
        if recipe := _puzzle_recipe(level):
            return LevelOrigin("made puzzle", (list(manifests()).index(recipe.planet), *recipe[1:]))
        source = _as_it_is_now(level).source
    assert source is not None
    if source.name in _built_in():
        return LevelOrigin("built in", (_built_in().index(source.name),))
    if source.pack:
        return LevelOrigin("pack", initials=_initials(source.pack.name))
    return LevelOrigin("own", initials=_initials(source.name))


def as_made(level: Level) -> Level:
    """Returns a kept task that is unchanged as the made task itself, so that it counts as that."""
    recipe = tasks.recipe_of(level)
    return (recipe and tasks.rebuilt(recipe)) or level


def _as_it_is_now(level: Level) -> Level:
    """Returns the level that has this one's name, if it plays the same. A save's may not."""
    with suppress(BadFile):
        if fingerprint(found := load_level(level.name)) == fingerprint(level):
            return found
    raise CodeError(_NO_FILE)


def _puzzle_recipe(level: Level) -> Recipe | None:
    named = re.fullmatch(r"(\w+)-(\d)-(\d{1,19})", level.name, re.ASCII)
    recipe = Recipe(named[1], int(named[2]), int(named[3])) if named and level.is_puzzle else None
    return recipe if recipe and _can_be_made(recipe) else None


def _can_be_made(recipe: Recipe) -> bool:
    return recipe.planet in puzzles.planets() and recipe.grade in GRADES


def _built_in() -> list[str]:
    return [*built_in_levels(), *built_in_puzzles()]


def _initials(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).lower()
    return "".join(letter for letter in letters if letter in LETTERS)[:MOST_LETTERS]


def level_for(code: Code, report: Report, make_puzzle: Callable[[Recipe], Level]) -> Level:
    """Returns the very level that a code was made from. Raises CodeError."""
    if code.origin.kind in _MISSING:
        return _among_files(code, report)
    level = _remade(code.origin, make_puzzle)
    if level is None or not code.fits(fingerprint(level)):
        raise CodeError(_OTHER_CARDS)
    return level


def _remade(origin: LevelOrigin, make_puzzle: Callable[[Recipe], Level]) -> Level | None:
    place, *numbers = origin.numbers
    names = _built_in() if origin.kind == "built in" else list(manifests())
    if place >= len(names):
        return None
    if origin.kind == "built in":
        return load_level(names[place])
    if origin.kind == "made puzzle":
        recipe = Recipe(names[place], *numbers)
        return make_puzzle(recipe) if _can_be_made(recipe) else None
    return tasks.rebuilt(tasks.TaskRecipe(names[place], *numbers))


def _among_files(code: Code, report: Report) -> Level:
    """Tries the files whose names begin as the code says, and then any that were renamed."""
    kind, initials = code.origin.kind, code.origin.initials
    files = sorted(_files(), key=lambda file: _initials(file[0]) != initials)
    for count, (_, source) in enumerate(files, 1):
        report(f"Looking through your levels: {count} of {len(files)}")
        with suppress(BadFile):
            if code.fits(fingerprint(level := load_level(source))):
                return level
    namesakes = (name for name, source in files if isinstance(source, str) == (kind == "pack"))
    if initials and (name := next((n for n in namesakes if _initials(n) == initials), None)):
        raise CodeError(_CHANGED[kind].format(name=plain(name)))
    named = f', whose name begins "{initials}"' if initials else ""
    raise CodeError(_MISSING[kind].format(named=named))


def _files() -> Iterator[tuple[str, str | Path]]:
    """Yields each of the player's own levels and their packs', with its file's or pack's name."""
    yield from ((path.stem, path) for path in own_levels())
    yield from ((name.partition("/")[0], name) for name in pack_levels())
