"""Lays out the felt: the nodes, and everything that stands on them."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.facts import capital
from game.framework import pieces
from game.framework.effects.opportunities import site
from game.framework.state import Explorer, Node, State
from game.framework.words import LOOSE, PLAIN, amount, slug, spot
from game.ui.art import nodes
from game.ui.art import pieces as figures
from game.ui.art.nodes import NodeFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GOLD, LINE, PINK, Colour
from game.ui.table import details
from game.ui.table.scene import Scene
from game.ui.table.spaces import Spaces

_PAWN = 0.23
_BADGE = 0.135
"""Both are shares of a node's width."""


def bounds(scene: Scene) -> FRect:
    spaces = [node.at for node in scene.state.nodes] + scene.planet.extent(scene)
    cells = [centred(*at, 1) for at in spaces]
    return cells[0].unionall(cells[1:]).inflate(scene.planet.margin * 2, scene.planet.margin * 2)


def items(scene: Scene, spaces: Spaces) -> list[Item]:
    found = scene.planet.felt(scene)
    for node in scene.state.nodes:
        found.append(_card(scene, node))
        found += _pieces_on(scene, spaces, node)
    return found


def _face(state: State, node: Node) -> NodeFace:
    text = state.text_of(node)
    if node.card is None or text is None:
        return NodeFace(f"back-{state.box.planet.name}", spot=spot(node.at))
    named = f"Action: {text.action.name}" if text.action else ""
    kinds = filter(None, ("Entry effect" if text.entry else "", "Action" if text.action else ""))
    forms = (text.text(), f"{text.entry_text()} {named}".strip(), " · ".join(kinds))
    picture, icon = state.box.nodes[node.card].picture, "entry" if text.entry else ""
    name = f"{PLAIN} {spot(node.at)}" if node.card == PLAIN else node.card
    return NodeFace(picture, name, forms if forms[0] else (), icon)


def _card(scene: Scene, node: Node) -> Item:
    state, side = scene.state, scene.planet.node_side
    face = scene.planet.decorate(state, node, _face(state, node))
    text = state.text_of(node)
    slot = (pieces.slot(text.action.id),) if text and text.action else ()
    about = details.node(state, node, *scene.planet.node_notes(state, node))
    return Item(
        node.piece,
        look(nodes.node, face),
        centred(*node.at, side),
        Layer.NODE,
        aliases=(pieces.space(node.at), *slot),
        detail=about._replace(picture=f"nodes/{face.picture}"),
        radius=side * nodes.RADIUS,
        loose=True,
        turn=node.turned,
        side=node.card,
    )


def _piece(piece: str, shown: Look, tip: Detail, loose: bool = True) -> Item:
    """A piece with no place yet."""
    return Item(
        piece, shown, FRect(), Layer.TOKEN, detail=tip, loose=loose, slides=True, min_width=18
    )


def _row(
    scene: Scene, node: Node, row: list[Item], y: float, size: float, span: float
) -> list[Item]:
    """Centres the items on the node, closer if they exceed `span`. Sizes are in node widths."""
    side = scene.planet.node_side
    pitch = min(size * 1.3, (span - size) / max(1, len(row) - 1))
    placed = []
    for index, item in enumerate(row):
        x = (index - (len(row) - 1) / 2) * pitch
        box = centred(node.at[0] + x * side, node.at[1] + (y - 0.5) * side, size * side)
        placed.append(replace(item, box=box, radius=size * side * 0.4, parent=node.piece))
    return placed


def pawn(scene: Scene, explorer: Explorer) -> Item:
    state, seat = scene.state, explorer.seat
    icons = scene.planet.pawn_icons(state, seat)
    shown = look(figures.explorer, seat, explorer.name, explorer.conscious, *icons)
    item = _piece(explorer.piece, shown, details.explorer(state, explorer))
    return replace(item, layer=Layer.PAWN, min_width=25)


def token(state: State, token_id: int, name: str) -> Item:
    return _piece(pieces.token(token_id), look(figures.figure, name), details.token(state, name))


def _pieces_on(scene: Scene, spaces: Spaces, node: Node) -> list[Item]:
    state = scene.state
    standing = [pawn(scene, explorer) for explorer in state.explorers if explorer.node == node.id]
    standing += scene.planet.standing_with(scene, node)
    lying = [token(state, t.id, t.name) for t in state.tokens if t.node == node.id]
    # The corners are left clear, for whatever the planet lays over them.
    return [
        *_piles(scene, node),
        *_row(scene, node, lying + standing, 0.31, _PAWN, 0.94),
        *_row(scene, node, _badges(scene, spaces, node), 1 - scene.planet.inset, _BADGE, 0.58),
    ]


def _badges(scene: Scene, spaces: Spaces, node: Node) -> list[Item]:
    state, row = scene.state, []

    def badge(icon: str, rim: Colour, detail: Detail, alpha: int = 255) -> Item:
        shown = look(figures.badge, icon, rim, alpha)
        return _piece(f"{icon}:{node.id}", shown, detail, loose=False)

    if status := scene.planet.node_badge(node):
        row.append(badge(*status))
    if structure := next((s for s in state.structures if s.node == node.id), None):
        name, rim = structure.name, GOLD if structure.stage == "built" else LINE
        shown = look(figures.badge, slug(name), rim)
        row.append(_piece(pieces.structure(name), shown, details.structure(state, name)))
    elif node.card and state.box.nodes[node.card].build_site:
        room = Detail("Build site", "Room for a structure.", rule="F12")
        row.append(badge("build-site", LINE, room))
    here = [o.card for o in state.opportunities if site(state, o) == node.id]
    for name in here:
        card = state.box.opportunities[name]
        marker = badge("opportunity", PINK, details.opportunity(card, node))
        row.append(replace(marker, id=f"moment:{name}", aliases=(pieces.slot(card.action.id),)))
    if not here and scene.planet.shows_investigated(node):
        done = Detail("Investigated", "A node can be investigated once.", rule="F13")
        row.append(badge("investigated", LINE, done, 170))
    if (text := state.text_of(node)) and text.action:
        row.append(spaces.lone_socket(text.action))
    return row


def _piles(scene: Scene, node: Node) -> list[Item]:
    side, piles = scene.planet.node_side, []
    y = node.at[1] - (0.5 - scene.planet.inset) * side
    apart = 0.155 if node.data and node.materials else 0
    for resource, x in zip(LOOSE, (-apart, apart), strict=True):
        if count := node.holds(resource):
            about = Detail(capital(amount(count, resource)), "Not yet in the stock.", rule="F5")
            piece, shown = pieces.pile(node.id, resource), look(figures.pile, resource, count)
            box = centred(node.at[0] + x * side, y, 0.25 * side, 0.14 * side)
            item = replace(_piece(piece, shown, about), box=box, radius=box.h / 2, min_width=32)
            item.parent, item.comes_from = node.piece, pieces.supply(resource)
            piles.append(item)
    return piles
