"""The right column: the planet's panel, opportunities, shared actions and structures."""

from __future__ import annotations

import math
from dataclasses import replace

from pygame import FRect

from game.engine.facts import capital
from game.framework import pieces
from game.framework.cards import gists
from game.framework.effects.opportunities import site
from game.framework.effects.structures import standing
from game.framework.spaces import Placed
from game.framework.words import slug
from game.ui.art import cards
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.palette import GOLD, GREEN, PINK
from game.ui.table import details
from game.ui.table.regions import GAP, stack
from game.ui.table.scene import Scene
from game.ui.table.spaces import Spaces

_HEADING = 22
_COLUMNS = 3


def section(heading: str, box: FRect) -> tuple[Item, FRect]:
    """A titled panel, and the area inside it."""
    inside = FRect(box.x + GAP, box.y + _HEADING, box.w - 2 * GAP, box.h - _HEADING - GAP)
    return Item(f"section:{heading}", look(cards.section, heading), box, Layer.PANEL), inside


def items(scene: Scene, spaces: Spaces) -> list[Item]:
    shared = [placed for placed in spaces.placed if placed.home in ("shared", "objective")]
    rows = max(1, math.ceil(len(shared) / _COLUMNS))
    frame = _HEADING + GAP
    heights = [
        scene.planet.panel_height,
        (frame + 74, frame + 96),
        (frame + rows * 46 - GAP, frame + rows * 86 - GAP),
        (frame + 40, frame + 86),
    ]
    column = scene.regions.right.inflate(-2 * GAP - 2, -2 * GAP)
    own, opportunities, actions, structures = stack(column, heights)
    return [
        *scene.planet.panel(scene, own),
        *_opportunities(scene, spaces, opportunities),
        *_shared(spaces, shared, rows, actions),
        *_structures(scene, spaces, structures),
    ]


def _opportunities(scene: Scene, spaces: Spaces, box: FRect) -> list[Item]:
    state = scene.state
    panel, inside = section("Opportunities", box)
    cells = grid(inside, state.box.numbers.opportunities)
    found = [panel]
    for opportunity, cell in zip(state.opportunities, cells, strict=False):
        card = state.box.opportunities[opportunity.card]
        node = state.nodes[site(state, opportunity)]
        engaged = opportunity.engaged
        where = node.name if engaged is None else f"goes with {state.explorers[engaged].name}"
        face = spaces.face(card.action)
        face = face._replace(texts=(card.text(), *face.texts), rim=PINK, note=capital(where))
        item = spaces.item(card.action, face, cell)
        about = details.opportunity(card, node)
        about = about._replace(body=details.lines(about.body, spaces.why_not(card.action, face)))
        aliases = (pieces.card(card.name),)
        found.append(replace(item, aliases=aliases, detail=about, concerns=(node.piece,)))
    empty = look(cards.vacancy, "Investigate a node to fill this place")
    vacant = enumerate(cells[len(state.opportunities) :])
    return found + [Item(f"vacancy:{index}", empty, cell) for index, cell in vacant]


def _shared(spaces: Spaces, shared: list[Placed], rows: int, box: FRect) -> list[Item]:
    panel, inside = section("Shared actions", box)
    found = [panel]
    for placed, cell in zip(shared, grid(inside, _COLUMNS, rows), strict=False):
        face = spaces.face(placed.space)
        if placed.home == "objective":
            face = face._replace(rim=GOLD, bonus=face.bonus or "objective")
        found.append(spaces.item(placed.space, face, cell))
    return found


def _structures(scene: Scene, spaces: Spaces, box: FRect) -> list[Item]:
    state = scene.state
    panel, inside = section("Structures", box)
    placed = [placed.space for placed in spaces.placed if placed.home == "structure"]
    found = [panel]
    cells = grid(inside, max(_COLUMNS, len(placed)))
    for (name, card), space, cell in zip(state.box.structures.items(), placed, cells, strict=False):
        face = spaces.face(space)
        about = spaces.detail(space, face)
        use, brief = card.ability.text(), gists(card.ability.effects)
        face = face._replace(name=name, short_name=name, bonus=slug(name), gists=brief)
        structure = standing(state, name)
        if structure and structure.stage != "rising":
            face = face._replace(rim=GREEN, ready=True, texts=(f"Click: {use}", use))
            body = f"Click to use it, free: {use}\nTo destroy it, set a cube here. {about.body}"
            about = about._replace(title=name, body=body)
        else:
            face = face._replace(texts=(use,))
            body = details.lines(f"Once built, as a free action: {use}", about.body)
            about = about._replace(body=body)
        aliases = (pieces.structure(name),) if structure else ()
        found.append(replace(spaces.item(space, face, cell), aliases=aliases, detail=about))
    return found
