"""Turns a phrase on a card, such as "a crewmate: gain 1 insight", into its effect."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from functools import cache
from typing import TypeVar

from game.content import problems
from game.content.errors import Invalid, fold
from game.content.section import a_number, a_place, a_text, one_of, shown
from game.framework.phrases import Effect, Phrase
from game.framework.words import DISCIPLINES, LOOSE, RESOURCES

P = TypeVar("P", bound=Phrase)
MOST_COUNT = 99
MOST_LENGTH = 300
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL = re.compile(r"\b(nodes|explorers|materials|spaces)\b")
_INNER = ("effect", "first", "second")
_WORDS: Mapping[str, Collection[str]] = {
    "resource": RESOURCES,
    "loose": LOOSE,
    "discipline": DISCIPLINES,
}


@cache
def _pattern(kind: type[Phrase]) -> re.Pattern[str]:
    parts = _PLACEHOLDER.split(fold(kind.phrase))
    for index, part in enumerate(parts):
        if index % 2 == 0:
            parts[index] = _PLURAL.sub(r"\1?", re.escape(part))
        elif words := kind.words.get(part) or _WORDS.get(part):
            # "1 material" is as good as "1 materials".
            spellings = (re.escape(fold(word)).replace("materials", "materials?") for word in words)
            parts[index] = f"(?P<{part}>{'|'.join(spellings)})"
        else:
            shape = {"n": r"\d{1,9}", "space": r"\d{1,9}", "at": r"-?\d{1,9}, ?-?\d{1,9}"}
            parts[index] = f"(?P<{part}>{shape.get(part, '.+?')})"
    return re.compile("".join(parts))


class Grammar:
    def __init__(
        self,
        vocabulary: Collection[type[Phrase]],
        names: Mapping[str, Collection[str]],
        spaces: int,
    ) -> None:
        self._names = names
        self._spaces = spaces
        # Plain phrases go first, since some of them hold an "and" or an "or".
        self._vocabulary = sorted(vocabulary, key=_is_compound)

    def reader(self, family: type[P]) -> Callable[[object], P]:
        def read(value: object) -> P:
            text = fold(a_text(value)).rstrip(".")
            if len(text) > MOST_LENGTH:
                raise Invalid(problems.PHRASE_TOO_LONG(most=MOST_LENGTH))
            return self._parse(text, family)

        return read

    def _parse(self, text: str, family: type[P]) -> P:
        kinds = [kind for kind in self._vocabulary if issubclass(kind, family)]
        first_error = None
        for kind in kinds:
            if match := _pattern(kind).fullmatch(text):
                try:
                    fields = {k: self._field(kind, k, v) for k, v in match.groupdict().items()}
                    return kind(**fields)
                except Invalid as invalid:
                    if _is_compound(kind):
                        raise
                    first_error = first_error or invalid
        if first_error:
            raise first_error
        close = _suggest(text, kinds)
        noun = "an effect" if family is Effect else f"a {family.__name__.lower()}"
        raise Invalid(problems.UNKNOWN_PHRASE(value=shown(text), family=noun, suggestion=close))

    def _field(self, kind: type[Phrase], name: str, text: str) -> object:
        if name in _INNER:
            return self._parse(text.rstrip(","), Effect)
        if name == "n":
            return a_number(1, MOST_COUNT)(int(text))
        if name == "space":
            return a_number(1, self._spaces)(int(text))
        if name == "at":
            return a_place([int(part) for part in text.split(",")])
        known = kind.words.get(name) or _WORDS.get(name) or self._names[name]
        return one_of(known)("materials" if text == "material" else text)


def _is_compound(kind: type[Phrase]) -> bool:
    return any(name in _INNER for name in kind.__struct_fields__)


def _suggest(text: str, kinds: Collection[type[Phrase]]) -> str:
    number = next(iter(re.findall(r"\d+", text)), "1")
    examples = []
    for kind in kinds:
        spellings = [kind.phrase.replace("{n}", number)]
        for name, words in {**_WORDS, **kind.words}.items():
            if f"{{{name}}}" in kind.phrase:
                spellings = [s.replace(f"{{{name}}}", word) for s in spellings for word in words]
        examples += spellings
    close = get_close_matches(text, examples, n=1)
    return f'did you mean "{close[0]}"?' if close else "docs/levels.md lists the phrases"
