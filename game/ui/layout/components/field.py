"""The planet: its nodes, and everything that stands or lies on them."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.templates import as_heading
from game.framework import pieces
from game.framework.cards import gists, standing_text
from game.framework.effects.opportunities import site
from game.framework.grid import distance
from game.framework.marks import threatened
from game.framework.state import Explorer, Node, State
from game.framework.words import LOOSE, At, amount, slug
from game.ui.art import cards, nodes, standees
from game.ui.art import pieces as figures
from game.ui.art.formulas import ongoing_formula
from game.ui.art.nodes import NodeFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GOLD, LINE, PAPER, Colour
from game.ui.kit.text import TextRun
from game.ui.kit.tree import lying_on
from game.ui.layout.components import decks, details, opportunities, resources
from game.ui.layout.components.wells import Wells
from game.ui.layout.regions import FARTHEST, fitted
from game.ui.layout.scene import Scene

_STANDEE = 0.25
_TOKEN = 0.22
_BADGE = 0.15
_RESOURCE = 0.15
_WELL = 0.23
"""The sizes of pieces are shares of a node's width."""
_PILE = ((-0.42, 0.2), (0.42, 0.25), (0, -0.3))
"""Where each token of a pile lies, in its own widths."""
_NEAR = 4
"""How many spaces beyond the nodes a fitted view takes in. The player pans to any farther."""


def whole(scene: Scene) -> FRect:
    return _around(scene, [node.at for node in scene.state.laid] + scene.planet.extent(scene))


def bounds(scene: Scene) -> FRect:
    """Returns what a fitted view shows: everything that is near enough not to dwarf the nodes."""
    nodes, here = scene.state.laid, scene.state.node_of(scene.state.turn.seat).at
    planet, widest = _around(scene, [node.at for node in nodes]), scene.regions.felt
    if not centred(*planet.center, widest.w / FARTHEST, widest.h / FARTHEST).collidepoint(here):
        planet = _around(scene, [n.at for n in nodes if distance(n.at, here) <= _NEAR])
    return whole(scene).clip(planet.inflate(2 * _NEAR, 2 * _NEAR))


def _in_view(scene: Scene) -> FRect:
    """Returns the felt that shows when the nodes are fitted, less what a caption covers."""
    felt, headroom = scene.regions.felt, scene.regions.headroom
    planet = _around(scene, [node.at for node in scene.state.laid])
    centre, zoom = fitted(felt, planet, headroom, scene.regions.least_rows)
    view = centred(centre.x, centre.y + headroom / 2 / zoom, felt.w / zoom, 1)
    return view.scale_by(1, (felt.h - headroom) / zoom).union(planet).inflate(-0.04, -0.04)


def _around(scene: Scene, spaces: list[At]) -> FRect:
    xs, ys = [x for x, _ in spaces], [y for _, y in spaces]
    cells = centred(min(xs), min(ys), 1).union(centred(max(xs), max(ys), 1))
    return cells.inflate(scene.planet.margin * 2, scene.planet.margin * 2)


def items(scene: Scene, wells: Wells) -> list[Item]:
    found = scene.planet.felt(scene)
    lying = opportunities.items(scene, wells, _in_view(scene), found)
    in_danger = threatened(scene.state)
    for node in scene.state.laid:
        laid = card(scene, node, node.id in in_danger)
        crowded = any(o.parent == laid.id and laid.box.collidepoint(o.box.center) for o in lying)
        found += lying_on(laid, _cargo(scene, wells, node, laid.box, crowded))
    return found + lying


def back(scene: Scene) -> NodeFace:
    return NodeFace(nodes.back_of(scene.state.box.planet.name), frame=scene.planet.card_back)


def _face(scene: Scene, node: Node) -> NodeFace:
    state = scene.state
    says = state.box.text_of(node)
    if node.card is None or says is None:
        return back(scene)
    picture = state.box.nodes[node.card].picture.among("nodes")
    face = NodeFace(picture, node.card, turned=node.turned * picture.is_face)
    if says.entry:
        formula = (TextRun("entry", ""), *scene.formula(says.entry))
        return face._replace(words=as_heading(gists(says.entry)), formula=formula)
    if says.ongoing and not says.action:
        short = ongoing_formula(says.ongoing, scene.planet.formulas)
        return face._replace(words=standing_text(says.ongoing), formula=short)
    if says.action:
        words = f"{says.action.name}: {gists(says.action.effects)}"
        return face._replace(words=words, formula=scene.formula(says.action.effects))
    return face


def card(scene: Scene, node: Node, is_threatened: bool = False) -> Item:
    state, side = scene.state, scene.planet.node_side
    face = scene.planet.decorate(state, node, _face(scene, node))
    face = face._replace(is_threatened=is_threatened)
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


def _on(card: FRect, x: float, y: float, w: float, aspect: float = 1) -> FRect:
    return centred(card.x + x * card.w, card.y + y * card.h, w * card.w, w * card.w / aspect)


def _spread(count: int, middle: float, span: float, pitch: float) -> list[float]:
    pitch = min(pitch, span / max(1, count - 1))
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]


