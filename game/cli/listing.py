"""`list`: what there is to play and to learn."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Callable

from game.cli.failures import complain
from game.content.errors import BadFile, fold, plain
from game.content.level import Level
from game.content.library import (
    built_in_levels,
    built_in_puzzles,
    in_pack,
    levels_in,
    load_level,
    read_source,
)
from game.content.packs import Pack, installed_packs
from game.framework.cards import titled
from game.framework.phrase_trees import mentions
from game.lessons.library import every_lesson, lesson_in, load_lesson
from game.lessons.script import Lesson
from game.manifest import manifests


def run(arguments: Namespace) -> int:
    found = installed_packs()
    packs = {name: pack for name, pack in found.items() if isinstance(pack, Pack)}
    levels, lessons = built_in_levels() + levels_in(packs.values()), every_lesson(packs.values())
    puzzles = built_in_puzzles()
    complain(*(bad for bad in found.values() if isinstance(bad, BadFile)))
    if arguments.json:
        names = {"levels": levels, "puzzles": puzzles, "lessons": lessons, "packs": list(packs)}
        offered = {planet: list(first.challenges) for planet, first in _first_tasks().items()}
        for pack in (pack for pack in packs.values() if pack.challenges):
            known = offered.setdefault(pack.cards.planet, [])
            known += [name for name in pack.challenges if fold(name) not in map(fold, known)]
        print(json.dumps({**names, "challenges": offered}))
        return 0

    # The packs are open already, so what is in them is not looked for again by its name.
    def level(name: str) -> Level:
        folder, _, inner = name.partition("/")
        return read_source(in_pack(packs[folder], inner)) if folder in packs else load_level(name)

    def lesson(name: str) -> Lesson:
        folder, _, inner = name.partition("/")
        is_a_packs = folder in packs and inner in packs[folder].lessons
        return lesson_in(packs[folder], inner) if is_a_packs else load_lesson(name)

    _print(levels, level)
    for planet, first in _first_tasks().items():
        if first.challenges:
            print(f"\nChallenges on {manifests()[planet].title}, for `--challenge`:")
            _print_challenges(first)
    print("\nPuzzles:")
    _print(puzzles, load_level)
    print("\nLessons, for `unsettled learn`:")
    _print(lessons, lesson)
    if packs:
        print("\nPacks:")
        _print(list(packs), packs.__getitem__)
    for name, pack in packs.items():
        if added := pack.challenges:
            print(f"\nChallenges in the tasks that use {name}: {', '.join(added)}")
    return 0


def _first_tasks() -> dict[str, Level]:
    """Returns each planet's first task, which offers the planet's own challenges."""
    firsts = {name.partition("/")[0]: name for name in reversed(built_in_levels())}
    return {planet: load_level(firsts[planet]) for planet in reversed(firsts)}


def _print_challenges(level: Level) -> None:
    width, triggers = max(map(len, level.challenges)), level.box.triggers
    for name, card in level.challenges.items():
        added = (titled(triggers[each]) for each in triggers if mentions(card.setup, each))
        print(f"{name:{width}}  {card.score:+3}% ", card.text(), *added)


def _print(names: list[str], load: Callable[[str], Level | Lesson | Pack]) -> None:
    width = max(map(len, names), default=0)
    for name in names:
        try:
            title = plain(load(name).title)
        except BadFile:
            title = "(it has problems, which `unsettled check` lists)"
        print(f"{name:{width}}  {title}")
