"""The pursuits on offer, each as a card that says what its breakthroughs do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.engine.templates import say
from game.framework.cards import Ability
from game.framework.state import State
from game.ui.art import cards
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.palette import NIGHT, PAPER, PRINT, mix
from game.ui.kit.text import CARD_TEXT, Style, display
from game.ui.layout.components import details

_HEAD, _PAD, _GAP = 34, 10, 6
_SIZES = (14, 13, 12)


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


def _paint(c: Canvas, discipline: str, lines: tuple[str, ...], style: Style) -> None:
    cards.blank(c, PAPER)
    c.disc((22, 18), 13, NIGHT)
    c.icon(discipline, (22, 18), 18)
    c.name(discipline.title(), (42, 6, c.w - 50, 24), display(17), PRINT)
    y = float(_HEAD)
    for line in lines:
        c.fill((_PAD, y, c.w - 2 * _PAD, 1), mix(PAPER, PRINT, 0.15))
        y += c.text(line, (_PAD, y + 3, c.w - 2 * _PAD, c.h - y - 3), style, PRINT) + _GAP


def items(
    state: State, disciplines: Sequence[str], area: FRect, scale: float, zoom: float = 1
) -> list[Item]:
    """Returns the cards, magnified up to `zoom` as far as they can be with their rules."""
    while True:
        found = _stacked(state, disciplines, scaled(area, 1 / zoom), scale * zoom)
        if zoom == 1 or not any(card.detail for card in found):
            break
        zoom = max(1, round(zoom - 0.1, 2))
    if zoom > 1:
        found = [replace(card, detail=Detail(card.label, card.text)) for card in found]
    return magnified(found, zoom)


def _stacked(state: State, disciplines: Sequence[str], area: FRect, scale: float) -> list[Item]:
    """Stacks a card for each discipline from the top of the area. The caller gives ids and presses.

    A pack's rules can be too long for the area. Then the cards have only names until pointed at.
    """

    def height(lines: tuple[str, ...], style: Style) -> float:
        # A line can break differently once the card's width is rounded to pixels.
        width = area.w - 2 * _PAD - 2
        return _HEAD + 2 + sum(text_height(line, width, style, scale) + _GAP for line in lines)

    for has_rules, size in (*((True, size) for size in _SIZES), (False, _SIZES[-1])):
        style = CARD_TEXT._replace(size=size)
        texts = [_lines(state, discipline, has_rules) for discipline in disciplines]
        if sum(height(lines, style) + _GAP for lines in texts) - _GAP <= area.h:
            break
    found, y = [], area.y
    for discipline, lines in zip(disciplines, texts, strict=True):
        box, words = FRect(area.x, y, area.w, height(lines, style)), _lines(state, discipline, True)
        card = Item(discipline, look(_paint, discipline, lines, style), box, role="card", depth=2)
        card.label, card.text = discipline.title(), details.lines(*words)
        card.detail = None if has_rules else Detail(card.label, card.text, rule="F11")
        found.append(card)
        y = box.bottom + _GAP
    return found
