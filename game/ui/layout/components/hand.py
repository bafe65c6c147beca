"""The viewed explorer's breakthroughs and discoveries, fanned out from behind their dashboard."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.state import Discovery
from game.ui.art import cards
from game.ui.art.cards import CardFace
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.layout.components import details
from game.ui.layout.scene import Scene

HEIGHT = (70, 124)
_FAN = 5.0
"""The most degrees between two cards in the fan."""


def breakthrough_face(scene: Scene, name: str) -> CardFace:
    card = scene.state.box.breakthroughs[name]
    picture = cards.picture_of("breakthrough", card)
    spent = pieces.card(name) in scene.state.turn.done
    return CardFace(
        picture, name, scene.formula(card.effects), card.text(), icon=card.discipline, spent=spent
    )


def discovery_face(scene: Scene, found: Discovery) -> CardFace:
    anomaly = scene.state.box.anomalies[found.anomaly]
    picture, words = (
        details.discovery_picture(scene.state, found),
        say("{name}. {text}", name=anomaly.name, text=anomaly.text()),
    )
    return CardFace(picture, found.name, scene.formula(anomaly.effects), words, icon="discovery")


def items(scene: Scene, row: FRect, dashboard: FRect) -> list[Item]:
    state, viewed = scene.state, scene.viewed
    held = [
        (breakthrough_face(scene, name), details.breakthrough(state.box.breakthroughs[name]))
        for name in viewed.breakthroughs
    ]
    held += [(discovery_face(scene, d), details.discovery(state, d)) for d in viewed.discoveries]
    width = max(96, min(112, row.h))
    pitch = min(width + 2, (row.w - width - 16) / max(1, len(held) - 1))
    step = min(_FAN, 14 / max(1, len(held)))
    # A tall row shows each card's formula. A short one has it tucked behind the dashboard.
    height = max(112, dashboard.y - row.y + 4)
    found = []
    for index, (face, about) in enumerate(held):
        out = index - (len(held) - 1) / 2
        box = centred(
            row.centerx + out * pitch, row.y + height / 2 + (out * step) ** 2 / 8, width, height
        )
        card = Item(
            pieces.card(face.name),
            look(cards.upright, face._replace(words=""), 36),
            box,
            Layer.HAND,
            "card",
        )
        card.detail, card.parent = about, f"dashboard:{viewed.seat}"
        found.append(replace(card, angle=out * step, depth=2, loose=True))
    return found
