"""The viewed explorer's breakthroughs and discoveries, which lie above their dashboard."""

from __future__ import annotations

from collections.abc import Sequence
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
_WHOLE = 2
"""The place, among a hand's heights, of the one that shows every rule."""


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


def _strips(scene: Scene, faces: list[CardFace], width: float) -> tuple[Strips, Strips]:
    """Returns the cards' strips without, and then with, the reasons why they cannot be used."""
    closed = ticks.of_held_cards(scene.state) if faces else {}
    strips = tuple(Strip(face.name, face.words, not face.spent) for face in faces)
    ticked = tuple(each._replace(ticks=closed.get(pieces.card(each.name), ())) for each in strips)
    plain = Strips(strips, width, scene.scale, gap=3, padding=3, leads=cards.LEADS)
    return plain, plain._replace(strips=ticked)


def heights(scene: Scene, width: float, part: slice = ALL) -> tuple[float, ...]:
    plain, ticked = _strips(scene, [face for face, _ in _held(scene)[part]], width)
    return plain.heights()[:_WHOLE] + ticked.heights()[_WHOLE:]


def items(scene: Scene, area: FRect, part: slice = ALL) -> list[Item]:
    held, found = _held(scene)[part], []
    plain, ticked = _strips(scene, [face for face, _ in held], area.w)
    # A reason gives way to a rule.
    cells = (ticked if ticked.heights()[_WHOLE] <= area.h + 0.5 else plain).cells(area)
    for (face, about), strip, (box, words, form) in zip(held, ticked.strips, cells, strict=True):
        # A discovery's property holds even while it cannot be consumed, so it does not fade.
        is_closed = bool(strip.ticks) and face.name in scene.viewed.breakthroughs
        shown = look(cards.strip, face._replace(words=words, spent=face.spent or is_closed), form)
        card = Item(pieces.card(face.name), shown, box, Layer.HAND, "card", detail=about)
        found.append(replace(card, parent=f"dashboard:{scene.viewed.seat}", depth=2, loose=True))
    return found


def without_rules(scene: Scene, boards: Sequence[Item]) -> list[CardFace]:
    """Returns the unspent cards that lie among these boards with only their names."""
    looks = (item.look for item in boards if item.layer == Layer.HAND and item.look)
    shown = (arg for each in looks for arg in each.args if isinstance(arg, CardFace))
    bare = {face.name for face in shown if not (face.words or face.spent)}
    return [face for face, _ in _held(scene) if face.name in bare] if bare else []
