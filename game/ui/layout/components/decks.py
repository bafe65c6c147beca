"""The decks and the trust token."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.cards import DistressCard, EffectCard, OpportunityCard
from game.framework.picture import Picture
from game.framework.state import State
from game.ui.art import cards
from game.ui.art import pieces as figures
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.palette import MUTED, PAPER
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import label
from game.ui.layout.components import details
from game.ui.layout.scene import Scene

WIDTH = 114
STRUCTURES = "section:Structures"
OPPORTUNITIES = "section:Opportunities"
DISTRESS = "deck:distress"
_ASKEW = {"opportunity": 2, "distress": -1.5}
_TITLES = {"opportunity": "Opportunities", "distress": "Distress"}
_KNOWN = "The {place:next|second|third} is {card}. {text}"
Printed = OpportunityCard | DistressCard | EffectCard


def _face_up(c: Canvas, picture: Picture) -> None:
    cards.blank(c, PAPER)
    c.picture(picture, c.all.inflate(-4, -4), cards.RADIUS - 2)


def deck(
    scene: Scene,
    item_id: str,
    name: str,
    printed: Mapping[str, Printed],
    box: FRect,
    about: Detail,
    kind: str = "",
) -> Item:
    """Lays out a deck, as thick as its cards are many. A top card that is known lies face up.

    Its art is that of its `kind` of card, which is by default its name.
    """
    left, kind = len(scene.state.decks[name]), kind or name
    shown = look(cards.back, kind) if left else look(cards.empty_place)
    if known := [printed[card] for card in scene.next_cards(name)]:
        top = known[0]
        shown = look(_face_up, cards.picture_of(kind, top))
        next_up = (
            say(_KNOWN, place=place, card=card, text=card.text())
            for place, card in enumerate(known[:3], 1)
        )
        about = about._replace(body=details.lines(about.body, *next_up))
    about = about._replace(kicker=say("{n:# card|# cards} left", n=left))
    item = Item(item_id, shown, box, Layer.CARD, "deck", detail=about)
    return replace(item, depth=min(3, math.ceil(left / 3)), angle=_ASKEW.get(name, 0))


def items(scene: Scene, row: FRect) -> list[Item]:
    places = grid(row.move_to(w=row.w - row.h - 5, h=row.h - 2), 2, gap=5)
    return _pieces(scene, places, row.move_to(w=row.h).move_to(right=row.right))


def labelled(scene: Scene, row: FRect) -> list[Item]:
    """Lays out the decks large, each with its name and its count beside it."""
    side = row.h - 4
    cells = grid(row.move_to(x=row.x + 3, w=row.w - side - 8, h=side), 2, gap=0)
    cells[0].w, cells[1].x = cells[0].w + 12, cells[1].x + 12
    places = [cell.move_to(w=side * 0.75) for cell in cells]
    found = _pieces(scene, places, row.move_to(size=(side, side)).move_to(right=row.right))
    for (name, title), place in zip(_TITLES.items(), places, strict=True):
        words = say("{title}\n{n} left", title=title, n=len(scene.state.decks[name]))
        found.append(label(words, FRect(place.right + 7, row.centery - 18, 92, 32), SMALL, MUTED))
    return found


def _pieces(scene: Scene, places: list[FRect], token: FRect) -> list[Item]:
    state, (first, second) = scene.state, places
    opportunities = Detail("Opportunities", "Investigate a node to deal one onto it.", rule="F13")
    distress = Detail("Distress", "Each card covers an action on a dashboard.", rule="F9")
    return [
        deck(scene, OPPORTUNITIES, "opportunity", state.box.opportunities, first, opportunities),
        deck(scene, DISTRESS, "distress", state.box.distress, second, distress),
        trust(state, token),
    ]


def trust(state: State, box: FRect) -> Item:
    points = state.box.numbers.trust_focus
    body = (
        "Each trait changes with it. Gaining it while high shares "
        f"+{points} focus among the crew; losing it while low shares −{points}."
    )
    about = Detail(f"Trust is {'high' if state.high_trust else 'low'}", body, rule="F10")
    item = Item(
        pieces.TRUST, look(figures.trust, state.high_trust), box, role="token", detail=about
    )
    return replace(item, radius=box.w / 2, depth=3, loose=True, side=state.high_trust)
