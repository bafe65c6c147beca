"""Whether a state that no rule led to, such as an edited snapshot, is one that can be played."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from game.content import problems
from game.content.limits import MOST_ITEMS
from game.content.reading import deck_cards
from game.framework import task
from game.framework.state import Explorer, Node, State
from game.framework.words import CUBES, DISCIPLINES, EDGE_SYMBOLS, MOST_FOCUS, SCARAB, SIDES
from game.storage.snapshots import counted, distinct, format_for, holds, known, within

_MOST = 999_999
"""The limit on counts and coordinates that the rules do not bound."""


def check_sound(state: State, opening: State, is_mid_effect: bool = False) -> None:
    """Raises Invalid at a state's first problem. Later checks rely on the earlier ones."""
    box, numbers = state.box, state.box.numbers
    counted("explorers", state.explorers, len(opening.explorers))
    within("nodes", [len(state.nodes)], len(opening.nodes), 2 * MOST_ITEMS)
    distinct("nodes.at", [node.at for node in state.laid])
    for index, node in enumerate(state.nodes):
        _node(f"nodes[{index}]", state, index, node)
    within("removed", state.removed, 0, len(state.nodes) - 1)
    by_hand = state.laid_by_hand
    distinct("laid_by_hand.node", [laid.node for laid in by_hand])
    known("laid_by_hand.card", (laid.card for laid in by_hand), box.nodes)
    for laid in by_hand:
        first = len(opening.nodes) * laid.is_extra
        within("laid_by_hand.node", [laid.node], first, len(state.nodes) - 1)
    _keys("counters", state.counters, box.counters)
    within("counters", state.counters.values(), 0, _MOST)
    has_ship = state.node_named(SCARAB) or not opening.node_named(SCARAB)
    holds("nodes", has_ship, problems.SCARAB_GONE())
    for seat, explorer in enumerate(state.explorers):
        known(f"explorers[{seat}].name", [explorer.name], [opening.explorers[seat].name])
        _explorer(f"explorers[{seat}]", state, seat, explorer, is_mid_effect)
    _decks(state, opening)
    _keys("comprehension", state.comprehension, DISCIPLINES)
    within("comprehension", state.comprehension.values(), 0, _MOST)
    within("dealt", state.dealt.values(), 0, _MOST)
    within("turn.number", [state.turn.number], 0, _MOST)
    within("turn.seat", [state.turn.seat], 0, len(state.explorers) - 1)
    counted("turn.cubes", state.turn.cubes, len(CUBES))
    within("task.objective", [state.task.objective], 0, len(box.objectives))
    within("task.progress", [state.task.progress], 0, _MOST)
    holds("task.open", not state.task.open or task.current(state), problems.NO_SUCH_OBJECTIVE())
    within("time", [state.time], 1, numbers.timeline)
    within("data", [state.data], 0, _MOST)
    within("materials", [state.materials], 0, _MOST)
    within("power", [state.power], 0, numbers.power)
    within("roll", [state.roll], 0, 9)
    known("ability", filter(None, [state.ability]), box.abilities)
    _pieces(state)
    format_for(box).check_fixed(state, opening)
    format_for(box).check(state, opening)


def check_playable(state: State, opening: State) -> None:
    """Checks that a state is sound, and that the rules can wait for a turn in it."""
    check_sound(state, opening)
    can_play = state.result or state.active.conscious
    holds(f"explorers[{state.turn.seat}].endurance", can_play, problems.TURN_UNCONSCIOUS())


def _keys(key: str, table: Collection[str], due: Collection[str]) -> None:
    known(key, table, due)
    counted(key, table, len(due))


def _standing(key: str, node_ids: Iterable[int], state: State) -> None:
    for node_id in node_ids:
        within(key, [node_id], 0, len(state.nodes) - 1)
        holds(
            key,
            state.nodes[node_id].card and node_id not in state.removed,
            problems.FACE_DOWN(node=node_id),
        )


