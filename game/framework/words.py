"""The game's small closed sets of words, and the helpers that put them in sentences."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from game.engine.templates import as_heading, join, say

At = tuple[int, int]
"""A place on the table's grid: x grows right, y grows down."""

CUBES = ("awareness", "wonder", "energy")
DISCIPLINES = ("robotics", "chemistry", "engineering")
LOOSE = ("data", "materials")
RESOURCES = (*LOOSE, "power")
SIDES = ("north", "east", "south", "west")
EDGE_SYMBOLS = ("time", "insight", "impassable", "impenetrable")
Edges = tuple[tuple[str, ...], ...]
"""The symbols on the north, east, south and west edges of the unturned card."""
NO_EDGES: Edges = ((), (), (), ())
REST = "rest"
SCARAB = "The Scarab"
PLAIN = "Plain"
MOST_PIECES = 500
"""The most tokens, and the most triggers, that effects can bring into play."""
MOST_FOCUS = 3

TURNS = {1: "clockwise", -1: "anticlockwise", 2: "half"}
"""How an action spells a turn, by quarters clockwise."""
TURNED = {1: "a quarter clockwise", -1: "a quarter anticlockwise", 2: "a half"}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
WORDS = {
    **{"awareness": "awareness", "wonder": "wonder", "energy": "energy"},
    **{"robotics": "robotics", "chemistry": "chemistry", "engineering": "engineering"},
    **{"data": "data", "materials": "materials", "power": "power"},
    **{"north": "north", "east": "east", "south": "south", "west": "west"},
    **{"time": "time", "insight": "insight"},
    **{"impassable": "impassable", "impenetrable": "impenetrable"},
}
"""What the players read for each id above. Files and logs hold only the ids."""

_AMOUNTS = {
    "data": "{n} [data]",
    "materials": "{n:# [materials=material]|# [materials]}",
    "power": "{n} [power]",
}


@lru_cache(maxsize=1024)
def slug(name: str) -> str:
    """Returns a name as the one word by which actions and ids know it.

    A letter keeps its marks, since in many scripts they are its vowels.
    """
    text = name.casefold().replace("'", "")
    marks = "".join({c for c in text if unicodedata.category(c).startswith("M")})
    return "-".join(re.findall(rf"(?:[^\W_][{marks}]*)+" if marks else r"[^\W_]+", text))


@lru_cache(maxsize=1024)
def spot(at: At) -> str:
    return f"{at[0]},{at[1]}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@lru_cache(maxsize=512)
def amount(count: int, resource: str) -> str:
    """Returns a quantity of a resource, such as "1 material" or "2 data"."""
    return say(_AMOUNTS[resource], n=count)


def name_for(word_id: str) -> str:
    """Returns the word for an id as it stands alone, on a button or over a count."""
    return as_heading(WORDS[word_id])


def node_name(card: str) -> str:
    return "the Scarab" if card == SCARAB else card


def listing(words: Sequence[str], joiner: Literal["and", "or"] = "and") -> str:
    if len(words) < 2:
        return join(words)
    template = "{others} and {last}" if joiner == "and" else "{others} or {last}"
    return say(template, others=join(words[:-1], ", "), last=words[-1])
