"""Magnetic burden: its rules, which stay in view, and the materials stuck to each explorer."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.state import Explorer, State
from game.framework.words import ORDINALS
from game.planets.strannos.rules.world import burden_piece, cards, world
from game.ui.art import run_in, standees
from game.ui.art.colours import CARDBOARD, WELL
from game.ui.art.standees import Suit
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import FAINT_PRINT, GREEN, PRINT, mix
from game.ui.kit.text import SMALL, SMALL_BOLD
from game.ui.kit.tree import lying_on
from game.ui.kit.widgets import label
from game.ui.layout.components import details, resources
from game.ui.layout.components.wells import board
from game.ui.layout.scene import Scene

EASE = 12
"""The spare height that lets a ring round one rule keep off the words of the next."""
_HEAD = 21
_PORTRAITS = 70
_STUCK = ((0.06, 0.66), (0.94, 0.6), (0.88, 0.14), (0.1, 0.16))
"""Where materials stick to a standee, as shares of its size."""


def _about(state: State, explorer: Explorer) -> Detail:
    slots, filled = cards(state).slots, world(state).burden[explorer.seat]
    body = details.lines(
        "Materials stick to anyone on their node. At each rest, every filled slot acts:",
        *(
            say("{nth!c}: {text}", nth=ORDINALS[n], text=card.text())
            for n, card in enumerate(slots)
        ),
        "Spend them like stock, or click to shed one for 1 power. An overflow gives a distress.",
    )
    title = f"{explorer.name}'s burden: {filled} of {len(slots)}"
    return Detail(title, body, rule="S13", accent=GREEN)


def _rule(c: Canvas, name: str, words: str, burdened: tuple[Suit, ...]) -> None:
    area = FRect(4, 0, c.w - 4 - _PORTRAITS, c.h)
    run_in.paint(c, name, words, area, PRINT if burdened else FAINT_PRINT)
    pitch = min(17, (_PORTRAITS - 2) / max(1, len(burdened)))
    for index, suit in enumerate(burdened, -len(burdened)):
        c.draw(look(standees.portrait, suit), (c.w + index * pitch, c.h / 2 - 8.5, 17, 17))


def _rows(scene: Scene, width: float) -> list[tuple[str, str, float]]:
    """Returns each slot's name, its rule, and the height that they need."""
    named = [(f"Burden {n}", card.text()) for n, card in enumerate(cards(scene.state).slots, 1)]
    room = width - 14 - _PORTRAITS
    return [(*each, run_in.height(*each, room, scene.scale) + 2) for each in named]


def height(scene: Scene, width: float) -> float:
    return _HEAD + sum(tall for *_, tall in _rows(scene, width)) + 4


def rules(scene: Scene, box: FRect) -> list[Item]:
    """Lays out each burden slot's effect, with the portraits of those who have filled it."""
    state, y = scene.state, box.y + _HEAD
    about, head = _about(state, scene.viewed), FRect(box.x + 9, box.y + 4, box.w - 18, 16)
    found = [label("When you rest, each slot that you have filled acts", head, SMALL, FAINT_PRINT)]
    rows = _rows(scene, box.w)
    gap = round(box.h - height(scene, box.w)) // max(1, len(rows))
    for index, (name, words, tall) in enumerate(rows):
        y += gap
        burdened = tuple(suit for suit in scene.suits if world(state).burden[suit.seat] > index)
        shown, cell = look(_rule, name, words, burdened), FRect(box.x + 5, y, box.w - 10, tall)
        found.append(Item(f"weight:{index}", shown, cell, role="counter", detail=about, radius=5))
        # The rows can touch, so a ring keeps within its own.
        found[-1].ring = cell
        y += tall
    return lying_on(board("section:Tempests", "Magnetic burden", box, CARDBOARD), found)


def _slots(c: Canvas, filled: int, count: int) -> None:
    c.first_fit([("Burden", SMALL_BOLD)], (2, 0, 48, c.h), PRINT, middle=True)
    pitch = min(c.h - 2, 24, (c.w - 48) / count)
    for index in range(count):
        centre = (48 + (index + 0.5) * pitch, c.h / 2)
        c.disc(centre, pitch * 0.42, mix(CARDBOARD, WELL, 0.35))
        if index < filled:
            c.art("pieces/materials", centre, pitch * 1.1)


def slots(state: State, explorer: Explorer, box: FRect) -> Item:
    shown = look(_slots, world(state).burden[explorer.seat], max(1, len(cards(state).slots)))
    return Item(
        burden_piece(explorer.seat),
        shown,
        box,
        role="counter",
        detail=_about(state, explorer),
        radius=5,
    )


def stuck(state: State, standee: Item, seat: int) -> list[Item]:
    box, found = standee.box, []
    pile = pieces.pile(state.explorers[seat].node, "materials")
    for index, (x, y) in enumerate(_STUCK[: world(state).burden[seat]]):
        place = centred(box.x + x * box.w, box.y + y * box.h, box.w * 0.42)
        token = resources.token(f"stuck:{seat}:{index}", "materials", place)
        # As a marker it has a body but touches nothing, or it would push its own standee.
        found.append(replace(token, layer=Layer.PAWN, role="marker", comes_from=pile, min_width=12))
    return found
