"""Writes a number as groups of symbols with a checksum, and finds one again in pasted text.

Every version must keep this spelling, since it is how a typo is told from another version's code.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

SYMBOLS = "0123456789ACDEFGHJKMNPQRTVWXY"
GROUP = 4
SHORTEST, LONGEST = 3 * GROUP, 20 * GROUP
MOST_PASTED = 2000
_LOOK_ALIKES = str.maketrans("OILZSBU", "011258V")
_MODULUS = 707_279
"""The largest prime that fits the last group. It catches any one wrong symbol, and any swap."""
_WORD = re.compile(r"[A-Z0-9]+")
_LIKE_A_CODE = re.compile(r"(?:[A-Z0-9]{2,6}-){2,}[A-Z0-9]+|(?=[A-Z]*\d)[A-Z0-9]{12,}")
_IN_GROUPS = re.compile(r"\b(?:[A-Z0-9]{4}-){2,}[A-Z0-9]{4}\b")


class CodeError(Exception):
    """A code cannot be read, opened or given. The message says why, in words for the player."""


def spell(number: int, length: int) -> str:
    """Returns a number as `length` symbols and then its checksum, in groups."""
    symbols = _symbols(number, length)
    return grouped(symbols + _checksum(symbols))


def grouped(symbols: str) -> str:
    return "-".join(symbols[start : start + GROUP] for start in range(0, len(symbols), GROUP))


def find(text: str) -> tuple[int, int]:
    """Returns the number and the length of the first code in a text. Raises CodeError."""
    if len(text) > MOST_PASTED:
        raise CodeError("That text is too long to look through. Copy just the code.")
    for run in _runs(text):
        if _checksum(symbols := run[:-GROUP]) == run[-GROUP:]:
            return _number(symbols), len(symbols)
    if not (guess := likeliest(text)):
        raise CodeError("There is no code in that text. A code is a few groups of four characters.")
    if len(guess.replace("-", "")) % GROUP:
        raise CodeError("That code has a character missing, or one too many. Each group has four.")
    raise CodeError("That code has a typo, or a group is missing. Check it against the original.")


def likeliest(text: str) -> str:
    """Returns the part of a text that looks most like a code, sound or not, or else ""."""
    plain = re.sub(r"[\s\u2010-\u2015\u2212]+(?=[A-Z0-9]{3,5}\b)", "-", _capitals(text))
    shaped = _LIKE_A_CODE.findall(_capitals(text)) or _LIKE_A_CODE.findall(plain)
    with_digits = [each for each in shaped if sum(map(str.isdigit, each)) > 1]
    # Some codes have few digits or none, and then only their dashes tell them from words.
    likely = with_digits or _IN_GROUPS.findall(_capitals(text))
    return str(max(likely, key=len, default=""))[: 2 * LONGEST]


def _capitals(text: str) -> str:
    return unicodedata.normalize("NFKC", text[:MOST_PASTED]).upper()


def _runs(text: str) -> Iterator[str]:
    """Yields each run of neighbouring words that is as long as some code, as bare symbols."""
    words = [word.translate(_LOOK_ALIKES) for word in _WORD.findall(_capitals(text))]
    for start in range(len(words)):
        run = ""
        for word in words[start : start + LONGEST]:
            if len(run := run + word) > LONGEST:
                break
            if len(run) >= SHORTEST and not len(run) % GROUP:
                yield run


def _checksum(symbols: str) -> str:
    return _symbols((_number(symbols) * len(SYMBOLS) ** GROUP + len(symbols)) % _MODULUS, GROUP)


def _symbols(number: int, length: int) -> str:
    base = len(SYMBOLS)
    return "".join(SYMBOLS[number // base**place % base] for place in reversed(range(length)))


def _number(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * len(SYMBOLS) + SYMBOLS.index(symbol)
    return number
