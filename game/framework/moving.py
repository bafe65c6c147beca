"""Moves, reveals, entry effects and being placed (F15, F16). The planet says what a hop is."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.engine import Asking, Menu, Option
from game.engine.templates import as_heading, say
from game.framework import events, pieces, verbs
from game.framework.cards import Face
from game.framework.in_play import limited
from game.framework.modifiers import closed_nodes
from game.framework.phrases import Announce, Cause, Effect, steps, tell
from game.framework.reactions import Moment
from game.framework.settle import SETTLE
from game.framework.state import Chance, Decision, Run, State, Step, set_explorer, set_node, use_up
from game.framework.window import OpenWindow
from game.framework.words import spot

MOVE = "move"
STOP = Option(verbs.STOP(), label="Stop here")
_MOVE_ON = "Move on{carries:| with {other}}, or stop here"
_STEP_ON = "Take {n:another step|up to # more steps}{carries:| with {other}}, or stop here"
_EXTRA_MOVE = "Make the extra move{carries:| with {other}}"


class Move(Decision, frozen=True, cache_hash=True):
    of_kind = "move"
    under_rule = "F3"
    seat: int
    extra: bool = False
    """Whether an effect granted the move, which then leaves the turn's own move unspent."""
    passenger: int | None = None
    hops: int = 0
    used: tuple[tuple[int, int], ...] = ()
    """The planet's record of the ways already taken."""
    further: int = 0
    """How many steps after its first a move on the grid can take. It is set by that step (F15)."""
    turned_back: bool = False
    """Whether the first step revealed a barrier, so that the move may be given up (F15)."""
    entered: tuple[tuple[int, int], ...] = ()
    """The (seat, node) entries that led to this move, whose effects do not fire again (F16)."""

    def decider(self, state: State) -> int:
        return self.seat

    def prompt(self, state: State) -> str:
        other = "" if self.passenger is None else state.explorers[self.passenger].name
        template = _STEP_ON if self.is_between_steps else _MOVE_ON if self.hops else _EXTRA_MOVE
        return say(template, carries=bool(other), other=other, n=self.further + 1 - self.hops)

    @property
    def is_between_steps(self) -> bool:
        return 0 < self.hops <= self.further

    def allows_free(self) -> bool:
        return self.hops > 0

    def seats(self) -> tuple[int, ...]:
        return (self.seat,) if self.passenger is None else (self.seat, self.passenger)

    def answers(self, state: State, menu: Menu) -> None:
        if not state.explorers[self.seat].conscious:
            return
        if not (self.hops and limited(state, self.seat, "one hop")):
            list_hops(state, self, menu)
        if self.hops or self.turned_back:
            menu.add(STOP)


own_move = lru_cache(maxsize=8)(Move)
"""Returns a seat's own move for the turn. It is one object, so that its hops are found quickly."""


def list_hops(state: State, move: Move, menu: Menu) -> None:
    if not (state.box.has_modifiers and (closed := closed_nodes(state, *move.seats()))):
        state.box.planet.hops(state, move, menu)
        return
    state.box.planet.hops(state, move, hops := Menu(menu.wide))
    menu.refused += hops.refused
    for option in hops.options:
        menu.add(option, closed.get(option.onto))


def _is_kept_out(run: Run, node_id: int, *seats: int) -> bool:
    """Whether a card closes a node that was only just revealed or picked. If so, it tells why."""
    if not run.state.box.has_modifiers:
        return False
    if refusal := closed_nodes(run.state, *seats).get(pieces.node(node_id)):
        run.tell(events.KEPT_OUT, *refusal.pieces, **refusal.facts)
    return refusal is not None


def may_move(state: State) -> bool:
    """Whether a hop could answer what is being asked."""
    return not state.agenda or isinstance(state.agenda[-1], Move)


