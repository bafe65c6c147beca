"""The badge of the challenges in force, at the head of the right-hand column."""

from __future__ import annotations

from pygame import FRect

from game.controller.score import bonus_for
from game.engine.templates import say
from game.framework import pieces
from game.framework.box import Box
from game.framework.picture import Picture
from game.framework.state import State
from game.ui.art import cards
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, centred
from game.ui.kit.palette import BAR, GOLD, RED
from game.ui.kit.text import SMALL_BOLD
from game.ui.layout.components import details
from game.ui.layout.regions import GAP
from game.ui.layout.scene import Scene

_WIDTH, _BONUS = 92, 42
_MOST_EMBLEMS = 3


def _paint(c: Canvas, pictures: tuple[Picture, ...], bonus: int, zoom: float) -> None:
    c.box(c.all, BAR, RED, c.h / 2)
    wide, style = _BONUS * zoom, SMALL_BOLD._replace(size=round(SMALL_BOLD.size * zoom))
    side, room = c.h - 6, c.w - wide - c.h
    pitch = min(side, room / max(1, len(pictures) - 1))
    left = (c.w - wide - pitch * (len(pictures) - 1)) / 2
    for index, picture in reversed(list(enumerate(pictures))):
        place = centred(left + index * pitch, c.h / 2, side)
        c.disc(place.center, side / 2 + 1, BAR)
        c.picture(picture, place, side / 2)
    words = c.all.move_to(x=c.w - wide - 3, w=wide)
    c.first_fit([(f"+{bonus}%", style)], words, GOLD, "centre", True)


def _about(box: Box, bonus: int) -> Detail:
    if not (chosen := box.in_force)[1:]:
        return details.challenge(box, chosen[0])
    rules = (say("{card}: {text}", card=card.name, text=card.text()) for card in chosen)
    title, kicker = f"{len(chosen)} challenges", f"Score +{bonus}%"
    return Detail(title, details.lines(*rules), kicker, rule="F31", accent=RED)


def items(scene: Scene) -> list[Item]:
    # A pad's large prompts need the badge's room, and the menu still has the cards.
    if not (chosen := scene.state.box.in_force) or (scene.by_pad and scene.regions.is_folded):
        return []
    bonus = bonus_for(chosen)
    pictures = tuple(cards.picture_of("challenge", card) for card in chosen[:_MOST_EMBLEMS])
    box, about = scene.regions.tools.move_to(w=_WIDTH), _about(scene.state.box, bonus)
    # In large text it grows to the left, where the folded boards leave room.
    zoom = scene.regions.text_zoom if scene.regions.is_folded else 1
    box = box.move_to(w=_WIDTH + _BONUS * (zoom - 1)).move_to(right=box.right)
    shown = look(_paint, pictures, bonus, zoom)
    return [Item(pieces.CHALLENGES, shown, box, role="card", detail=about, radius=box.h / 2)]


def rest_of_row(row: FRect, state: State) -> FRect:
    """Returns the part of the row of tools that the badge leaves free."""
    taken = (_WIDTH + GAP) * bool(state.box.in_force)
    return row.move_to(x=row.x + taken, w=row.w - taken)