def _node(key: str, state: State, index: int, node: Node) -> None:
    within(f"{key}.id", [node.id], index, index)
    within(f"{key}.at", node.at, -_MOST, _MOST)
    known(f"{key}.card", [] if node.card is None else [node.card], state.box.nodes)
    within(f"{key}.turned", [node.turned], 0, 3)
    within(f"{key}.data", [node.data], 0, _MOST)
    within(f"{key}.materials", [node.materials], 0, _MOST)
    markers = format_for(state.box).markers
    holds(f"{key}.marker", node.marker in (None, *markers), problems.UNKNOWN_MARKER())
    counted(f"{key}.edges", node.edges, len(SIDES))
    symbols = (symbol for edge in node.edges for symbol in edge)
    known(f"{key}.edges", symbols, (*EDGE_SYMBOLS, *state.box.edges))


def _explorer(key: str, state: State, seat: int, explorer: Explorer, is_mid_effect: bool) -> None:
    box, numbers = state.box, state.box.numbers
    within(f"{key}.seat", [explorer.seat], seat, seat)
    _standing(f"{key}.node", [explorer.node], state)
    counted(f"{key}.focus", explorer.focus, len(CUBES))
    within(f"{key}.focus", explorer.focus, 0, MOST_FOCUS)
    within(f"{key}.endurance", [explorer.endurance], 0, numbers.endurance)
    within(f"{key}.insight", [explorer.insight], 0, numbers.insight)
    known(f"{key}.pursuit", [explorer.pursuit], DISCIPLINES)
    known(f"{key}.trait", filter(None, [explorer.trait]), box.traits)
    known(f"{key}.comprehension", explorer.comprehension, DISCIPLINES)
    # There is one too many while its owner picks which to discard.
    most = numbers.comprehension_slots + is_mid_effect
    within(f"{key}.comprehension", [len(explorer.comprehension)], 0, most)
    known(f"{key}.breakthroughs", explorer.breakthroughs, box.breakthroughs)
    known(f"{key}.distress", (held.card for held in explorer.distress), box.distress)
    covered = [held.covers for held in explorer.distress if held.covers]
    known(f"{key}.distress", covered, [space.id for space in box.dashboard[1:]])
    distinct(f"{key}.distress", covered)
    known(f"{key}.discoveries", (d.name for d in explorer.discoveries), box.discoveries)
    known(f"{key}.discoveries", (d.anomaly for d in explorer.discoveries), box.anomalies)


def _decks(state: State, opening: State) -> None:
    own = {**deck_cards(state.box), **state.box.own_decks}
    _keys("decks", state.decks, opening.decks)
    for name, deck in state.decks.items():
        within(f"decks.{name}.unseen", [deck.unseen], 0, len(deck.pool))
        if name in own:
            known(f"decks.{name}", filter(None, (*deck.pool, *deck.under, deck.top)), own[name])


def _pieces(state: State) -> None:
    box, last_seat, last_node = state.box, len(state.explorers) - 1, len(state.nodes) - 1
    known("triggers.name", (t.name for t in state.triggers), box.triggers)
    within("triggers.space", (t.space for t in state.triggers), 1, box.numbers.timeline)
    cards = [opportunity.card for opportunity in state.opportunities]
    known("opportunities.card", cards, box.opportunities)
    distinct("opportunities.card", cards)
    within("opportunities", [len(cards)], 0, box.numbers.opportunities)
    within("opportunities.node", (o.node for o in state.opportunities), 0, last_node)
    engaged = (opportunity.engaged for opportunity in state.opportunities)
    within("opportunities.engaged", engaged, 0, last_seat)
    known("forfeited", state.forfeited, box.opportunities)
    known("structures.name", (s.name for s in state.structures), box.structures)
    _standing("structures.node", (s.node for s in state.structures), state)
    distinct("tokens.id", [token.id for token in state.tokens])
    known("tokens.name", (token.name for token in state.tokens), box.tokens)
    within("tokens.node", (token.node for token in state.tokens), 0, last_node)
    within("tokens.holder", (token.holder for token in state.tokens), 0, last_seat)
