"""Whether a state that no rule led to, such as an edited snapshot, is one that can be played."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from game.content import problems
from game.content.limits import MOST_ITEMS
from game.framework.state import Explorer, Node, State
from game.framework.words import CUBES, DISCIPLINES, EDGE_SYMBOLS, MOST_FOCUS, SCARAB, SIDES
from game.storage.checks import Problems, counted, distinct, holds, known, within
from game.storage.snapshots import format_for

_MOST = 999_999
"""Of anything that play can pile up, or move ever further out."""


def unsound(state: State, opening: State) -> Problems:
    """Each names its key. Take only the first: later checks rely on the earlier ones."""
    box, numbers = state.box, state.box.numbers
    yield from counted("explorers", state.explorers, len(opening.explorers))
    yield from within("nodes", [len(state.nodes)], len(opening.nodes), 2 * MOST_ITEMS)
    yield from distinct("nodes.at", [node.at for node in state.nodes])
    for index, node in enumerate(state.nodes):
        yield from (problem.under("nodes", index) for problem in _node(state, index, node))
    for before, node in zip(opening.nodes, state.nodes, strict=False):
        if before.card and node.card is None:
            yield problems.LAID_FACE_UP().under("nodes", node.id, "card")
    if opening.node_named(SCARAB) and not state.node_named(SCARAB):
        yield problems.SCARAB_GONE().under("nodes")
    for seat, explorer in enumerate(state.explorers):
        yield from known(f"explorers[{seat}].name", [explorer.name], [opening.explorers[seat].name])
        yield from (
            problem.under("explorers", seat) for problem in _explorer(state, seat, explorer)
        )
    yield from _decks(state, opening)
    yield from _keys("comprehension", state.comprehension, DISCIPLINES)
    yield from within("comprehension", state.comprehension.values(), 0, _MOST)
    yield from within("dealt", state.dealt.values(), 0, _MOST)
    yield from within("turn.number", [state.turn.number], 0, _MOST)
    yield from within("turn.seat", [state.turn.seat], 0, len(state.explorers) - 1)
    if not (state.result or state.active.conscious):
        yield problems.TURN_UNCONSCIOUS().under("explorers", state.turn.seat, "endurance")
    yield from counted("turn.cubes", state.turn.cubes, len(CUBES))
    yield from within("task.objective", [state.task.objective], 0, len(box.objectives))
    yield from within("task.progress", [state.task.progress], 0, _MOST)
    yield from within("time", [state.time], 1, numbers.timeline)
    yield from within("data", [state.data], 0, _MOST)
    yield from within("materials", [state.materials], 0, _MOST)
    yield from within("power", [state.power], 0, numbers.power)
    yield from within("roll", [state.roll], 0, 9)
    yield from known("ability", filter(None, [state.ability]), box.abilities)
    yield from _pieces(state)
    yield from format_for(box).check(state, opening)


def _keys(key: str, table: Collection[str], due: Collection[str]) -> Problems:
    yield from known(key, table, due)
    yield from counted(key, table, len(due))


def _standing(key: str, node_ids: Iterable[int | None], state: State) -> Problems:
    for node_id in node_ids:
        yield from within(key, [node_id], 0, len(state.nodes) - 1)
        if node_id is not None and state.nodes[node_id].card is None:
            yield problems.FACE_DOWN(node=node_id).under(key)


def _node(state: State, index: int, node: Node) -> Problems:
    yield from within("id", [node.id], index, index)
    yield from within("at", node.at, -_MOST, _MOST)
    yield from known("card", [] if node.card is None else [node.card], state.box.nodes)
    yield from within("turned", [node.turned], 0, 3)
    yield from within("data", [node.data], 0, _MOST)
    yield from within("materials", [node.materials], 0, _MOST)
    markers = format_for(state.box).markers
    yield from holds("marker", node.marker in (None, *markers), problems.UNKNOWN_MARKER)
    yield from counted("edges", node.edges, len(SIDES))
    yield from known("edges", (symbol for edge in node.edges for symbol in edge), EDGE_SYMBOLS)


def _explorer(state: State, seat: int, explorer: Explorer) -> Problems:
    box, numbers = state.box, state.box.numbers
    yield from within("seat", [explorer.seat], seat, seat)
    yield from _standing("node", [explorer.node], state)
    yield from counted("focus", explorer.focus, len(CUBES))
    yield from within("focus", explorer.focus, 0, MOST_FOCUS)
    yield from within("endurance", [explorer.endurance], 0, numbers.endurance)
    yield from within("insight", [explorer.insight], 0, numbers.insight)
    yield from known("pursuit", [explorer.pursuit], DISCIPLINES)
    yield from known("trait", filter(None, [explorer.trait]), box.traits)
    yield from known("comprehension", explorer.comprehension, DISCIPLINES)
    yield from within(
        "comprehension", [len(explorer.comprehension)], 0, numbers.comprehension_slots
    )
    yield from known("breakthroughs", explorer.breakthroughs, box.breakthroughs)
    yield from known("distress", (held.card for held in explorer.distress), box.distress)
    covered = [held.covers for held in explorer.distress if held.covers]
    yield from known("distress", covered, [space.id for space in box.dashboard[1:]])
    yield from distinct("distress", covered)
    yield from known("discoveries", (d.name for d in explorer.discoveries), box.discoveries)
    yield from known("discoveries", (d.anomaly for d in explorer.discoveries), box.anomalies)


def _decks(state: State, opening: State) -> Problems:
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
        yield from within(f"decks.{name}.unseen", [deck.unseen], 0, len(deck.pool))
        if name in own:
            yield from known(f"decks.{name}", deck.pool + deck.under, own[name])


def _pieces(state: State) -> Problems:
    box, last_seat, last_node = state.box, len(state.explorers) - 1, len(state.nodes) - 1
    yield from known("triggers.name", (t.name for t in state.triggers), box.triggers)
    yield from within("triggers.space", (t.space for t in state.triggers), 1, box.numbers.timeline)
    cards = [opportunity.card for opportunity in state.opportunities]
    yield from known("opportunities.card", cards, box.opportunities)
    yield from distinct("opportunities.card", cards)
    yield from within("opportunities", [len(cards)], 0, box.numbers.opportunities)
    yield from within("opportunities.node", (o.node for o in state.opportunities), 0, last_node)
    engaged = (opportunity.engaged for opportunity in state.opportunities)
    yield from within("opportunities.engaged", engaged, 0, last_seat)
    yield from known("forfeited", state.forfeited, box.opportunities)
    yield from known("structures.name", (s.name for s in state.structures), box.structures)
    yield from _standing("structures.node", (s.node for s in state.structures), state)
    yield from distinct("tokens.id", [token.id for token in state.tokens])
    yield from known("tokens.name", (token.name for token in state.tokens), box.tokens)
    yield from within("tokens.node", (token.node for token in state.tokens), 0, last_node)
    yield from within("tokens.holder", (token.holder for token in state.tokens), 0, last_seat)
