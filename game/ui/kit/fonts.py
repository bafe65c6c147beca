"""Sets a line of text in whichever of our fonts has each letter, and in the order it is read."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Surface

from game.content.folders import shipped
from game.ui.kit.palette import Colour

_WIDER, _WIDEST = "Inter-Regular", "NotoSansCJK-Regular"
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "THAI": "Thai", "DEVANAGARI": "Deva"}
"""The scripts with their own font and shaping, by the first word of a letter's Unicode name."""
_RIGHT_TO_LEFT = ("ARABIC", "HEBREW")
_RTL = "[\u0590-\u06ff\u0750-\u077f\ufb1d-\ufdff\ufe70-\ufefc]"
_RTL_WORDS = re.compile(f"{_RTL}+(?: +{_RTL}+)*")
_LEFT_TO_RIGHT_MARK = "\u200e"


def _path(family: str) -> Path:
    return next((shipped("assets") / "fonts").glob(f"{family}.*"))


@lru_cache(maxsize=30)
def _font(family: str, pixels: int) -> pygame.Font:
    """Loads a font by its family's name, or by a key of `_SCRIPTS`."""
    pygame.font.init()
    if family not in _SCRIPTS:
        return pygame.Font(_path(family), pixels)
    font = pygame.Font(_path(f"NotoSans{family.title()}-Regular"), pixels)
    font.set_script(_SCRIPTS[family])
    font.set_direction(pygame.DIRECTION_RTL if family in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return font


@cache
def _outlines(family: str) -> pygame.freetype.Font:
    # Unlike pygame.font, this can tell that a letter is missing.
    import pygame.freetype

    pygame.freetype.init()
    return pygame.freetype.Font(_path(family), 12)


@lru_cache(maxsize=4096)
def _family_of(letter: str, usual: str) -> str:
    if letter.isascii():
        return usual
    if (script := unicodedata.name(letter, "").partition(" ")[0]) in _SCRIPTS:
        return script
    having = (name for name in (usual, _WIDER, _WIDEST) if _outlines(name).get_metrics(letter)[0])
    return next(having, usual)


def reads_leftward(text: str) -> bool:
    """Whether all the text's letters run right to left, and not only a name within it."""
    return bool(_RTL_WORDS.search(text)) and "L" not in map(unicodedata.bidirectional, text)


def runs(text: str, usual: str) -> list[tuple[str, str]]:
    """Splits text into (font, letters) runs from left to right. Each run is in typing order."""
    if text.isascii():
        return [(usual, text)]
    if _RTL_WORDS.search(text):
        from bidi import get_display  # type: ignore[import-untyped]

        if reads_leftward(text):
            text = get_display(text, base_dir="R")
        else:
            # Otherwise a number after a name would be drawn before it.
            marked = _RTL_WORDS.sub(rf"\g<0>{_LEFT_TO_RIGHT_MARK}", text)
            text = get_display(marked, base_dir="L").replace(_LEFT_TO_RIGHT_MARK, "")
    found = groupby(text, lambda letter: _family_of(letter, usual))
    return [(name, "".join(run)[:: -1 if name in _RIGHT_TO_LEFT else 1]) for name, run in found]


def width(text: str, usual: str, pixels: int) -> int:
    return sum(_font(name, pixels).size(run)[0] for name, run in runs(text, usual))


def render(text: str, usual: str, pixels: int, colour: Colour) -> Surface:
    """Draws a line of text. Its middle is where the usual font's is, whatever fonts it uses."""
    own = _font(usual, pixels)
    parts = [(_font(name, pixels), run) for name, run in runs(text, usual)]
    parts = [(font, run) for font, run in parts if font.size(run)[0]] or [(own, " ")]
    if len(parts) == 1 and parts[0][0] is own:
        return own.render(parts[0][1], True, colour)
    images = [(font.render(run, True, colour), font.get_ascent()) for font, run in parts]
    line = Surface(
        (sum(i.width for i, _ in images), own.get_height() + 2 * pixels), pygame.SRCALPHA
    )
    x = 0
    for image, ascent in images:
        line.blit(image, (x, pixels + own.get_ascent() - ascent))
        x += image.width
    return line
