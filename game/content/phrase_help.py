"""What to suggest for a phrase that means nothing."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from game.content.errors import fold
from game.framework.phrases import Phrase
from game.framework.words import CUBES, DISCIPLINES, LOOSE, RESOURCES

WORDS: Mapping[str, Collection[str]] = {
    "resource": RESOURCES,
    "loose": LOOSE,
    "discipline": DISCIPLINES,
    "cube": CUBES,
}
_SMALL_WORDS = frozenset(("a", "an", "the", "1", "your", "of", "to"))


def suggest_phrase(text: str, kinds: Iterable[type[Phrase]], names: Iterable[str]) -> str:
    """Suggests a phrase only for a slip of spelling, since a near one can mean the opposite."""
    number = next(iter(re.findall(r"\d+", text)), "1")
    examples = list(names)
    for kind in kinds:
        spellings = [kind.phrase.replace("{n}", number)]
        for name, words in {**WORDS, **kind.words}.items():
            if f"{{{name}}}" in kind.phrase:
                spellings = [s.replace(f"{{{name}}}", word) for s in spellings for word in words]
        examples += spellings
    by_fold = {fold(example): example for example in examples}
    for close in get_close_matches(text, by_fold, n=5):
        if _all_near(text, close) and _all_near(close, text):
            return f'did you mean "{by_fold[close]}"?'
    return "docs/levels.md lists the phrases"


def _all_near(one: str, other: str) -> bool:
    words = (word for word in one.split() if word not in _SMALL_WORDS)
    return all(get_close_matches(word, other.split(), n=1, cutoff=0.65) for word in words)
