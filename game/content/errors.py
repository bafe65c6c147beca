"""The error for a file that cannot be used."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

from game.framework.words import listing

_SHORT_LIST = 8


class BadFile(Exception):
    """A level or a save that cannot be used. Each problem names its key and its cure."""

    def __init__(self, file: str, problems: list[str]) -> None:
        super().__init__(file, problems)
        self.file = file
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(f"{self.file}: {problem}" for problem in self.problems)


def fold(text: str) -> str:
    """A name or keyword with its letter case and stray spaces taken out."""
    return " ".join(text.casefold().replace("’", "'").split())


def cure(wrong: str, known: Iterable[str]) -> str:
    """What to write in place of a word that isn't known."""
    by_fold = {fold(name): name for name in known}
    if close := get_close_matches(fold(wrong), by_fold, n=1, cutoff=0.7):
        return f'did you mean "{by_fold[close[0]]}"?'
    if not by_fold:
        return "remove it, since none is defined"
    names = [f'"{name}"' for name in by_fold.values()]
    more = ", or another that docs/levels.md lists" if names[_SHORT_LIST:] else ""
    return f"use {', '.join(names[:_SHORT_LIST]) if more else listing(names, 'or')}{more}"
