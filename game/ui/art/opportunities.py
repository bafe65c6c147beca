"""The painter of an opportunity card as it lies off the map, with its needs ticked or not."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.framework.picture import Picture
from game.ui.art import boards, cards
from game.ui.art.boards import WellFace
from game.ui.art.colours import DANGER, DONE
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import centred
from game.ui.kit.palette import FAINT_PRINT, INK, NIGHT, PAPER, PINK, PRINT, mix
from game.ui.kit.text import SMALL, SMALL_BOLD, bold, display, measure

_LEFT, _TITLE, _DOT, _WELL = 62, 19, 14, 30
_LEAST_HEIGHT = 54


class OpportunityFace(NamedTuple):
    picture: Picture
    name: str
    letter: str
    """The letter that the marker on its node has too."""
    kind: str
    needs: tuple[tuple[str, bool], ...]
    """Each need and cost, and whether it is met."""
    words: str


def marker(c: Canvas, letter: str) -> None:
    c.box(c.all, mix(PINK, NIGHT, 0.55), PINK, c.w / 2, 1.5)
    c.first_fit([(letter, bold(c.w * 0.62))], c.all.inflate(4, 4), INK, "centre", True)


def socket_on(card: FRect) -> FRect:
    return FRect(card.x + _LEFT - _WELL - 7, card.bottom - _WELL - 5, _WELL, _WELL)


def _need_boxes(face: OpportunityFace, width: float, scale: float) -> list[FRect]:
    """Returns a box for each need and its tick. They flow in lines under the title."""
    room, boxes = width - _LEFT - 3, list[FRect]()
    for words, _ in face.needs:
        wide = min(room, _DOT + measure(words, SMALL, scale) + 2)
        box = FRect(_LEFT, _TITLE, wide, text_height(words, wide - _DOT, SMALL, scale))
        if boxes and boxes[-1].right + 6 + wide <= _LEFT + room:
            box.topleft = boxes[-1].right + 6, boxes[-1].y
        elif boxes:
            box.y = boxes[-1].bottom
        boxes.append(box)
    return boxes


def height(face: OpportunityFace, width: float, scale: float) -> float:
    top = max((box.bottom for box in _need_boxes(face, width, scale)), default=_TITLE)
    return max(_LEAST_HEIGHT, top + text_height(face.words, width - _LEFT - 3, SMALL, scale) + 2)


def card(c: Canvas, face: OpportunityFace, well: WellFace) -> None:
    c.box(c.all, PAPER, PINK, cards.RADIUS, 1.5)
    c.picture(face.picture, (3, 3, _LEFT - 8, c.h - 6), cards.RADIUS - 3)
    c.draw(look(marker, face.letter), centred(12, 12, 18))
    boards.socket(c, well, socket_on(c.all))
    head = FRect(_LEFT, 2, c.w - _LEFT - 6, _TITLE - 1)
    kind = measure(face.kind, SMALL_BOLD, c.scale) + 4
    c.first_fit([(face.kind, SMALL_BOLD)], head, FAINT_PRINT, "right", True)
    c.name(face.name, head.move_to(w=head.w - kind), display(14), PRINT)
    if height(face, c.w, c.scale) > c.h + 2:
        return
    boxes = _need_boxes(face, c.w, c.scale)
    for (words, is_met), box in zip(face.needs, boxes, strict=True):
        dot = (box.x + 5.5, box.y + SMALL.leading / 2)
        c.disc(dot, 5.5, DONE if is_met else DANGER, 0 if is_met else 1.5)
        if is_met:
            c.icon("check", dot, 8)
        beside = box.move_to(x=box.x + _DOT, w=box.w - _DOT)
        c.text(words, beside, SMALL, PRINT if is_met else DANGER)
    top = max((box.bottom for box in boxes), default=_TITLE)
    c.text(face.words, (_LEFT, top, c.w - _LEFT - 3, c.h - top), SMALL, PRINT)
