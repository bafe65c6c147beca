"""The pursuits on offer, each as a card that says what its breakthroughs do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.engine.templates import say
from game.framework.cards import Ability
from game.framework.state import State
from game.framework.words import name_for
from game.ui.art import cards
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.palette import NIGHT, PAPER, PRINT, mix
from game.ui.kit.text import CARD_TEXT, Style, display
from game.ui.layout.components import details

_PAD = 10
_ZOOM_STEP = 0.04


class _Spacing(NamedTuple):
    size: int
    head: float = 34
    gap: float = 6
    """The room between two lines, and between two cards."""

    @property
    def style(self) -> Style:
        return CARD_TEXT._replace(size=self.size)


_SETTINGS = (_Spacing(14), _Spacing(13), _Spacing(12), _Spacing(12, 26, 3), _Spacing(12, 19, 1))
"""The ways to set the cards, from the roomiest."""


def _breakthroughs(state: State, discipline: str) -> list[Ability]:
    """Returns the cards that could still be drawn, in the order of the box and not of the deck."""
    deck = state.decks[discipline]
    left = {*deck.pool, *deck.under, deck.top} if state.comprehension[discipline] else set()
    return [card for name, card in state.box.breakthroughs.items() if name in left]


def _lines(state: State, discipline: str, has_rules: bool) -> tuple[str, ...]:
    found = _breakthroughs(state, discipline)
    if not (found and has_rules):
        return (", ".join(card.name for card in found) or "It has no breakthrough left.",)
    return tuple(say("{card}: {text}", card=card.name, text=card.text()) for card in found)


def _paint(c: Canvas, discipline: str, lines: tuple[str, ...], setting: _Spacing) -> None:
    cards.blank(c, PAPER)
    _, y, gap = setting
    radius = min(13, y / 2 - 1.5)
    c.disc(middle := (_PAD + radius, y / 2 + 1), radius, NIGHT)
    c.icon(discipline, middle, radius * 1.4)
    title = FRect(_PAD + 2 * radius + 6, 1, c.w - 50, y)
    c.name(name_for(discipline), title, display(min(17, y * 0.72)), PRINT)
    for line in lines:
        c.fill((_PAD, y, c.w - 2 * _PAD, 1), mix(PAPER, PRINT, 0.15))
        area = FRect(_PAD, y + gap / 2, c.w - 2 * _PAD, c.h - y)
        y += c.text(line, area, setting.style, PRINT) + gap


def items(
    state: State, disciplines: Sequence[str], area: FRect, scale: float, zoom: float = 1
) -> list[Item]:
    """Returns the cards, magnified up to `zoom` as far as they can be with their rules."""
    while True:
        found = _stacked(state, disciplines, scaled(area, 1 / zoom), scale * zoom)
        if zoom == 1 or not any(card.detail for card in found):
            break
        zoom = max(1, round(zoom - _ZOOM_STEP, 2))
    if zoom > 1:
        found = [replace(card, detail=Detail(card.label, card.text)) for card in found]
    return magnified(found, zoom)


def _stacked(state: State, disciplines: Sequence[str], area: FRect, scale: float) -> list[Item]:
    """Stacks a card for each discipline from the top of the area. The caller gives ids and presses.

    A pack's rules can be too long for the area. Then the cards have only names until pointed at.
    """

    def height(lines: tuple[str, ...], setting: _Spacing) -> float:
        # A line can break differently once the card's width is rounded to pixels.
        width = area.w - 2 * _PAD - 2
        tall = sum(text_height(line, width, setting.style, scale) + setting.gap for line in lines)
        return setting.head + 2 + tall

    for has_rules, setting in (*((True, each) for each in _SETTINGS), (False, _Spacing(12))):
        texts = [_lines(state, discipline, has_rules) for discipline in disciplines]
        gap = max(3, setting.gap)
        if sum(height(lines, setting) + gap for lines in texts) - gap <= area.h:
            break
    found, y = [], area.y
    for discipline, lines in zip(disciplines, texts, strict=True):
        box, words = (
            FRect(area.x, y, area.w, height(lines, setting)),
            _lines(state, discipline, True),
        )
        card = Item(discipline, look(_paint, discipline, lines, setting), box, role="card", depth=2)
        card.label, card.text = name_for(discipline), details.lines(*words)
        card.detail = None if has_rules else Detail(card.label, card.text, rule="F11")
        found.append(card)
        y = box.bottom + gap
    return found
