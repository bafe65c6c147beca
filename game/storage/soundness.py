"""Whether a state that no rule led to, such as an edited snapshot, is one that can be played."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from game.content.errors import cure
from game.content.limits import MOST_ITEMS
from game.content.section import shown
from game.framework.state import Explorer, Node, State
from game.framework.words import CUBES, DISCIPLINES, EDGE_SYMBOLS, MOST_FOCUS, SCARAB, SIDES
from game.planets.luna.rules import world as luna
from game.planets.strannos.rules import world as strannos

Flaws = Iterator[str]
_MOST = 999_999
"""Of anything that play can pile up, or move ever further out."""


def flaws(state: State, opening: State) -> Flaws:
    """Each names its key. Take only the first: later checks rely on the earlier ones."""
    box, numbers = state.box, state.box.numbers
    yield from _count("explorers", state.explorers, len(opening.explorers))
    yield from _within("nodes", [len(state.nodes)], len(opening.nodes), 2 * MOST_ITEMS)
    yield from _distinct("nodes.at", [node.at for node in state.nodes])
    for index, node in enumerate(state.nodes):
        yield from (f"nodes[{index}].{flaw}" for flaw in _node(state, index, node))
    for before, node in zip(opening.nodes, state.nodes, strict=False):
        if before.card and node.card is None:
            yield f"nodes[{node.id}].card: the level lays this node face up"
    if opening.node_named(SCARAB) and not state.node_named(SCARAB):
        yield "nodes: the Scarab is missing"
    for seat, explorer in enumerate(state.explorers):
        yield from _known(
            f"explorers[{seat}].name", [explorer.name], [opening.explorers[seat].name]
        )
        yield from (f"explorers[{seat}].{flaw}" for flaw in _explorer(state, seat, explorer))
    yield from _decks(state, opening)
    yield from _keys("comprehension", state.comprehension, DISCIPLINES)
    yield from _within("comprehension", state.comprehension.values(), 0, _MOST)
    yield from _within("dealt", state.dealt.values(), 0, _MOST)
    yield from _within("turn.number", [state.turn.number], 0, _MOST)
    yield from _within("turn.seat", [state.turn.seat], 0, len(state.explorers) - 1)
    if not (state.result or state.active.conscious):
        yield f"explorers[{state.turn.seat}].endurance: whoever takes a turn is conscious (F8)"
    yield from _count("turn.cubes", state.turn.cubes, len(CUBES))
    yield from _within("task.objective", [state.task.objective], 0, len(box.objectives))
    yield from _within("task.progress", [state.task.progress], 0, _MOST)
    yield from _within("time", [state.time], 1, numbers.timeline)
    yield from _within("data", [state.data], 0, _MOST)
    yield from _within("materials", [state.materials], 0, _MOST)
    yield from _within("power", [state.power], 0, numbers.power)
    yield from _within("roll", [state.roll], 0, 9)
    yield from _known("ability", filter(None, [state.ability]), box.abilities)
    yield from _furniture(state)
    yield from _WORLDS[type(state.world)](state, opening)


def _within(key: str, values: Iterable[int | None], low: int, high: int) -> Flaws:
    for value in values:
        if value is not None and not low <= value <= high:
            yield f"{key}: {shown(value)} is not from {low} to {high}"


def _known(key: str, names: Iterable[str], known: Collection[str]) -> Flaws:
    for name in names:
        if name not in known:
            yield f"{key}: {shown(name)} is not known; {cure(name, known)}"


def _count(key: str, items: Collection[object], due: int) -> Flaws:
    if len(items) != due:
        yield f"{key}: has {len(items)} entries, and needs {due}"


def _distinct(key: str, items: Collection[object]) -> Flaws:
    if len(set(items)) < len(items):
        yield f"{key}: two are the same"


def _keys(key: str, table: Collection[str], due: Collection[str]) -> Flaws:
    yield from _known(key, table, due)
    yield from _count(key, table, len(due))


def _standing(key: str, node_ids: Iterable[int | None], state: State) -> Flaws:
    for node_id in node_ids:
        yield from _within(key, [node_id], 0, len(state.nodes) - 1)
        if node_id is not None and state.nodes[node_id].card is None:
            yield f"{key}: node {node_id} is face down"


def _node(state: State, index: int, node: Node) -> Flaws:
    yield from _within("id", [node.id], index, index)
    yield from _within("at", node.at, -_MOST, _MOST)
    yield from _known("card", [] if node.card is None else [node.card], state.box.nodes)
    yield from _within("turned", [node.turned], 0, 3)
    yield from _within("data", [node.data], 0, _MOST)
    yield from _within("materials", [node.materials], 0, _MOST)
    yield from _known("polarity", filter(None, [node.polarity]), ("+", "-"))
    yield from _count("edges", node.edges, len(SIDES))
    yield from _known("edges", (symbol for edge in node.edges for symbol in edge), EDGE_SYMBOLS)


def _explorer(state: State, seat: int, explorer: Explorer) -> Flaws:
    box, numbers = state.box, state.box.numbers
    yield from _within("seat", [explorer.seat], seat, seat)
    yield from _standing("node", [explorer.node], state)
    yield from _count("focus", explorer.focus, len(CUBES))
    yield from _within("focus", explorer.focus, 0, MOST_FOCUS)
    yield from _within("endurance", [explorer.endurance], 0, numbers.endurance)
    yield from _within("insight", [explorer.insight], 0, numbers.insight)
    yield from _known("pursuit", [explorer.pursuit], DISCIPLINES)
    yield from _known("trait", filter(None, [explorer.trait]), box.traits)
    yield from _known("comprehension", explorer.comprehension, DISCIPLINES)
    yield from _within(
        "comprehension", [len(explorer.comprehension)], 0, numbers.comprehension_slots
    )
    yield from _known("breakthroughs", explorer.breakthroughs, box.breakthroughs)
    yield from _known("distress", (held.card for held in explorer.distress), box.distress)
    covered = [held.covers for held in explorer.distress if held.covers]
    yield from _known("distress", covered, [space.id for space in box.dashboard[1:]])
    yield from _distinct("distress", covered)
    yield from _known("discoveries", (d.name for d in explorer.discoveries), box.discoveries)
    yield from _known("discoveries", (d.anomaly for d in explorer.discoveries), box.anomalies)


def _decks(state: State, opening: State) -> Flaws:
    box = state.box
    own: Mapping[str, Collection[str]] = {
        "trait": box.traits,
        "opportunity": box.opportunities,
        "distress": box.distress,
        "anomaly": box.anomalies,
        "discovery": box.discoveries,
        **dict.fromkeys(DISCIPLINES, box.breakthroughs),
    }
    yield from _keys("decks", state.decks, opening.decks)
    for name, deck in state.decks.items():
        yield from _within(f"decks.{name}.unseen", [deck.unseen], 0, len(deck.pool))
        if name in own:
            yield from _known(f"decks.{name}", deck.pool + deck.under, own[name])


def _furniture(state: State) -> Flaws:
    box, last_seat, last_node = state.box, len(state.explorers) - 1, len(state.nodes) - 1
    yield from _known("triggers.name", (t.name for t in state.triggers), box.triggers)
    yield from _within("triggers.space", (t.space for t in state.triggers), 1, box.numbers.timeline)
    cards = [opportunity.card for opportunity in state.opportunities]
    yield from _known("opportunities.card", cards, box.opportunities)
    yield from _distinct("opportunities.card", cards)
    yield from _within("opportunities", [len(cards)], 0, box.numbers.opportunities)
    yield from _within("opportunities.node", (o.node for o in state.opportunities), 0, last_node)
    engaged = (opportunity.engaged for opportunity in state.opportunities)
    yield from _within("opportunities.engaged", engaged, 0, last_seat)
    yield from _known("forfeited", state.forfeited, box.opportunities)
    yield from _known("structures.name", (s.name for s in state.structures), box.structures)
    yield from _standing("structures.node", (s.node for s in state.structures), state)
    yield from _distinct("tokens.id", [token.id for token in state.tokens])
    yield from _known("tokens.name", (token.name for token in state.tokens), box.tokens)
    yield from _within("tokens.node", (token.node for token in state.tokens), 0, last_node)
    yield from _within("tokens.holder", (token.holder for token in state.tokens), 0, last_seat)


def _luna(state: State, opening: State) -> Flaws:
    world, first = luna.world(state), luna.world(opening)
    if [node.at for node in state.nodes] != [node.at for node in opening.nodes]:
        yield "nodes.at: LUNA's nodes never move"
    if [(n.id, n.at) for n in world.nexus] != [(n.id, n.at) for n in first.nexus]:
        yield "world.nexus: these are not the level's"
    for nexus in world.nexus:
        yield from _within("world.nexus.turned", [nexus.turned], 0, 3)
        yield from _within("world.nexus.matches", nexus.matches, 1, 9)
        yield from _known("world.nexus.diagram", (c.energy for c in nexus.diagram), luna.ENERGIES)
        if sorted(corner for c in nexus.diagram for corner in c.corners) != [0, 1, 2, 3] or not all(
            conduit.corners for conduit in nexus.diagram
        ):
            yield "world.nexus.diagram: every corner belongs to one conduit (L3)"
    yield from _within("world.luna", [world.luna], 0, len(world.nexus) - 1)
    yield from _count("world.affinity", world.affinity, len(state.explorers))
    yield from _known("world.affinity", world.affinity, luna.ENERGIES)
    yield from _known("world.program", (t.card for t in world.program), luna.cards(state).tiles)
    if sorted(tile.id for tile in world.program) != sorted(tile.id for tile in first.program):
        yield "world.program: these are not the level's tiles"
    yield from _within("world.die_set", world.die_set[1:], 0, 9)


def _strannos(state: State, opening: State) -> Flaws:
    world, cards = strannos.world(state), strannos.cards(state)
    yield from _within("world.luna", [world.luna], 0, len(state.nodes) - 1)
    yield from _count("world.burden", world.burden, len(state.explorers))
    yield from _within("world.burden", world.burden, 0, len(cards.slots))
    # The dealer has a card for each of the level's nodes, and for no other.
    left = strannos.world(opening).stack + len(opening.nodes) - len(state.nodes)
    yield from _within("world.stack", [world.stack], left, left)
    deck = state.decks[strannos.TEMPESTS]
    yield from _known("decks.tempest", deck.pool + deck.under, cards.tempests)
    yield from _known("world.tempests", world.tempests, cards.tempests)
    yield from _known("world.mysteries", world.mysteries, cards.mysteries)


_WORLDS: Mapping[type, Callable[[State, State], Flaws]] = {
    luna.Luna: _luna,
    strannos.Strannos: _strannos,
}
