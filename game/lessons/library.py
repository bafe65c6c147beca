"""The built-in courses, and the loading of a lesson by name or from a file."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content.documents import parse_toml
from game.content.errors import BadFile, cure, fold
from game.content.files import read_text
from game.content.folders import shipped
from game.content.library import overlay
from game.lessons.script import Lesson, read_lesson


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    lessons: tuple[str, ...]


@cache
def shared_file(name: str) -> dict[str, Any]:
    """One of the files in levels/lessons/shared."""
    path = shipped("levels") / "lessons" / "shared" / f"{name}.toml"
    return parse_toml(read_text(path), str(path))


def courses() -> list[Course]:
    return msgspec.convert(shared_file("courses")["course"], list[Course])


def lesson_names() -> list[str]:
    """In the order in which they are best taken."""
    return [name for course in courses() for name in course.lessons]


def load_lesson(lesson: str | Path) -> Lesson:
    """A built-in name, or a file. Raises BadFile."""
    if (name := fold(str(lesson))) in lesson_names():
        return _built_in(name)
    path = Path(lesson)
    if not path.suffix and not path.exists():
        advice = cure(name, lesson_names()).replace("docs/levels.md", "`unsettled list`")
        raise BadFile(str(lesson), [f"there is no such lesson; {advice}"])
    return _read(path, str(lesson))


@cache
def _built_in(name: str) -> Lesson:
    return _read(shipped("levels") / "lessons" / f"{name}.toml", name)


def _read(path: Path, name: str) -> Lesson:
    lesson = read_lesson(parse_toml(read_text(path), str(path)), name)
    house = shared_file("house")
    planet = house.get(fold(str(lesson.level.get("planet"))), {})
    return replace(lesson, level=overlay(overlay(house["everywhere"], planet), lesson.level))


def lesson_for(rule_id: str) -> str | None:
    """The lesson that dwells on this rule most: the one that lists it earliest."""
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
