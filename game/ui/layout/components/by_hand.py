"""A card that the players are to resolve themselves, held open across the top of the felt."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.framework.by_hand import ResolveByHand
from game.framework.picture import Picture
from game.framework.state import State
from game.ui.art import cards
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.palette import FAINT_PRINT, PAPER, PRINT
from game.ui.kit.text import BODY, PROSE, SMALL, SMALL_BOLD, Style, measure
from game.ui.layout import pages
from game.ui.layout.scene import Scene

CARD = "by-hand"
_PICTURE = 96
_HEAD, _PAD, _MARGIN = 34, 10, 10
_LEAST, _MOST = 50, 120
"""The least and the most height of the card's text."""


def _fit(words: str, width: float, scale: float) -> tuple[Style, float]:
    inner = width - 2 * _MARGIN - _PICTURE - 3 * _PAD
    sizes = [(style, text_height(words, inner, style, scale)) for style in (PROSE, BODY, SMALL)]
    return next((size for size in sizes if size[1] <= _MOST), sizes[-1])


def height(card: ResolveByHand, width: float, scale: float) -> float:
    """Returns the height of felt that the card needs."""
    return _HEAD + max(_LEAST, _fit(card.said, width, scale)[1]) + _PAD + 2 * _MARGIN


def _paint(c: Canvas, picture: Picture, kicker: str, name: str, words: str, style: Style) -> None:
    cards.blank(c, PAPER)
    window = FRect(5, 5, _PICTURE, c.h - 10)
    if not c.face(picture, window, 5):
        c.picture(picture, window, 5)
    area = FRect(window.right + _PAD, 6, c.w - window.right - _PAD - 14, 26)
    taken = min(186, measure(kicker, SMALL_BOLD, c.scale) + 2)
    cards.title(c, name, area.move_to(w=area.w - taken - 4), 19, "left")
    c.name(kicker, area.move_to(x=area.right - taken, w=taken), SMALL_BOLD, FAINT_PRINT, "right")
    c.text(words, area.move_to(y=_HEAD, h=c.h - _HEAD), style, PRINT)


def _picture(state: State, name: str) -> Picture:
    box = state.box
    for kind, printed in (
        ("opportunity", box.opportunities),
        ("breakthrough", box.breakthroughs),
        ("discovery", box.discoveries),
        ("distress", box.distress),
        ("trigger", box.triggers),
        ("event", box.events),
        ("objective", {**box.tokens, **box.edges, **{space.name: space for space in box.shared}}),
    ):
        if name in printed:
            return cards.picture_of(kind, printed[name])
    for node in box.nodes.values():
        if name == node.name or any(action.name == name for action in node.actions()):
            return node.picture.among("nodes")
    return cards.plain("objective")


def item(scene: Scene, card: ResolveByHand, felt: FRect) -> Item:
    """Lays the card across the top of the felt or, in large text, on the page of choices."""
    if not scene.regions.is_folded:
        return across(scene, card, felt)
    zoom = scene.regions.text_zoom
    area = scaled(pages.page_area(scene.regions), 1 / zoom).inflate(2 * _MARGIN, 2 * _MARGIN)
    (large,) = magnified([across(replace(scene, scale=scene.scale * zoom), card, area)], zoom)
    return replace(large, parent=pages.CHOICES_PAGE)


def across(scene: Scene, card: ResolveByHand, felt: FRect) -> Item:
    state, name = scene.state, card.by.name
    box = felt.move_to(h=height(card, felt.w, scene.scale)).inflate(-2 * _MARGIN, -2 * _MARGIN)
    kicker, picture = f"By hand, for {state.explorers[card.by.seat].name}", _picture(state, name)
    shown = look(_paint, picture, kicker, name, card.said, _fit(card.said, felt.w, scene.scale)[0])
    about = Detail(name, card.said, kicker, rule=card.rule(), picture=picture)
    return Item(CARD, shown, box, Layer.PANEL, "card", card.said, detail=about, depth=4)
