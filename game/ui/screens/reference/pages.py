"""Lays a topic out in pages: a rule's statements, some cards, or part of the legend."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.content.errors import fold
from game.content.rulebook import Origin, Rule
from game.ui.art import whole_cards
from game.ui.art.whole_cards import WholeCard
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.palette import BLUE, CARD, GOLD, INK, MUTED, NIGHT, PURPLE, RED, Colour
from game.ui.kit.text import BODY, BOLD, PROSE, SMALL, SMALL_BOLD
from game.ui.kit.widgets import do_nothing, label
from game.ui.layout.legend import Sign

Page = list[Item]
_MARK_WIDTH, _GAP = 78, 9
_ORIGINS: dict[Origin, tuple[Colour, str, str]] = {
    "printed": (MUTED, "Printed", "From the rulebook or a planet's booklet."),
    "ruling": (BLUE, "Ruling", "Our decision, where print is silent or unclear."),
    "departure": (RED, "Departure", "Where we differ from print, and why."),
    "house": (PURPLE, "House", "Our own content, in place of a component."),
}
_GRIDS = (
    (4, 3, 14),
    (4, 2, 14),
    (4, 2, 13),
    (3, 2, 13),
    (4, 1, 14),
    (3, 1, 14),
    (2, 1, 13),
    (1, 1, 12),
)
"""The columns, rows and type size of a page of cards. The first on which all are whole is used."""
_NARROWEST_CARD, _NARROWEST_SIGN = 180, 380
_SIGN_ROW, _SIGN = 58, 36


def of_rule(rule: Rule, area: FRect, scale: float, words: Sequence[str]) -> list[Page]:
    """Returns a rule's pages. A statement with all of the `words` stands out."""
    pages: list[Page] = [[]]
    y, width = area.y, area.w - _MARK_WIDTH - 12
    for origin, text in rule.statements:
        height = text_height(text, width, PROSE, scale)
        if y + height > area.bottom and pages[-1]:
            pages.append([])
            y = area.y
        mark, about = (
            FRect(area.x, y + 1, _MARK_WIDTH, 20),
            Detail(*_ORIGINS[origin][1:]),
        )
        hit = words and all(word in fold(text) for word in words)
        pages[-1] += [
            Item(f"origin:{y:.0f}", look(_paint_origin, origin), mark, detail=about),
            label(text, FRect(area.right - width, y, width, height), PROSE, GOLD if hit else INK),
        ]
        y += height + _GAP
    return pages


def _paint_origin(c: Canvas, origin: Origin) -> None:
    """Paints a statement's origin. Ours are filled, to stand out from the printed rules."""
    colour, ours = _ORIGINS[origin][0], origin != "printed"
    c.box(c.all, colour if ours else None, colour, c.h / 2)
    c.name(_ORIGINS[origin][1], c.all, SMALL_BOLD, NIGHT if ours else colour, "centre")


def _paged(items: list[Item], size: int) -> list[Page]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def of_cards(cards: Sequence[WholeCard], area: FRect, scale: float) -> list[Page]:
    """Returns pages of cards. A narrow area has fewer columns."""

    def is_whole(card: WholeCard, size: int) -> bool:
        return whole_cards.upright_height(card, cells[0].w, size, scale) <= cells[0].h

    for columns, rows, size in _GRIDS:
        cells = grid(area, min(columns, int(area.w // _NARROWEST_CARD)), rows, 8)
        is_roomy = rows < 3 or not any(card.is_pictured for card in cards)
        if is_roomy and all(is_whole(card, size) for card in cards):
            break
    items = []
    for index, card in enumerate(cards):
        about, shown = card.about, look(whole_cards.upright, card, size)
        item = Item(
            f"card:{index}", shown, cells[index % len(cells)], role="card", press=do_nothing
        )
        item.label, item.text, item.detail = (
            about.title,
            about.body,
            None if is_whole(card, size) else about,
        )
        items.append(item)
    return _paged(items, len(cells))


def _paint_sign(c: Canvas, sign: Sign) -> None:
    c.box(c.all, CARD, radius=8)
    for index, shown in enumerate(sign.looks):
        x = 46 + (index - (len(sign.looks) - 1) / 2) * (_SIGN + 4)
        c.draw(shown, centred(x, c.h / 2, _SIGN))
    area = FRect(94, 2, c.w - 100, 18)
    c.name(sign.name, area.move_to(w=area.w - 64), BOLD)
    if sign.rule:
        c.text(f"Rule {sign.rule}", area, SMALL, MUTED, "right", middle=True)
    below = area.move_to(y=area.bottom, h=c.h - area.bottom)
    c.text(sign.meaning, below, BODY if c.fits(sign.meaning, below, BODY) else SMALL, MUTED)


def of_signs(signs: Sequence[Sign], area: FRect) -> list[Page]:
    cells, items = grid(area, int(area.w // _NARROWEST_SIGN), int(area.h // _SIGN_ROW), 5), []
    for index, sign in enumerate(signs):
        item = Item(f"sign:{index}", look(_paint_sign, sign), cells[index % len(cells)])
        item.label, item.text, item.press = sign.name, sign.meaning, do_nothing
        items.append(item)
    return _paged(items, len(cells))
