"""The planet: its nodes, and what a fitted view shows of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect, Vector2

from game.controller.reach import has_move, is_sure
from game.controller.work import Work, finish
from game.framework import pieces
from game.framework.grid import distance
from game.framework.marks import threats
from game.framework.state import Node
from game.framework.words import At
from game.ui.art import nodes, photo_zones, zones
from game.ui.art.nodes import NodeFace, Rim
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.tree import lying_on
from game.ui.layout.components import cargo, details, key, notes
from game.ui.layout.components.node_rules import rule_of
from game.ui.layout.components.wells import Wells
from game.ui.layout.regions import FARTHEST, GAP, fitted, window_on
from game.ui.layout.scene import Scene

_NEAR = 4
"""How many spaces beyond the nodes a fitted view takes in. The player pans to any farther."""
_GLIMPSE = 0.1
"""To keep nodes large, a view takes in only this much of an empty space that is not an answer."""
_MAT = 4
"""How much of a mat shows round a node in reach, in layout units."""


def whole(scene: Scene) -> FRect:
    planet = _around(scene, [node.at for node in scene.state.laid])
    answers = scene.intents.answers() if scene.intents else []
    lit = {intent.onto for intent in answers}
    spaces = scene.planet.extent(scene)
    return planet.unionall(
        [centred(*at, 1 if pieces.space(at) in lit else _GLIMPSE) for at in spaces]
    )


def bounds(scene: Scene) -> FRect:
    """Returns what a fitted view shows: everything that is near enough not to dwarf the nodes."""
    nodes, here = scene.state.laid, scene.state.node_of(scene.state.turn.seat).at
    planet, widest = _around(scene, [node.at for node in nodes]), scene.regions.felt
    if not centred(*planet.center, widest.w / FARTHEST, widest.h / FARTHEST).collidepoint(here):
        planet = _around(scene, [n.at for n in nodes if distance(n.at, here) <= _NEAR])
    return whole(scene).clip(planet.inflate(2 * _NEAR, 2 * _NEAR))


def _around(scene: Scene, spaces: list[At]) -> FRect:
    xs, ys = [x for x, _ in spaces], [y for _, y in spaces]
    cells = centred(min(xs), min(ys), 1).union(centred(max(xs), max(ys), 1))
    return cells.inflate(scene.planet.margin * 2, scene.planet.margin * 2)


def fitted_view(scene: Scene) -> tuple[FRect, float]:
    """Returns the felt that a fitted view shows, less what a caption covers, and its zoom."""
    window = window_on(scene.regions.felt)
    framed = scene.framed or bounds(scene)
    centre, zoom = fitted(window, framed, scene.regions.least_rows)
    return centred(centre.x, centre.y, window.w / zoom, window.h / zoom), zoom


def items(scene: Scene, wells: Wells) -> list[Item]:
    return finish(laid_out(scene, wells))[0]


def laid_out(
    scene: Scene, wells: Wells, asked: Sequence[Item] = (), boards: Sequence[Item] = ()
) -> Work[tuple[list[Item], list[notes.Note]]]:
    """Returns the planet's items, and the notes that the felt has no room for.

    The notes leave out the rules that are written on the `boards`, and keep clear of the question
    and the answers that are `asked`.
    """
    state, (view, zoom) = scene.state, fitted_view(scene)
    dangers, reach = threats(state), scene.planet.reach(state) if state.turn.number else {}
    yield
    width = int(zoom * scene.planet.node_side)
    faces = {node.id: _face(scene, node, width, dangers.get(node.id, ())) for node in state.laid}
    found = scene.planet.felt(scene, {node: face.zones for node, face in faces.items()})
    yield
    for item in found:
        # The view may take in only part of an empty space that lies beyond the nodes.
        if item.role == "space" and item.look and view.collidepoint(item.box.center):
            item.box = item.box.clip(view)
    # While a question lights its answers, a mat could be taken for one of them.
    is_asking = bool(scene.intents and scene.intents.kind not in ("turn", "window"))
    has_mats = has_move(state) and not is_asking
    loads = cargo.Loads(scene, wells, dangers, reach)
    for node in state.laid:
        card = _card(scene, node, faces[node.id])
        mat = [_mat(scene, node, card, zoom)] if node.at in reach and has_mats else []
        found += lying_on(card, mat + loads.on(node, card.box, faces[node.id]))
        yield
    unexplored = {pieces.space(at) for at in reach if not state.node_at(at)}
    for space in [item for item in found if item.id in unexplored and item.look]:
        mark = cargo.reach_mark(scene, space.id, is_sure=False)
        found.append(replace(mark, box=centred(*space.box.center, 0.16), parent=space.id))
    wanted = notes.wanted(scene, faces, reach, loads, boards) if state.turn.number else []
    covered = _covered(scene, asked, view, zoom)
    placed, left_over = yield from notes.on_felt(scene, wanted, view, zoom, covered)
    found += placed
    return found + key.items(scene, found, view, zoom, covered), left_over


def _covered(scene: Scene, asked: Sequence[Item], view: FRect, zoom: float) -> list[FRect]:
    """Returns the parts of the view, in spaces, that lie under a button or the question."""
    felt = scene.regions.felt
    # The sandbox's felt reaches under the view's buttons.
    boxes = [scene.regions.view_button(0).move_to(size=felt.size)]
    boxes += [item.box for item in asked if item.box.colliderect(felt)]
    found = []
    for box in (box.inflate(2 * GAP, 2 * GAP) for box in boxes):
        x, y = view.center + (Vector2(box.center) - felt.center) / zoom
        found.append(centred(x, y, box.w / zoom, box.h / zoom).clip(view))
    return [box for box in found if box]


def back(scene: Scene) -> NodeFace:
    return NodeFace(nodes.back_of(scene.state.box.planet.name), frame=scene.planet.card_back)


def _face(scene: Scene, node: Node, width: int, dangers: tuple[str, ...]) -> NodeFace:
    state, planet = scene.state, scene.planet
    says, face = state.box.text_of(node), back(scene)
    if node.card and says:
        picture = state.box.nodes[node.card].picture.among("nodes")
        face = NodeFace(picture, node.card, rule_of(says), turned=node.turned * picture.is_face)
    face, has_well = planet.decorate(state, node, face), bool(says and says.action)
    if face.picture.is_face:
        is_clear = not (face.turned or cargo.is_laden(scene, node))
        places = photo_zones.measured(face.zones, has_well, is_clear, width)
    else:
        places = zones.measured(face.zones, face.name, face.rule, has_well, width, scene.scale)
    rims = tuple(dict.fromkeys(planet.rims.get(name, Rim()) for name in dangers))
    return face._replace(zones=places, rims=rims)


def _card(scene: Scene, node: Node, face: NodeFace) -> Item:
    state, side = scene.state, scene.planet.node_side
    says = state.box.text_of(node)
    slot = (pieces.slot(says.action.id),) if says and says.action else ()
    about = details.node(state, node, *scene.planet.node_notes(state, node))
    return Item(
        node.piece,
        look(nodes.node, face),
        centred(*node.at, side),
        Layer.NODE,
        "node",
        aliases=(pieces.space(node.at), *slot),
        detail=about._replace(picture=face.picture),
        radius=side * nodes.RADIUS,
        depth=scene.planet.node_depth,
        loose=True,
        turn=node.turned,
        side=node.card,
        comes_from="stack",
    )


def _mat(scene: Scene, node: Node, card: Item, zoom: float) -> Item:
    colour = scene.suits[scene.state.turn.seat].colour
    shown = look(nodes.outline, colour, is_sure(scene.state, node.at))
    box = card.box.inflate(2 * _MAT / zoom, (2 * _MAT + 3) / zoom).move(0, 1.5 / zoom)
    return Item(f"mat:{card.id}", shown, box, Layer.SPACE)
