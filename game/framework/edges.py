"""The symbols that a step crosses, in the order in which they are taken (F15)."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.templates import as_heading
from game.framework import events, grid
from game.framework.effects.science import GainInsight
from game.framework.effects.timeline import AdvanceTime
from game.framework.modifiers import IgnoreEdgeTime, has_modifier
from game.framework.moving import Move
from game.framework.phrases import Announce, Cause, Effect, steps
from game.framework.state import Node, State, Step
from game.framework.window import EDGE, OpenWindow
from game.framework.words import WORDS

PRINTED: dict[str, Effect] = {"time": AdvanceTime(1), "insight": GainInsight(1)}
"""The base game's symbols that do something, in their order."""


class Crossed(NamedTuple):
    symbol: str
    node: Node
    effects: tuple[Effect, ...]


def crossed(state: State, seat: int, here: Node, side: int, there: Node | None) -> list[Crossed]:
    """Returns the symbols that act on an explorer who steps across that side of a node."""
    found, own = [], state.box.edges
    for node, way in ((here, side), (there, (side + 2) % 4)):
        if node and (symbols := grid.edge(node, way)):
            for kind, effect in PRINTED.items():
                if kind != "time" or not has_modifier(state, seat, IgnoreEdgeTime):
                    found += [Crossed(kind, node, (effect,))] * symbols.count(kind)
            if own:
                found += [Crossed(name, node, own[name].effects) for name in symbols if name in own]
    return found


def taking(state: State, move: Move, each: Crossed) -> tuple[Step, Step]:
    """Returns the pause before a symbol, and the step that takes it."""
    symbol, node, effects = each
    if symbol in PRINTED:
        by = Cause(move.seat, "F15", as_heading(f"{WORDS[symbol]} edges"), node.piece)
        return OpenWindow(EDGE, f"the {WORDS[symbol]} edge", effects), effects[0].step(by)
    by = Cause(move.seat, state.box.edges[symbol].rule, symbol, node.piece, move.entered, node.id)
    announce = Announce(events.CROSSED, by, symbol, tuple(steps(effects, by)))
    return OpenWindow(EDGE, f"the {symbol} edge", effects), announce
