"""The viewed explorer's breakthroughs and discoveries, which lie above their dashboard."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.templates import join, say
from game.framework import pieces
from game.framework.state import Discovery
from game.ui.art import cards
from game.ui.art.cards import CardFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer
from game.ui.layout.components import details, ticks
from game.ui.layout.scene import Scene
from game.ui.layout.strips import Strip, Strips

ALL, ALL_BUT_LAST, LAST = slice(None), slice(-1), slice(-1, None)
"""The parts of a hand that can lie together. It is split if neither column has room for it."""


def breakthrough_face(scene: Scene, name: str) -> CardFace:
    card = scene.state.box.breakthroughs[name]
    picture = cards.picture_of("breakthrough", card)
    spent = pieces.card(name) in scene.state.turn.done
    return CardFace(picture, name, words=card.text(), icon=card.discipline, spent=spent)


def discovery_face(scene: Scene, found: Discovery) -> CardFace:
    anomaly = scene.state.box.anomalies[found.anomaly]
    held = f"You are {anomaly.property}." if anomaly.property else ""
    use = say("{keeps:Consume|Once a turn}: {text}", keeps=anomaly.keeps, text=anomaly.text())
    picture = details.discovery_picture(scene.state, found)
    return CardFace(picture, found.name, words=join((held, use)), icon="discovery")


def _held(scene: Scene) -> list[tuple[CardFace, Detail]]:
    state, viewed = scene.state, scene.viewed
    held = [
        (breakthrough_face(scene, name), details.breakthrough(state.box.breakthroughs[name]))
        for name in viewed.breakthroughs
    ]
    return held + [
        (discovery_face(scene, each), details.discovery(state, each)) for each in viewed.discoveries
    ]


def _strips(scene: Scene, faces: list[CardFace], width: float) -> Strips:
    closed = ticks.of_held_cards(scene.state) if faces else {}
    strips = [
        Strip(face.name, face.words, not face.spent, closed.get(pieces.card(face.name), ()))
        for face in faces
    ]
    return Strips(tuple(strips), width, scene.scale, gap=3, padding=3, leads=cards.LEADS)


def heights(scene: Scene, width: float, part: slice = ALL) -> tuple[float, ...]:
    return _strips(scene, [face for face, _ in _held(scene)[part]], width).heights()


def items(scene: Scene, area: FRect, part: slice = ALL) -> list[Item]:
    held, found = _held(scene)[part], []
    cells = _strips(scene, [face for face, _ in held], area.w).cells(area)
    for (face, about), (box, words, form) in zip(held, cells, strict=True):
        shown = look(cards.strip, face._replace(words=words), form)
        card = Item(pieces.card(face.name), shown, box, Layer.HAND, "card", detail=about)
        found.append(replace(card, parent=f"dashboard:{scene.viewed.seat}", depth=2, loose=True))
    return found