def _cargo(scene: Scene, wells: Wells, node: Node, card: FRect, crowded: bool) -> list[Item]:
    """Lays out what is on a node, clear of its corners and, if `crowded`, of its right half."""
    state, says = scene.state, scene.state.box.text_of(node)
    found = _figures(scene, node, card, crowded, bool(says and says.action))
    badges = _badges(scene, node)
    xs = _spread(len(badges), 0.28 if crowded else 0.45, 0.38, _BADGE * 1.3)
    for badge, x in zip(badges, xs, strict=True):
        side = _BADGE * (1.5 if badge.loose else 1)
        badge.box, badge.radius = _on(card, x, 0.05, side), side * card.w / 2
    for resource, x in zip(LOOSE, (0.17, 0.4) if crowded else (0.27, 0.73), strict=True):
        found += _pile(node, resource, _on(card, x, 0.24, _RESOURCE))
    if says and says.action:
        found.append(wells.on_node(says.action, _on(card, 0.15, 0.57, _WELL)))
    for explorer in state.on(node.id):
        standee = next(item for item in found if item.id == explorer.piece)
        found += lying_on(standee, scene.planet.on_standee(scene, standee, explorer.seat))[1:]
    return found + badges


def _figures(scene: Scene, node: Node, card: FRect, crowded: bool, has_well: bool) -> list[Item]:
    """Lays out the figures on a node, in one row, or in two if they have only half of the card."""
    state = scene.state
    row = [token(state, each.id, each.name) for each in state.tokens if each.node == node.id]
    row += scene.planet.standing_with(scene, node)
    row += [standee(scene, explorer) for explorer in state.explorers if explorer.node == node.id]
    left = 0.38 if has_well else 0.13
    if not crowded:
        rows = [(row, left, 0.87, 0.49)]
    else:
        front = 1 if has_well else len(row) - len(row) // 2
        rows = [(row[:-front], 0.1, 0.4, 0.25), (row[-front:], left, 0.38, 0.55)]
    for each, start, end, y in rows:
        xs = _spread(len(each), (start + end) / 2, end - start, 0.27)
        for item, x in zip(each, xs, strict=True):
            tall = item.role == "standee"
            shape = (y, _STANDEE, standees.ASPECT) if tall else (y + 0.05, _TOKEN)
            item.box = _on(card, x, *shape)
            item.radius = item.box.w * 0.4
    return row


def figure(piece: str, name: str, about: Detail) -> Item:
    shown = look(figures.figure, name)
    return Item(
        piece, shown, FRect(), Layer.PAWN, "token", detail=about, depth=2, loose=True, min_width=22
    )


def standee(scene: Scene, explorer: Explorer) -> Item:
    state, seat = scene.state, explorer.seat
    icons = scene.planet.pawn_icons(state, seat)
    item = figure(explorer.piece, "", details.explorer(state, explorer))
    shown = look(standees.standee, scene.suits[seat], explorer.conscious, *icons)
    return replace(item, look=shown, role="standee", min_width=30)


def token(state: State, token_id: int, name: str) -> Item:
    item = figure(pieces.token(token_id), name, details.token(state, name))
    return replace(item, look=token_look(state, name))


def token_look(state: State, name: str) -> Look:
    picture = state.box.tokens[name].picture
    if picture.file is None:
        return look(figures.figure, name)
    return look(figures.pictured, picture._replace(drawing=cards.plain("objective").drawing))


def _badges(scene: Scene, node: Node) -> list[Item]:
    state, row = scene.state, []

    def badge(icon: str, rim: Colour, detail: Detail, alpha: int = 255) -> Item:
        shown = look(figures.badge, icon, rim, alpha)
        return Item(
            f"{icon}:{node.id}",
            shown,
            FRect(),
            Layer.TOKEN,
            "marker",
            detail=detail,
            depth=1,
            min_width=18,
        )

    if status := scene.planet.node_badge(node):
        row.append(badge(*status))
    if structure := next((s for s in state.structures if s.node == node.id), None):
        rim, about = (
            GOLD if structure.stage == "built" else LINE,
            details.structure(state, structure.name),
        )
        built = badge(slug(structure.name), rim, about)
        piece = pieces.structure(structure.name)
        row.append(replace(built, id=piece, role="token", loose=True, comes_from=decks.STRUCTURES))
    elif node.card and state.box.nodes[node.card].build_site:
        row.append(
            badge("build-site", LINE, Detail("Build site", "Room for a structure.", rule="F12"))
        )
    is_open = any(site(state, opportunity) == node.id for opportunity in state.opportunities)
    if not is_open and scene.planet.shows_investigated(node):
        done = Detail("Investigated", "A node can be investigated once.", rule="F13")
        row.append(badge("investigated", LINE, done, 170))
    return row


def _pile(node: Node, resource: str, middle: FRect) -> list[Item]:
    """Lays out a pile's top three tokens, with a number if there are more."""
    count, piece, size = node.holds(resource), pieces.pile(node.id, resource), middle.w
    if not count:
        return []
    about = Detail(as_heading(amount(count, resource)), "Not yet in the stock.", rule="F5")
    pile = Item(
        piece, None, middle.scale_by(1.8, 1.5), Layer.TOKEN, "pile", detail=about, loose=True
    )
    pile.radius, found = size * 0.6, []
    for index in range(max(0, count - len(_PILE)), count):
        x, y = _PILE[index % len(_PILE)] if count > 1 else (0, 0)
        found.append(resources.token(f"{piece}:{index}", resource, middle.move(x * size, y * size)))
        found[-1].layer, found[-1].comes_from = Layer.TOKEN, pieces.DIE
    if count > len(_PILE):
        plate = centred(
            middle.centerx + size * 0.75, middle.centery - size * 0.45, size, size * 0.75
        )
        shown = look(figures.counter, count, PAPER)
        found.append(Item(f"count:{piece}", shown, plate, Layer.TOKEN, "counter", min_width=22))
    return lying_on(pile, found)
