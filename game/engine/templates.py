"""Fills in templates. A template declares every form of its words, and code only picks among them.

    {card}                  a fact
    {effect!c}              a fact that begins a sentence, and so takes a capital
    {n:# node|# nodes}      the forms for 1, for 2 and so on; the last serves any other number
    {they:your|their}       the forms for false and for true
    {who:gain|gains}        a verb, after its `Subject`
    [focus], [time=turn]    a word with an icon: the one of its own name, or the one named

Facts are never read as templates, so a user's words can name no form and no icon.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple

_ICON = re.compile(r"\[(?:([\w-]+)=)?([^\]]+)\]")
_FORMATTER = Formatter()


class IconText(str):
    """Words with icons. Any use of them as a plain string leaves the icons out."""

    icons: Mapping[int, str]
    """The name of each icon, by the index of the word that it stands before."""


class Subject(NamedTuple):
    words: str = ""
    """Empty in an instruction, and for a verb that shares the subject of the one before."""
    is_singular: bool = False


def icons_in(words: str) -> Mapping[int, str]:
    return words.icons if isinstance(words, IconText) else {}


def _with_icons(words: str, icons: Mapping[int, str]) -> str:
    if not icons:
        return words
    text = IconText(words)
    text.icons = icons
    return text


def join(parts: Iterable[str], gap: str = " ") -> str:
    """Joins the parts that are not empty, and keeps their icons."""
    words = ""
    icons: dict[int, str] = {}
    for part in filter(None, parts):
        words += gap if words else ""
        if isinstance(part, IconText):
            icons |= {len(words) + index: icon for index, icon in part.icons.items()}
        words += part
    return _with_icons(words, icons)


def after_icon(icon: str, words: str) -> str:
    return _with_icons(words, {**icons_in(words), 0: icon})


def part_of(words: str, start: int, end: int | None = None) -> str:
    """Returns a slice of the words, with its icons."""
    part = words[start:end]
    icons = {index - start: icon for index, icon in icons_in(words).items()}
    return _with_icons(part, {at: icon for at, icon in icons.items() if 0 <= at < len(part)})


def lines_of(words: str) -> Iterator[str]:
    """Yields each line of the words, with its icons."""
    start = 0
    for line in words.split("\n"):
        yield part_of(words, start, start + len(line))
        start += len(line) + 1


def say(template: str, /, **facts: Any) -> str:
    parts = []
    for literal, name, spec, conversion in _parsed(template):
        parts.append(literal)
        if name is not None:
            words = _fact(_FORMATTER.get_field(name, (), facts)[0], spec, facts)
            parts.append(as_heading(words) if conversion == "c" else words)
    return join(parts, "")


@lru_cache(maxsize=2048)
def _parsed(template: str) -> list[tuple[str, str | None, str, str | None]]:
    """Splits a template into its fixed words, with their icons, and the field after each."""
    found = []
    for literal, name, spec, conversion in _FORMATTER.parse(template):
        pieces = _ICON.split(literal)
        parts = pieces[:1]
        for icon, word, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            parts += (_with_icons(word, {0: icon or word}), after)
        found.append((join(parts, ""), name, spec or "", conversion))
    return found


def _fact(value: Any, spec: str, facts: Mapping[str, Any]) -> str:
    if "|" not in spec:
        return value if isinstance(value, str) else format(value, spec)
    forms = spec.split("|")
    if isinstance(value, Subject):
        return join((value.words, say(forms[value.is_singular], **facts)))
    index = value if isinstance(value, bool) else value - 1 if 0 < value < len(forms) else -1
    return say(forms[index].replace("#", str(value)), **facts)


def as_heading(words: str) -> str:
    """Returns words that stand alone or begin a sentence, and so take a capital."""
    return _with_icons(words[:1].upper() + words[1:], icons_in(words))


def sentence(clause: str) -> str:
    return say("{clause!c}.", clause=clause)
