"""What each {placeholder} in a phrase's spelling stands for."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from game.framework.phrases import Amount, Condition, Effect, Modifier, Nodes, Phrase
from game.framework.words import CUBES, DISCIPLINES, LOOSE, RESOURCES

PLACEHOLDER = re.compile(r"\{(\w+)\}")
MOST_COUNT = 99
NUMBERS, PLACE = ("n", "space"), "at"
FAMILIES: Mapping[str, type[Phrase]] = {
    **dict.fromkeys(("effect", "first", "second", "otherwise"), Effect),
    **dict.fromkeys(("condition", "left", "right"), Condition),
    "count": Amount,
    "nodes": Nodes,
    "modifier": Modifier,
}
"""The placeholders that stand for another phrase."""
_WORDS: Mapping[str, Collection[str]] = {
    "resource": RESOURCES,
    "loose": LOOSE,
    "discipline": DISCIPLINES,
    "cube": CUBES,
}


def words_for(kind: type[Phrase], name: str) -> Collection[str]:
    """Returns the words that can fill a placeholder, or none if it takes something else."""
    return kind.words.get(name) or _WORDS.get(name, ())
