"""`check`: reports the problems and warnings in levels, lessons, packs and saves."""

from __future__ import annotations

import glob
import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from game.checking.levels import level_warnings
from game.checking.packs import pack_findings, problems_in, warnings_in
from game.checking.strays import empty_rings
from game.cli.failures import FAILED, complain
from game.content.cards import CREW_SIZES
from game.content.errors import BadFile, fold, plain
from game.content.files import read_text
from game.content.own_levels import is_lesson_file, own_levels
from game.content.packs import Pack, find_pack, installed_paths, is_pack
from game.content.problems import Problem
from game.lessons.library import lesson_in, load_lesson, names_added_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage.saves import decode, is_save, open_game


def run(arguments: Namespace) -> int:
    code = 0
    for file in [match for each in arguments.files for match in _expanded(each)]:
        try:
            warnings = _check_file(file)
        except BadFile as error:
            complain(error)
            code = FAILED
            continue
        complain(*(plain(f"{file}: warning: {warning}") for warning in warnings))
        if warnings and arguments.strict:
            code = FAILED
        else:
            print(f"{plain(file)}: ok")
    return code


def _is_pattern(name: str) -> bool:
    return ("*" in name or "?" in name) and not os.path.lexists(name)


def _expanded(name: str) -> list[str]:
    """Expands * and ?, which Windows' shells leave alone. Brackets stay literal, as on Windows."""
    matches = glob.glob(name.replace("[", "[[]")) if _is_pattern(name) else []  # noqa: PTH207
    return sorted(matches) or [name]


def _names_pack(file: str) -> bool:
    """Whether the argument names a pack. A level of the user's with the same name comes first."""
    is_level = any(fold(path.stem) == fold(file) for path in own_levels())
    return is_pack(Path(file)) or (bool(installed_paths(file)) and not is_level)


def _check_file(file: str) -> list[Problem]:
    """Returns a file's warnings, or raises BadFile. It sets up games, where some problems show."""
    if _is_pattern(file):
        raise BadFile(file, ["matches no file"])
    if _names_pack(file):
        return check_pack(find_pack(file), file)
    if is_save(file):
        game = decode(read_text(Path(file)), str(Path(file)))
        complain(*(f"{plain(file)}: {notice}" for notice in game.notices))
        return []
    if is_lesson_file(Path(file)) or names_added_lesson(file):
        walk = Walkthrough(load_lesson(file))
        # A recorded lesson holds every card of its game, whether or not any is used.
        found = [] if walk.lesson.recorded else level_warnings([walk.controller])
        return [*found, *_rings(walk)]
    return level_warnings([open_game(file, players, seed=0) for players in CREW_SIZES])


def check_pack(pack: Pack, shown: str) -> list[Problem]:
    """Returns a pack's warnings, or raises BadFile if it has problems."""
    checked = list(pack_findings(pack))
    if problems := problems_in(checked):
        raise BadFile(shown, problems)
    warnings = warnings_in(checked)
    for name, file in pack.lessons.items():
        walk = Walkthrough(lesson_in(pack, name))
        warnings += [each._replace(file=file) for each in _rings(walk)]
    return warnings


def _rings(walk: Walkthrough) -> Iterator[Problem]:
    # This import brings in pygame, which a level's check should not wait for.
    from game.ui.features.lesson.opening import ids_by_step

    return empty_rings(walk.lesson, ids_by_step(walk))
