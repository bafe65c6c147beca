"""The error for a file that cannot be used."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.content.problems import Problem

_SHORT_LIST = 8
# What word processors and web pages put in place of a plain character, or of none.
_LOOKALIKES = str.maketrans(
    "\u2018\u2019\u2010\u2011\u2013\u2212", "''----", "\u00ad\u200b\u2060\ufeff"
)


class BadFile(Exception):
    """A level or a save that cannot be used. Each of `problems` names its key and the remedy."""

    def __init__(self, file: str, problems: Sequence[Problem | str]) -> None:
        super().__init__(file, problems)
        self.file = file
        self.problems = [plain(str(problem)) for problem in problems]
        self.found = [problem for problem in problems if isinstance(problem, Problem)]
        """The problems before they are worded. This attribute is internal."""

    def __str__(self) -> str:
        return "\n".join(f"{plain(self.file)}: {problem}" for problem in self.problems)


class NewerFormat(BadFile):
    """A file that is probably sound, but was written by a later version of the game."""


class Invalid(Exception):
    """A value that cannot be used. Whoever catches it adds the key or the file."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def plain(text: str) -> str:
    """Escapes control characters, so that the text is one line and safe for a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Returns a name or keyword in one form, whatever its case, spaces and accents' encoding."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES))
    return " ".join(text.casefold().split())


def suggest(wrong: str, known: Iterable[str], listed_in: str = "docs/levels.md") -> str:
    """Returns what to write in place of a word that isn't known."""
    # `import game` needs this module, and should not wait for these.
    from difflib import get_close_matches

    from game.framework.words import listing

    by_fold = {fold(name): name for name in known}
    if close := get_close_matches(fold(wrong), by_fold, n=1, cutoff=0.7):
        return f'did you mean "{by_fold[close[0]]}"?'
    if not by_fold:
        return "remove it, since none is defined"
    names = [f'"{name}"' for name in by_fold.values()]
    more = f", or another that {listed_in} lists" if names[_SHORT_LIST:] else ""
    return f"use {', '.join(names[:_SHORT_LIST]) if more else listing(names, 'or')}{more}"
