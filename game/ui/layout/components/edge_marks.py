"""The barriers and symbols on a node's edges."""

from __future__ import annotations

from functools import lru_cache

from game.engine.templates import say
from game.framework import grid
from game.framework.box import Box
from game.framework.cards import paragraph, run_on
from game.framework.state import Node
from game.framework.words import listing, name_for, slug
from game.ui.art import cards, edges
from game.ui.art.edges import Symbol
from game.ui.art.zones import Zones
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.layout.components import cargo

BARRIERS = {"impassable": "impassable to explorers", "impenetrable": "impenetrable, even to LUNA"}
_PRINTED = {
    "time": "Crossing this edge costs 1 [time].",
    "insight": "Crossing this edge gives an [insight].",
}


@lru_cache(maxsize=8)
def _marks(box: Box) -> dict[str, Symbol]:
    """Returns each symbol's mark. Those that share an initial have a second letter too."""
    found = {name: Symbol(name) for name in _PRINTED}
    spelt = {name: slug(name).replace("-", "") or "?" for name in box.edges}
    for name, card in box.edges.items():
        first, rest = spelt[name][0], spelt[name][1:]
        is_shared = sum(other[0] == first for other in spelt.values()) > 1
        taken = {symbol.letters for symbol in found.values()}
        pairs = (first.upper() + second for second in rest if is_shared)
        letters = next((pair for pair in pairs if pair not in taken), first.upper())
        picture = card.picture._replace(drawing=cards.plain("objective").drawing)
        found[name] = Symbol(name, picture=picture) if picture.file else Symbol(name, letters)
    return found


def sample(box: Box, name: str) -> Look:
    return look(edges.tab, (_marks(box)[name],), 0)


def symbols(node: Node, side: int) -> tuple[str, ...]:
    return tuple(name for name in grid.edge(node, side) if name not in BARRIERS)


def meaning(box: Box, name: str) -> str:
    if name in _PRINTED:
        return say(_PRINTED[name])
    if effects := box.edges[name].effects:
        return say("Crossing {name}: {effects}", name=name, effects=run_on(effects))
    return say("Crossing {name} does nothing.", name=name)


def items(box: Box, node: Node, zones: Zones, width: float) -> list[Item]:
    """Lays out the barrier and the tab of symbols on each edge of a node of this width."""
    found = []
    for side in range(4):
        piece = f"edge:{node.id}:{(side - node.turned) % 4}"
        if name := next((s for s in grid.STOPS_EXPLORERS if s in grid.edge(node, side)), None):
            about = Detail(f"{name_for(name)} edge", f"It is {BARRIERS[name]}.", rule="F15")
            shown, place = look(edges.barrier, name, side), zones.strip(side)
            found.append(Item(f"{piece}:{name}", shown, place, Layer.LYING, "marker", detail=about))
        if names := symbols(node, side):
            title = say("{symbols!c} edge", symbols=listing(list(dict.fromkeys(names))))
            about = Detail(title, paragraph(*(meaning(box, each) for each in names)), rule="F15")
            marks = tuple(_marks(box)[each] for each in names)
            shown, place = look(edges.tab, marks, side), zones.tab(side)
            found.append(Item(piece, shown, place, Layer.LYING, "marker", detail=about))
            if not name:
                shown, place = look(edges.stripe, marks[0]), zones.strip(side)
                found.append(Item(f"{piece}:stripe", shown, place, Layer.LYING, "marker"))
    for item in found:
        item.box = cargo.on_card(item.box, centred(*node.at, width))
        item.parent, item.radius = node.piece, min(item.box.size) / 3
    return found
