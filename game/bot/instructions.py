"""An option as an instruction, with the names of things in place of their ids and places."""

from __future__ import annotations

from game.engine import Option
from game.engine.facts import capital
from game.framework import pieces
from game.framework.spaces import in_play
from game.framework.state import State
from game.framework.words import TURNED, spot


def instruction(state: State, option: Option) -> str:
    action, label = option.action, option.label
    names = {"piece": _name(state, option.piece), "onto": _name(state, option.onto)}
    way = TURNED.get(option.turn)
    words = action.verb.instruction.format(*action.targets, **names, label=label, way=way)
    return words or label or capital(action.spelling)


def _name(state: State, piece: str) -> str:
    kind, key = pieces.kind(piece), pieces.key(piece)
    if kind in ("node", "pile"):
        return state.nodes[int(key.partition(":")[0])].name
    if kind == "explorer":
        return state.explorers[int(key)].name
    if kind == "space":
        there = (node.name for node in state.nodes if spot(node.at) == key)
        return next(there, f"the empty space at {key}")
    if kind == "slot":
        return next(p.space.name for p in in_play(state, state.turn.seat) if p.space.id == key)
    return next((card for card in state.box.distress if pieces.card(card) == piece), key)
