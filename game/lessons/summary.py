"""A lesson's one-page summary, as its file describes it."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from game.content import problems
from game.content.errors import Invalid, fold, suggest
from game.content.folders import art_folders
from game.content.section import Section, a_caption, shown
from game.engine.templates import icons_in, say

MOST_TOPICS, MOST_LINES, MOST_LETTERS = 12, 56, 4000
"""What one page holds in the smallest window."""
_LONGEST_HEADING, _LONGEST_LINE = 24, 200
_ICON = re.compile(r"\[([\w-]+)(?:=([^\]]+))?\]")


class SummaryTopic(NamedTuple):
    """A box on the summary."""

    heading: str
    icon: str
    lines: tuple[str, ...]


@cache
def drawings() -> list[str]:
    """Returns the name of each of our drawings, such as "icons/time"."""
    paths = (p.relative_to(folder) for folder in art_folders() for p in folder.rglob("*.svg"))
    return sorted(path.with_suffix("").as_posix() for path in paths)


def _icons() -> list[str]:
    return [name.removeprefix("icons/") for name in drawings() if name.startswith("icons/")]


def _a_line(value: object) -> str:
    """Reads a line, in which `[time]` or `[time=timeline]` is a word with an icon."""
    written = a_caption(_LONGEST_LINE)(value).replace("{", "{{").replace("}", "}}")
    line = say(_ICON.sub(lambda word: f"[{fold(word[1])}={word[2] or word[1]}]", written))
    for icon in icons_in(line).values():
        if icon not in _icons():
            raise Invalid(problems.UNKNOWN(value=shown(icon), suggestion=suggest(icon, _icons())))
    return line


def read_topics(about: Section) -> tuple[SummaryTopic, ...]:
    topics = tuple(
        SummaryTopic(
            each.need("heading", a_caption(_LONGEST_HEADING), '"Setup"') or "",
            each.choice("icon", _icons(), "book"),
            each.each("lines", _a_line),
        )
        for each in about.tables("topic")
    )
    lines = [line for topic in topics for line in topic.lines]
    for count, things, most in (
        (len(topics), "topics", MOST_TOPICS),
        (len(lines), "lines", MOST_LINES),
        (sum(map(len, lines)), "characters", MOST_LETTERS),
    ):
        if count > most:
            about.report("topic", problems.TOO_MANY(count=count, things=things, most=most))
    return topics
