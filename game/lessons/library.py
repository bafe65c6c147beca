"""The built-in courses, and the loading of a lesson by name or from a file."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content import problems
from game.content.documents import parse_toml, shipped_toml
from game.content.errors import BadFile, fold, suggest
from game.content.files import read_text
from game.content.library import overlay
from game.content.limits import MOST_LEVEL_BYTES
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


def load_lesson(lesson: str | Path) -> Lesson:
    """A built-in name, or a file. Raises BadFile."""
    if (name := fold(str(lesson))) in lesson_names():
        return _built_in(name)
    path = Path(lesson)
    if not path.suffix and not path.exists():
        close = suggest(name, lesson_names(), "`unsettled list`")
        raise BadFile(str(lesson), [problems.NO_SUCH_LESSON(suggestion=close)])
    return _read(parse_toml(read_text(path), str(path)), str(lesson))


@cache
def _built_in(name: str) -> Lesson:
    documents = (shipped_toml(planet, "lessons", f"{name}.toml") for planet in manifests())
    return _read(next(filter(None, documents)), name)


def _read(document: dict[str, Any], name: str) -> Lesson:
    lesson = read_lesson(document, name)
    base = house_content(fold(str(lesson.level.get("planet"))))
    return replace(lesson, level=overlay(base, lesson.level))


def house_content(planet: str) -> dict[str, Any]:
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
    for course in courses():
        if name in (names := course.lessons):
            return f"{course.title}, lesson {names.index(name) + 1} of {len(names)}"
    return "A lesson"


def lesson_after(name: str) -> str | None:
    names = lesson_names()
    return names[names.index(name) + 1] if name in names[:-1] else None


def is_lesson_file(path: Path) -> bool:
    """Raises BadFile if it is a file, but not TOML."""
    keys = parse_toml(read_text(path, MOST_LEVEL_BYTES), str(path)) if path.is_file() else {}
    return any(fold(key) in OWN_KEYS for key in keys)
