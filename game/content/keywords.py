"""Reduces a rule to its keywords, so that two ways of saying it can be compared."""

from __future__ import annotations

import re
from functools import lru_cache

from game.content.errors import fold

SMALL = frozenset(
    re.findall(
        r"\w+",
        "a an the of to on in at is be it its you your their they that this and then has have with "
        "by from as s over card any",
    )
)
"""The words that say little by themselves."""
_WORD = re.compile(r"\d{1,9}|[^\W\d_]+")
_ENDING = re.compile(r"(?<=...)(?:ies|ing|ed|(?<!s)s|y)$")
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SAME = {
    r"rotat(?:e|es|ed|ing)": "turn",
    r"plac(?:e|es|ed|ing)": "put",
    r"collect(?:s|ed)?": "take",
    r"get|gets|receives?|acquires?": "gain",
    r"pays?": "spend",
    r"discards?": "remove",
    r"all(?: of)?|each": "every",
    r"(?:another|other) explorer": "crewmate",
    r"every (?:explorer|player)s?": "everyone",
    r"90(?: degrees)?": "quarter",
    r"180(?: degrees)?": "half",
    r"counter-?clockwise": "anticlockwise",
    r"direction": "way",
    r"(?:non-|not )(\w+ed)": r"un\1",
    r"unrevealed|face[- ]down": "facedown",
    r"not match(?:ing)?": "unmatched",
    r"(?:die|dice) result": "die roll",
    r"if (?:able|possible|you can)": "ifable",
    r"this turn": "thisturn",
    r"adjacent space": "space beside",
    r"ship": "scarab",
    r"onto|into": "to",
    **{word: str(number) for number, word in enumerate(_NUMBERS, 1)},
    r"(?:have|gather)(?= \d+ (?:data|materials?|power))": "stock",
}
"""What the printed game and its players say, and the word that cards here use for it."""
_SYNONYMS = [(re.compile(rf"\b(?:{pattern})\b"), word) for pattern, word in _SAME.items()]


@lru_cache(maxsize=8192)
def keywords(text: str) -> tuple[str, ...]:
    """Returns the stem of each word, in order. Synonyms have one stem."""
    text = fold(text)
    for pattern, word in _SYNONYMS:
        text = pattern.sub(word, text)
    return tuple(map(_stem, _WORD.findall(text)))


def _stem(word: str) -> str:
    if word in SMALL or len(word) <= 3:
        return word
    return re.sub(r"(?<=...)e$|(?<=(.))\1$", "", _ENDING.sub("", word))