def take_hop(run: Run, move: Move, node_id: int, then: Sequence[Step], goes_on: bool) -> None:
    """Moves the pieces, and queues `then`, the entry effects and any rest of the move."""
    state = run.state
    if _is_kept_out(run, node_id, *move.seats()):
        return
    if not move.hops:
        run.push(Moment("move", move.seat))
        if not move.extra:
            use_up(run, MOVE)
    seats = move.seats()
    for seat in seats:
        set_explorer(run, seat, node=node_id)
    node, explorer = state.nodes[node_id], state.explorers[move.seat]
    event, rule = events.CARRIED if seats[1:] else events.MOVED, state.box.planet.move_rule
    moved, passenger = map(pieces.explorer, seats), state.explorers[seats[-1]]
    run.tell(event, node.piece, *moved, rule=rule, explorer=explorer, other=passenger, node=node)
    if goes_on:
        run.push(replace(move, hops=move.hops + 1))
    run.push(*then, *[Enter(seat, node_id, move.entered) for seat in seats], SETTLE)


class Reveal(Chance, frozen=True):
    """Turns a node face up. Its card depends on the node, and not on the order of reveals."""

    node: int

    def stream(self) -> str:
        return pieces.node(self.node)

    def parts(self, outcome: Face) -> tuple[str, ...]:
        return (outcome.card,)

    def asking(self, state: State, said: tuple[str, ...]) -> Asking:
        node = state.nodes[self.node]
        return Asking(say("Say which node is at {at}", at=spot(node.at)), "node", node.piece)

    def resolve(self, run: Run, outcome: Face) -> None:
        set_node(run, self.node, card=outcome.card, edges=outcome.edges, marker=outcome.marker)
        node = run.state.nodes[self.node]
        run.tell(events.REVEALED, node.piece, node=node)


def entry_effects(state: State, node_id: int) -> list[tuple[str, str, tuple[Effect, ...]]]:
    """Returns the rule, the name and the effects of each card that acts on whoever enters."""
    node, found = state.nodes[node_id], []
    if node.card and (text := state.box.text_of(node)) and text.entry:
        found.append((state.box.nodes[node.card].rule, node.name, text.entry))
    for token in state.tokens:
        if token.node == node.id and (card := state.box.tokens[token.name]).effects:
            found.append((card.rule, card.name, card.effects))
    return found


class Enter(Step, frozen=True):
    seat: int
    node: int
    entered: tuple[tuple[int, int], ...] = ()

    def perform(self, run: Run) -> None:
        if (self.seat, self.node) in self.entered or self.node in run.state.removed:
            return
        node, entered = run.state.nodes[self.node], (*self.entered, (self.seat, self.node))
        for rule, name, effects in reversed(entry_effects(run.state, node.id)):
            by = Cause(self.seat, rule, as_heading(name), node.piece, entered, node.id)
            window = OpenWindow("entry", f"the entry effect of {name}")
            run.push(window, Announce(events.ENTERED, by, name, tuple(steps(effects, by))))


class Place(Step, frozen=True):
    seat: int
    node: int
    by: Cause
    before_entry: tuple[Step, ...] = ()

    def perform(self, run: Run) -> None:
        node = run.state.nodes[self.node]
        if node.card is None:
            run.push(Reveal(node.id), self)
            return
        if node.id in run.state.removed or _is_kept_out(run, node.id, self.seat):
            return
        _leave_move(run, self.seat)
        explorer = set_explorer(run, self.seat, node=node.id)
        tell(run, self.by, events.PLACED, node.piece, explorer.piece, explorer=explorer, node=node)
        run.push(*self.before_entry, Enter(self.seat, node.id, self.by.entered))


def _leave_move(run: Run, seat: int) -> None:
    for index, step in enumerate(run.agenda):
        if isinstance(step, Move) and step.hops and seat in step.seats():
            if step.seat == seat:
                del run.agenda[index]
            else:
                run.agenda[index] = replace(step, passenger=None)
            return
