"""Type styles, and the breaking of text into lines, with icons inline where asked."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import east_asian_width

from pygame import SRCALPHA, Surface

from game.engine.templates import icons_in, lines_of
from game.ui.kit import fonts, shapes, svg
from game.ui.kit.palette import NIGHT, Colour


class Style(NamedTuple):
    family: str
    size: int
    icons: bool = False
    """Whether to draw the icons that the text's templates declare."""

    @property
    def leading(self) -> float:
        return self.size * 1.25


SMALL = Style("Inter-Regular", 12)
SMALL_BOLD = Style("Inter-SemiBold", 12)
CARD_TEXT = Style("Inter-Regular", 12, icons=True)

BODY = Style("Inter-Regular", 14)
BODY_ICONS = Style("Inter-Regular", 14, icons=True)
BOLD = Style("Inter-SemiBold", 14)
PROSE = Style("Inter-Regular", 17)


def bold(size: float) -> Style:
    return Style(SMALL_BOLD.family, max(SMALL_BOLD.size, round(size)))


def display(size: float) -> Style:
    return Style("Tektur-Medium", max(SMALL.size, round(size)))


class TextRun(NamedTuple):
    """Words that are drawn in one go, after an icon if they have one."""

    icon: str
    text: str


Line = tuple[TextRun, ...]
_SPACE, _THIN_SPACE, _MORE = (TextRun("", mark) for mark in " \u2009…")
_SLACK = 0.05
"""The most that kerning adds to a space between words, as a share of the size of the type."""


class Block(NamedTuple):
    lines: tuple[Line, ...]
    whole: bool
    """Whether every word fitted on a line without being split."""


@lru_cache(maxsize=8192)
def _width(text: str, style: Style, scale: float) -> int:
    return fonts.width(text, style.family, round(style.size * scale))


def _icon_width(style: Style, scale: float) -> int:
    """Returns the width of an icon with the gap after it."""
    return round(style.size * scale * 1.2) + round(style.size * scale * 0.26)


def line_width(line: Line, style: Style, scale: float) -> int:
    icon = _icon_width(style, scale)
    return sum(_width(run.text, style, scale) + icon * bool(run.icon) for run in line)


def measure(text: str, style: Style, scale: float) -> float:
    """Returns the width of one unbroken line, in layout units."""
    return max(line_width(ln, style, scale) for ln in wrap(text, style, scale, 10**6).lines) / scale


def warming_up(scale: float) -> Iterator[bool]:
    """Loads the letters of one usual style at each step. A style's first use is otherwise slow."""
    for size in range(PROSE.size, SMALL.size - 1, -1):
        for family in (BODY.family, BOLD.family):
            _width(string.ascii_letters + string.digits, Style(family, size), scale)
            yield True


def offset(text: str, index: int, style: Style, scale: float) -> float:
    """Returns how far along one unbroken line a caret stands, in layout units."""
    before = _width(text[:index], style, scale)
    return (_width(text, style, scale) - before if fonts.reads_leftward(text) else before) / scale


def _is_count(word: str) -> bool:
    return word.lstrip("+−").isdigit()


def _is_amount(first: TextRun, second: TextRun) -> bool:
    """Returns whether two words are an amount of something with an icon: "2 data" or "time +1"."""
    is_change = first.icon and second.text[0] in "+−"
    return bool(is_change or (second.icon and _is_count(first.text)))


def _extend(line: Line, words: Line) -> Line:
    for word in words:
        if not line:
            line = (word,)
        elif word.icon:
            icon, before = line[-1]
            gap = _THIN_SPACE if _is_count(before.rpartition(" ")[2]) else _SPACE
            line = (*line[:-1], TextRun(icon, before + gap.text), word)
        else:
            line = (*line[:-1], TextRun(line[-1].icon, f"{line[-1].text} {word.text}"))
    return line


def _words(paragraph: str, style: Style) -> list[Line]:
    icons, words = icons_in(paragraph) if style.icons else {}, list[Line]()
    if not paragraph.isprintable():
        paragraph = "".join(c if c.isprintable() else " " for c in paragraph)
    for match in re.finditer(r"\S+", paragraph):
        icon = next((icon for at, icon in icons.items() if match.start() <= at < match.end()), "")
        words.append((TextRun(icon, match[0]),))
    return words


def _with_amounts_joined(words: list[Line]) -> list[Line]:
    joined: list[Line] = []
    for word in words:
        joined.append(joined.pop() + word if joined and _is_amount(joined[-1][-1], *word) else word)
    return joined


