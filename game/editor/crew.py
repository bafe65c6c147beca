"""Edits to the explorers, and to what they hold."""

from __future__ import annotations

from msgspec.structs import replace

from game.content.cards import CREW_SIZES
from game.content.errors import Invalid, fold
from game.content.layout import a_name, new_explorer
from game.controller.refused import Refused
from game.controller.setup import NAMES
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.engine import Reason
from game.framework.effects.discoveries import NAMES as NAMES_DECK
from game.framework.state import Discovery, Distress, Explorer, Opportunity, Turn, without

_CREW_SIZE = Reason("a crew has two to four explorers", "F1")()
_SAME_CREW = Reason("a game ends with the crew that began it", "F29")()
_BAD_NAME = Reason("{problem}", "F1")
_ALL_HELD = Reason("every discovery is held; take one away first", "F14")()


def add(position: Position, node_id: int) -> Position:
    crew, box = position.state.explorers, position.state.box
    seat, taken = len(crew), {fold(explorer.name) for explorer in crew}
    if position.game or seat + 1 not in CREW_SIZES:
        raise Refused(_SAME_CREW if position.game else _CREW_SIZE)
    name = next(name for name in NAMES if fold(name) not in taken)
    return _reseat(position, [*crew, new_explorer(box, seat, name, node_id)])


def remove(position: Position, seat: int) -> Position:
    crew = position.state.explorers
    if position.game or len(crew) - 1 not in CREW_SIZES:
        raise Refused(_SAME_CREW if position.game else _CREW_SIZE)
    return _reseat(position, [explorer for explorer in crew if explorer.seat != seat])


def _reseat(position: Position, crew: list[Explorer]) -> Position:
    """Seats a new crew. A removed explorer's things go, and default triggers follow (L1)."""
    state, defaults = position.state, position.base.triggers
    seats = {explorer.seat: seat for seat, explorer in enumerate(crew)}
    unchanged = state.triggers == defaults[len(state.explorers)]
    position = position.with_state(
        explorers=tuple(replace(explorer, seat=seats[explorer.seat]) for explorer in crew),
        turn=Turn(1, seats.get(state.turn.seat, 0)),
        triggers=defaults[len(crew)] if unchanged else state.triggers,
        opportunities=tuple(
            o if o.engaged is None else replace(o, engaged=seats[o.engaged])
            for o in state.opportunities
            if o.engaged is None or o.engaged in seats
        ),
    )
    tokens = [
        token if token.holder is None else replace(token, holder=seats[token.holder])
        for token in state.tokens
        if token.holder is None or token.holder in seats
    ]
    return editor_for(position.state).reseat(position.with_tokens(tokens), list(seats))


def rename(position: Position, seat: int, name: str) -> Position:
    try:
        return position.with_explorer(seat, name=a_name(name))
    except Invalid as invalid:
        raise Refused(_BAD_NAME(problem=invalid.problem)) from None


def cover(position: Position, seat: int, space: str, card: str) -> Position:
    """Puts a distress on a dashboard action. With "" as the card, it uncovers the action."""
    held = position.state.explorers[seat].distress
    others = [other for other in held if other.covers != space and other.card != card]
    covering = [Distress(card, space)] if card else []
    return position.with_explorer(seat, distress=(*others, *covering))


def set_breakthroughs(position: Position, seat: int, cards: tuple[str, ...]) -> Position:
    """Sets an explorer's breakthroughs. Each comes and goes with a comprehension (F11)."""
    explorer, printed = position.state.explorers[seat], position.state.box.breakthroughs
    comprehension = explorer.comprehension
    for card in explorer.breakthroughs:
        if card not in cards and printed[card].discipline in comprehension:
            comprehension = without(comprehension, printed[card].discipline)
    gained = [printed[card].discipline for card in cards if card not in explorer.breakthroughs]
    return position.with_explorer(
        seat, breakthroughs=cards, comprehension=(*comprehension, *gained)
    )


def set_comprehension(position: Position, seat: int, discipline: str, count: int) -> Position:
    others = [held for held in position.state.explorers[seat].comprehension if held != discipline]
    return position.with_explorer(seat, comprehension=(*others, *[discipline] * count))


def set_anomalies(position: Position, seat: int, anomalies: tuple[str, ...]) -> Position:
    """Sets an explorer's anomalies. A new one comes on the first discovery not held (F14)."""
    state = position.state
    had = {found.anomaly: found for found in state.explorers[seat].discoveries}
    taken = {found.name for explorer in state.explorers for found in explorer.discoveries}
    free = [name for name in state.box.discoveries if name not in taken]
    # A discovery that is not in the deck may be one that the task names, so it comes last.
    deck = state.decks[NAMES_DECK]
    free.sort(key=lambda name: name not in (*deck.pool, *deck.under, deck.top))
    if len(set(anomalies) - set(had)) > len(free):
        raise Refused(_ALL_HELD)
    held = tuple(had.get(name) or Discovery(free.pop(0), name) for name in anomalies)
    return position.with_explorer(seat, discoveries=held)


def set_engaged(position: Position, seat: int, cards: tuple[str, ...]) -> Position:
    state = position.state
    others = [o for o in state.opportunities if o.engaged != seat and o.card not in cards]
    engaged = [Opportunity(card, state.explorers[seat].node, seat) for card in cards]
    return position.with_state(opportunities=(*others, *engaged))
