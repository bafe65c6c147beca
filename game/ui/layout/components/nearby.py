"""The rules of the nodes that a decision is about. In large text they have a page of their own."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.cards import entry_text, paragraph, standing_text
from game.framework.state import Node
from game.framework.words import At
from game.ui.art import cards, run_in
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.palette import PAPER
from game.ui.layout.components import details, node_rules
from game.ui.layout.pages import NEARBY, Rows
from game.ui.layout.scene import Scene

T = TypeVar("T")
_PAD, _EDGE, _GAP = 8, 2, 2
_SPARE = 8
"""How much taller each row is when the page has the room."""


class _Row(NamedTuple):
    name: str
    words: str
    nodes: tuple[Node, ...]


def rule_id(piece: str) -> str:
    """Returns the name of the row that has the rule of this node, or of the node on this space."""
    return f"nearby:{piece}"


def _names(node: Node) -> tuple[str, str]:
    return node.piece, pieces.space(node.at)


def _in_question(scene: Scene) -> list[Node]:
    """Returns the nodes that the answers name, or else the active explorer's and those in reach."""
    state, answers = scene.state, scene.intents.answers() if scene.intents else []
    named = {piece for intent in answers for piece in (intent.piece, intent.onto)}
    if asked := [node for node in state.laid if named.intersection(_names(node))]:
        return asked
    reach = scene.planet.reach(state)
    near = sorted((node for node in state.laid if node.at in reach), key=lambda n: reach[n.at])
    return list(dict.fromkeys((state.node_of(state.turn.seat), *near)))


def face_down(scene: Scene, nodes: list[Node], reach: Container[At]) -> tuple[str, list[str]]:
    """Returns one title for these face-down nodes, and each thing that a step to any would do."""
    steps = {node.at for node in nodes} - {scene.state.node_of(scene.state.turn.seat).at}
    ways = (scene.planet.on_the_way(scene.state, at) for at in sorted(steps) if at in reach)
    title = say("{n:# face-down node|# face-down nodes}", n=len(nodes))
    return title, list(dict.fromkeys(line for way in ways for line in way if line))


def _rows(scene: Scene) -> list[_Row]:
    """Returns a row for each face-up node, for all the others, each token and shut ways."""
    state, nodes, found = scene.state, _in_question(scene), []
    reach, here = scene.planet.reach(state), state.node_of(state.turn.seat)
    hidden = []
    for node in nodes:
        is_step = node.at in reach and node is not here
        if node.card:
            way = scene.planet.on_the_way(state, node.at) if is_step else []
            name = say("{card}{here:| (here)}", card=node.card, here=node is here)
            found.append(_Row(name, paragraph(*way, node_rules.as_it_stands(state, node)), (node,)))
        else:
            hidden.append(node)
    if hidden:
        name, way = face_down(scene, hidden, reach)
        words = paragraph(*way) or "Entering one reveals it, and ends the move."
        found.append(_Row(name, words, tuple(hidden)))
    for name, token in state.box.tokens.items():
        spaces = {each.node for each in state.tokens if each.name == name}
        if under := tuple(node for node in nodes if node.id in spaces):
            own = entry_text(token.effects), standing_text(token.ongoing)
            found.append(_Row(name, paragraph(*own, *details.rules_about(state, name)), under))
    if here in nodes and state.active.conscious and (shut := scene.planet.shut_ways(state)):
        found.append(_Row(say("{who} cannot go", who=state.active), paragraph(*shut), ()))
    return found


def _height(row: _Row, width: float, scale: float) -> float:
    return run_in.height(row.name, row.words, width - 2 * _PAD - 1, scale, True) + 2 * _EDGE


def _boards(rows: list[T]) -> dict[str, list[T]]:
    half = (len(rows) + 1) // 2
    return dict(zip(NEARBY, (rows, rows[:half], rows[half:]), strict=True))


def heights(scene: Scene, width: float) -> Rows:
    pitches = [_height(row, width, scene.scale) + _GAP for row in _rows(scene)]
    return {
        board: (*[sum(own)] * 3, sum(own) + _SPARE * len(own))
        for board, own in _boards(pitches).items()
    }


def _paint(c: Canvas, name: str, words: str) -> None:
    cards.blank(c, PAPER)
    run_in.paint(c, name, words, c.all.inflate(-2 * _PAD, 0))


def items(scene: Scene, board: str, area: FRect) -> list[Item]:
    """Lays out the rows that fit. Pointing at one lights its nodes."""
    rows, found, y = _boards(_rows(scene))[board], list[Item](), area.y
    tall = [_height(row, area.w, scene.scale) for row in rows]
    spare = min(_SPARE, max(0, (area.h - sum(tall)) / len(rows) - _GAP))
    for row, least in zip(rows, tall, strict=True):
        box = area.move_to(y=y, h=least + spare)
        if box.bottom > area.bottom + 1:
            break
        item = Item(rule_id(row.name), look(_paint, row.name, row.words), box, role="card")
        item.label, item.text = row.name, row.words
        item.aliases = tuple(rule_id(name) for node in row.nodes for name in _names(node))
        item.concerns = tuple(node.piece for node in row.nodes)
        found.append(item)
        y = box.bottom + _GAP
    return found
