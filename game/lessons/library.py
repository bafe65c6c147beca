"""The courses, and the loading of a lesson by name or from a file."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content import problems
from game.content.documents import parse_toml, shipped_toml, value_at
from game.content.errors import BadFile, fold, plain, suggest
from game.content.files import read_text
from game.content.layers import lay, overlay
from game.content.level import Level
from game.content.library import levels_in, read_layers
from game.content.own_levels import own_lessons, own_levels
from game.content.packs import Pack, installed_pack, pack_around, planet_pack, usable
from game.content.reading import read_whole
from game.lessons.script import Lesson, read_lesson
from game.manifest import manifests


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    order: int
    title: str
    about: str
    lessons: tuple[str, ...]


def shared_file(planet: str, name: str) -> dict[str, Any]:
    """Reads a file in a planet's lessons/shared folder. A missing file reads as empty."""
    return shipped_toml(planet, "lessons", "shared", f"{name}.toml")


@cache
def courses() -> list[Course]:
    found = [c for planet in manifests() for c in shared_file(planet, "courses").get("course", ())]
    return sorted(msgspec.convert(found, list[Course]), key=lambda course: course.order)


def course_lessons() -> list[str]:
    """Returns the names of the lessons in the built-in courses, in order."""
    return [name for course in courses() for name in course.lessons]


@cache
def tour_names() -> list[str]:
    found = filter(None, (shared_file(planet, "courses").get("tour") for planet in manifests()))
    return [tour["lesson"] for tour in sorted(found, key=lambda tour: tour["order"])]


def lesson_names() -> list[str]:
    """Returns the names of all the built-in lessons."""
    return [*course_lessons(), *tour_names()]


def _own_paths() -> dict[str, Path]:
    """Returns the user's lesson files by name. One whose name is taken is keyed by its path."""
    found: dict[str, Path] = {}
    for path in own_lessons():
        is_taken = fold(path.stem) in (*lesson_names(), *map(fold, found))
        found[str(path) if is_taken else plain(path.stem)] = path
    return found


def added_courses(packs: Iterable[Pack] | None = None) -> list[Course]:
    """Returns a course of the user's own lessons, and one for each pack that has lessons."""
    names = tuple(_own_paths())
    own = [Course(0, "Yours", "From your own folder.", names)] if names else []
    return own + [
        Course(0, pack.title, "From a pack.", tuple(f"{pack.name}/{n}" for n in pack.lessons))
        for pack in (usable() if packs is None else packs)
        if pack.lessons
    ]


def every_lesson(packs: Iterable[Pack] | None = None) -> list[str]:
    return [*lesson_names(), *(name for course in added_courses(packs) for name in course.lessons)]


def names_added_lesson(name: str) -> bool:
    """Whether `name` is a lesson of the user's or a pack's, and no level has that name too."""
    wanted = fold(name).replace("\\", "/")
    packs = usable([wanted.partition("/")[0]])
    lessons = (lesson for course in added_courses(packs) for lesson in course.lessons)
    levels = (*levels_in(packs), *(path.stem for path in own_levels()))
    return wanted in map(fold, lessons) and wanted not in map(fold, levels)


def load_lesson(lesson: str | Path) -> Lesson:
    """Loads a built-in lesson, PACK/NAME, a file, or a user's lesson by name. Raises BadFile."""
    path, name = Path(lesson), fold(str(lesson)).replace("\\", "/")
    if name in lesson_names():
        return _built_in(name)
    folder, _, inner = name.partition("/")
    if inner and not path.exists() and (pack := installed_pack(folder)):
        for known in pack.lessons:
            if fold(known) == inner:
                return lesson_in(pack, known)
    if not path.is_file() and (own := next((n for n in _own_paths() if fold(n) == name), None)):
        lesson, path = own, _own_paths()[own]
    if not path.suffix and not path.exists():
        close = suggest(name, every_lesson(), "`unsettled list`")
        raise BadFile(str(lesson), [problems.NO_SUCH_LESSON(suggestion=close)])
    document = parse_toml(read_text(path), str(path))
    return read_lesson(document, str(lesson), pack_around(path))


def _document(pack: Pack, name: str) -> dict[str, Any]:
    return parse_toml(pack.text(pack.lessons[name]), pack.shown(pack.lessons[name]))


def lesson_in(pack: Pack, name: str) -> Lesson:
    return read_lesson(_document(pack, name), f"{pack.name}/{name}", pack)


@cache
def _built_in(name: str) -> Lesson:
    pack = next(pack for pack in map(planet_pack, manifests()) if name in pack.lessons)
    return read_lesson(_document(pack, name), name)


def level_of(lesson: Lesson) -> Level:
    """Returns the level that a lesson is played on. Raises BadFile."""
    if lesson.recorded:
        return read_whole(lesson.level, lesson.name, lesson.name)
    planet = lesson.pack.cards.planet if lesson.pack else fold(str(lesson.level.get("planet")))
    house = _house_content(planet)
    layers = lay(lesson.level, lesson.name, lesson.pack, house)
    if (draws := _still_in_decks(house["draws"], layers.document)) != house["draws"]:
        layers = lay(lesson.level, lesson.name, lesson.pack, house | {"draws": draws})
    return read_layers(layers, lesson.name, lesson.name)


def _still_in_decks(draws: dict[str, list[str]], level: dict[str, Any]) -> dict[str, list[str]]:
    """Returns the scripted draws without any card that a pack or a lesson has taken out."""

    def is_kept(deck: str, card: str) -> bool:
        listed = value_at(level, "decks", deck)
        return not isinstance(listed, list) or fold(card) in (fold(str(each)) for each in listed)

    return {deck: [card for card in cards if is_kept(deck, card)] for deck, cards in draws.items()}


def _house_content(planet: str) -> dict[str, Any]:
    """Returns the numbers and cards that every lesson on a planet is laid over."""
    house = shared_file(planet, "house") if planet in manifests() else {}
    return overlay(shipped_toml("lessons.toml"), house)


def lesson_for(rule_id: str) -> str | None:
    """Returns the name of the lesson that has this rule earliest in its list of rules."""
    lessons = [lesson for lesson in map(load_lesson, course_lessons()) if rule_id in lesson.rules]
    best = min(lessons, key=lambda lesson: lesson.rules.index(rule_id), default=None)
    return best.name if best else None


def place_of(name: str) -> str:
    """Returns a lesson's place in its course, as in "Basics, lesson 2 of 5"."""
    for course in (*courses(), *added_courses()):
        if name in (names := course.lessons):
            return f"{course.title}, lesson {names.index(name) + 1} of {len(names)}"
    return "A lesson"


def lesson_after(name: str) -> str | None:
    """Returns the next lesson's name. Only built-in courses run on into the next course."""
    names = next((list(c.lessons) for c in added_courses() if name in c.lessons), course_lessons())
    return names[names.index(name) + 1] if name in names[:-1] else None