def _broken(words: list[Line], style: Style, scale: float, width: int, indent: int) -> Block:
    """Breaks a paragraph into lines. The first is shorter by `indent`, and may then be empty."""
    lines: list[Line] = []
    line: Line = ()
    whole, most = True, 0
    gap = _width(" ", style, scale) + round(style.size * scale * _SLACK) + 1
    for word in words:
        longer, taken = _extend(line, word), 0 if lines else indent
        # A line is slow to measure, and one whose words add up to less surely fits.
        alone = line_width(word, style, scale) + gap * len(word)
        if (most := most + alone) <= width - taken:
            line = longer
            continue
        if (line or taken) and line_width(longer, style, scale) > width - taken:
            lines.append(line)
            longer, most = _extend((), word), alone
        rest = word[0].text
        while not word[1:] and rest[1:] and line_width(longer, style, scale) > width:
            cut = _longest_start(rest, style, scale, width)
            whole = whole and (rest[cut - 1] == "-" or east_asian_width(rest[cut]) == "W")
            lines.append((TextRun("", rest[:cut]),))
            rest = rest[cut:]
            longer = (TextRun("", rest),)
        line = longer
    return Block((*lines, line), whole)


@lru_cache(maxsize=2048, typed=True)
def wrap(text: str, style: Style, scale: float, width: int, indent: int = 0) -> Block:
    """Breaks text into lines. An amount stays with its icon, unless that would take another."""
    lines: list[Line] = []
    whole = True
    for paragraph in lines_of(text):
        words, room = _words(paragraph, style), (style, scale, width, 0 if lines else indent)
        block = _broken(words, *room)
        if block.lines[1:] and (joined := _with_amounts_joined(words)) != words:
            tidy = _broken(joined, *room)
            fits = all(line_width(line, style, scale) <= width for line in tidy.lines)
            block = tidy if fits and len(tidy.lines) <= len(block.lines) else block
        lines += block.lines
        whole = whole and block.whole
    return Block(tuple(lines), whole)


def flow(runs: Line, style: Style, scale: float, width: int, rows: int) -> list[Line]:
    """Breaks ready-made runs into at most so many lines. A number stays with its icon."""
    words: list[Line] = []
    for run in runs:
        counted = words and run.icon and _is_count(words[-1][-1].text)
        words.append((*words.pop(), _THIN_SPACE, run) if counted else (run,))
    lines: list[list[Line]] = [[]]

    def joined(line: list[Line]) -> Line:
        return tuple(run for word in line for run in (_SPACE, *word))[1:]

    for word in words:
        if line_width(joined([*lines[-1], word]), style, scale) <= width:
            lines[-1].append(word)
        elif len(lines) < rows and line_width(word, style, scale) <= width:
            lines.append([word])
        else:
            while lines[-1] and line_width((*joined(lines[-1]), _MORE), style, scale) > width:
                lines[-1].pop()
            return [*map(joined, lines[:-1]), (*joined(lines[-1]), _MORE)]
    return list(map(joined, lines))


def _longest_start(word: str, style: Style, scale: float, width: int) -> int:
    cut = 1
    while cut + 1 < len(word) and _width(word[: cut + 1], style, scale) <= width:
        cut += 1
    return word.rfind("-", 0, cut) + 1 or cut


@lru_cache(maxsize=192)
def _glyphs(text: str, style: Style, scale: float, colour: Colour) -> Surface:
    return fonts.render(text, style.family, round(style.size * scale), colour)


@lru_cache(maxsize=128)
def _inline_icon(name: str, side: int, on_light: bool) -> Surface:
    """Returns an icon. Icons suit a dark background, so on a light one each gets a dark disc."""
    image = shapes.disc(side, NIGHT, 0).copy() if on_light else Surface((side, side), SRCALPHA)
    icon = svg.drawing(f"icons/{name}", side - 2 * round(side * (0.13 if on_light else 0.06)))
    image.blit(icon, icon.get_rect(center=image.get_rect().center))
    return image


def draw_line(
    surface: Surface,
    line: Line,
    x: int,
    middle: float,
    style: Style,
    scale: float,
    colour: Colour,
) -> list[tuple[Surface, tuple[int, int]]]:
    """Draws a line, and returns the picture of each icon and run of letters, with its place."""
    parts = []
    for run in line:
        if run.icon:
            side = round(style.size * scale * 1.2)
            icon = _inline_icon(run.icon, side, on_light=sum(colour[:3]) < 384)
            parts.append((icon, (x, round(middle - icon.height / 2))))
            x += _icon_width(style, scale)
        glyphs = _glyphs(run.text, style, scale, colour)
        parts.append((glyphs, (x, round(middle - glyphs.height / 2))))
        x += glyphs.width
    surface.fblits(parts)
    return parts
