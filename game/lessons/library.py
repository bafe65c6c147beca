"""The courses, and the loading of a lesson by name or from a file."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content import problems
from game.content.documents import parse_toml, shipped_toml
from game.content.errors import BadFile, fold, suggest
from game.content.files import read_text
from game.content.layers import lay, overlay
from game.content.level import Level
from game.content.library import pack_levels, read_layers
from game.content.limits import MOST_LEVEL_BYTES
from game.content.packs import Pack, installed_pack, pack_around, planet_pack, usable
from game.lessons.script import OWN_KEYS, Lesson, read_lesson
from game.manifest import manifests


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    order: int
    title: str
    about: str
    lessons: tuple[str, ...]


def shared_file(planet: str, name: str) -> dict[str, Any]:
    """One of the files in a planet's lessons/shared. One that it lacks is empty."""
    return shipped_toml(planet, "lessons", "shared", f"{name}.toml")


@cache
def courses() -> list[Course]:
    found = [c for planet in manifests() for c in shared_file(planet, "courses").get("course", ())]
    return sorted(msgspec.convert(found, list[Course]), key=lambda course: course.order)


def lesson_names() -> list[str]:
    """In the order in which they are best taken."""
    return [name for course in courses() for name in course.lessons]


def pack_courses() -> list[Course]:
    """One for each installed pack that has lessons, which go in the order of their names."""
    return [
        Course(0, pack.title, "From a pack.", tuple(f"{pack.name}/{n}" for n in pack.lessons))
        for pack in usable()
        if pack.lessons
    ]


def every_lesson() -> list[str]:
    return [*lesson_names(), *(name for course in pack_courses() for name in course.lessons)]


def names_pack_lesson(name: str) -> bool:
    """A level of the same name in that pack comes first, where a command takes either."""
    wanted = fold(name).replace("\\", "/")
    lessons = (lesson for course in pack_courses() for lesson in course.lessons)
    return wanted in map(fold, lessons) and wanted not in map(fold, pack_levels())


def load_lesson(lesson: str | Path) -> Lesson:
    """A built-in name, PACK/NAME, or a file. Raises BadFile."""
    path, name = Path(lesson), fold(str(lesson)).replace("\\", "/")
    if name in lesson_names():
        return _built_in(name)
    folder, _, inner = name.partition("/")
    if inner and not path.exists() and (pack := installed_pack(folder)):
        for known in pack.lessons:
            if fold(known) == inner:
                return lesson_in(pack, known)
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
    """Raises BadFile."""
    planet = lesson.pack.cards.planet if lesson.pack else fold(str(lesson.level.get("planet")))
    layers = lay(lesson.level, lesson.name, lesson.pack, _house_content(planet))
    return read_layers(layers, lesson.name, lesson.name)


def _house_content(planet: str) -> dict[str, Any]:
    """The numbers and cards that every lesson on a planet is laid over."""
    house = shared_file(planet, "house") if planet in manifests() else {}
    return overlay(shipped_toml("lessons.toml"), house)


def lesson_for(rule_id: str) -> str | None:
    """The main lesson for a rule, which is the one that lists it earliest."""
    lessons = [lesson for lesson in map(load_lesson, lesson_names()) if rule_id in lesson.rules]
    best = min(lessons, key=lambda lesson: lesson.rules.index(rule_id), default=None)
    return best.name if best else None


def place_of(name: str) -> str:
    """Where a lesson comes in its course, in words."""
    for course in (*courses(), *pack_courses()):
        if name in (names := course.lessons):
            return f"{course.title}, lesson {names.index(name) + 1} of {len(names)}"
    return "A lesson"


def lesson_after(name: str) -> str | None:
    """The built-in courses run on into each other. A pack's ends with its last lesson."""
    names = next((list(c.lessons) for c in pack_courses() if name in c.lessons), lesson_names())
    return names[names.index(name) + 1] if name in names[:-1] else None


def is_lesson_file(path: Path) -> bool:
    """Raises BadFile if it is a file, but not TOML."""
    keys = parse_toml(read_text(path, MOST_LEVEL_BYTES), str(path)) if path.is_file() else {}
    return any(fold(key) in OWN_KEYS for key in keys)
