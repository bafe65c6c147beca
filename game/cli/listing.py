"""`list`: what there is to play and to learn."""

from __future__ import annotations

import json
from argparse import Namespace

from game.content.library import built_in_levels, load_level
from game.lessons.library import lesson_names, load_lesson


def run(arguments: Namespace) -> int:
    levels, lessons = built_in_levels(), lesson_names()
    if arguments.json:
        print(json.dumps({"levels": levels, "lessons": lessons}))
        return 0
    width = max(map(len, levels))
    for name in levels:
        print(f"{name:{width}}  {load_level(name).title}")
    print("\nLessons, for `unsettled learn`:")
    width = max(map(len, lessons), default=0)
    for name in lessons:
        print(f"{name:{width}}  {load_lesson(name).title}")
    return 0
