"""A lesson's summary: its topics in even columns, on the screen or on a page to print."""

from __future__ import annotations

import io
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, cycle, pairwise

import pygame
from pygame import FRect

from game.lessons.script import Lesson
from game.lessons.summary import SummaryTopic
from game.ui.art import cards
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import (
    BLUE,
    FAINT_PRINT,
    GOLD,
    GREEN,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    PRINT,
    PURPLE,
    Colour,
    mix,
)
from game.ui.kit.text import BODY, BODY_ICONS, display
from game.ui.kit.widgets import do_nothing

_WHITE = (255, 255, 255)
_ACCENTS = (GOLD, BLUE, GREEN, ORANGE, PURPLE, PINK)
_SIZES = range(22, 7, -1)
_GAP, _PAD, _INDENT = 6, 8, 10
_HEAD, _SPACING = 1.8, 0.22
"""The height of a heading, and the space above a line, as shares of the size of the type."""
_PAGE = (794, 1054)
"""The width of A4 and the height of Letter, at 96 to the inch, so that either paper holds it."""
_MARGIN, _TITLE, _FOOT = 44, 66, 18
_DPI = 300
_CREDIT = "An unofficial aid, from Unsettled Tabletop. Where your cards differ, follow your cards."
Placed = tuple[SummaryTopic, FRect, Colour]


def _height(topic: SummaryTopic, width: float, size: int, scale: float) -> float:
    # A line can break differently once the box is rounded to pixels.
    room, style = width - 2 * _PAD - _INDENT - 2, BODY_ICONS._replace(size=size)
    lines = sum(text_height(line, room, style, scale) + size * _SPACING for line in topic.lines)
    return size * _HEAD + lines + _PAD + _GAP


def _columns(heights: Sequence[float], count: int) -> list[range]:
    """Splits the topics, in order, so that the tallest column is as low as it can be."""
    cuts = combinations(range(1, len(heights)), count - 1)
    splits = ([range(*ends) for ends in pairwise((0, *cut, len(heights)))] for cut in cuts)
    return min(splits, key=lambda split: sorted(sum(heights[n] for n in c) for c in split)[::-1])


@lru_cache(maxsize=4)
def _placed(
    topics: tuple[SummaryTopic, ...], room: tuple[float, ...], counts: tuple[int, ...], scale: float
) -> tuple[int, list[Placed]]:
    """Returns the largest type that fits in one of these numbers of columns, and the boxes."""
    area = FRect(room)
    for size, count in ((s, min(n, len(topics))) for s in _SIZES for n in counts):
        cells = grid(area, count, gap=_GAP)
        heights = [_height(topic, cells[0].w, size, scale) for topic in topics]
        columns = _columns(heights, count)
        spares = [area.h + _GAP - sum(heights[n] for n in column) for column in columns]
        if min(spares) >= 0:
            break
    boxes = []
    for cell, column, spare in zip(cells, columns, spares, strict=True):
        y = cell.y
        for n in column:
            boxes.append(cell.move_to(y=y, h=heights[n] + spare / len(column) - _GAP))
            y = boxes[-1].bottom + _GAP
    return size, list(zip(topics, boxes, cycle(_ACCENTS)))


def _paint_topic(c: Canvas, topic: SummaryTopic, size: int, accent: Colour, paper: Colour) -> None:
    head, dark = FRect(0, 0, c.w, size * _HEAD), mix(accent, PRINT, 0.45)
    c.fill(c.all, paper)
    c.fill(head, mix(accent, paper, 0.3))
    c.round_off(8)
    c.box(c.all, None, dark)
    middle = (_PAD + size * 0.6, head.centery + 0.5)
    c.disc(middle, size * 0.74, NIGHT)
    c.icon(topic.icon, middle, size * 1.05)
    beside = head.move_to(x=_PAD + size * 1.7, w=c.w - size * 2 - _PAD)
    cards.title(c, topic.heading, beside, size + 2, "left")
    style, room = BODY_ICONS._replace(size=size), c.w - 2 * _PAD - _INDENT
    heights = [c.height(line, room, style) for line in topic.lines]
    gap = min(size * 0.7, (c.h - head.h - _PAD - sum(heights)) / max(1, len(heights)))
    y = head.bottom + 2
    for line, height in zip(topic.lines, heights, strict=True):
        c.disc((_PAD + 2, y + gap + style.leading / 2), 2.2, dark)
        c.text(line, (_PAD + _INDENT, y + gap, room, c.h - y - gap), style, PRINT)
        y += gap + height


def items(lesson: Lesson, area: FRect, scale: float) -> list[Item]:
    size, placed = _placed(lesson.topics, tuple(area), (3, 4), scale)
    return [
        Item(
            f"topic:{n}",
            look(_paint_topic, topic, size, accent, PAPER),
            box,
            label=topic.heading,
            text="\n".join(topic.lines),
            press=do_nothing,
        )
        for n, (topic, box, accent) in enumerate(placed)
    ]


def page(lesson: Lesson) -> Canvas:
    """Paints the summary on white paper, at a printer's resolution."""
    scale = _DPI / 96
    c = Canvas((round(_PAGE[0] * scale), round(_PAGE[1] * scale)), scale)
    c.fill(c.all, _WHITE)
    inside = c.all.inflate(-2 * _MARGIN, -2 * _MARGIN)
    c.name(lesson.title, inside.move_to(h=34), display(26), PRINT)
    c.name(lesson.summary, inside.move_to(y=inside.y + 32, h=_TITLE - 34), BODY, FAINT_PRINT)
    foot = inside.move_to(h=_FOOT - 3).move_to(bottom=inside.bottom)
    c.text(_CREDIT, foot, BODY._replace(size=10), FAINT_PRINT, "right")
    body = inside.move_to(y=inside.y + _TITLE, h=inside.h - _TITLE - _FOOT)
    size, placed = _placed(lesson.topics, tuple(body), (2, 3), scale)
    for topic, box, accent in placed:
        c.draw(look(_paint_topic, topic, size, accent, _WHITE), box)
    return c


def as_pdf(lesson: Lesson) -> bytes:
    from PIL import Image

    surface, file = page(lesson).surface, io.BytesIO()
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.save(file, "PDF", resolution=_DPI, quality=92, subsampling=0, title=lesson.title)
    return file.getvalue()
