"""Steps on the grid, for explorers and for LUNA, and her scans (F15, F17)."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import edges, events, grid, pieces, refusals, verbs
from game.framework.decks import Roll
from game.framework.effects import resources
from game.framework.effects.compound import May
from game.framework.in_play import limited, modifiers
from game.framework.moving import Move, take_hop
from game.framework.phrases import Cause, Choice, Effect, Modifier, tell
from game.framework.reactions import Moment
from game.framework.settle import BEFORE_ENTRY
from game.framework.state import Node, Run, State, Step, luna_node, set_world, use_up, world
from game.framework.ways import Crossing, open_ways
from game.framework.words import LOOSE, SCARAB, WORDS, At

LUNA_MOVE, SCAN = "luna", "scan"
_MOVED = refusals.LUNA_HAS_MOVED(pieces.LUNA)


def list_luna(state: State, menu: Menu) -> None:
    if LUNA_MOVE not in state.turn.done:
        _LUNA_STEP.list_ways(state, menu)
    elif menu.wide:
        _LUNA_STEP.list_ways(state, steps := Menu(wide=True))
        menu.refuse(steps, _MOVED)
    if SCAN not in state.turn.done or menu.wide:
        for resource in state.box.planet.scans:
            menu.add(SCANS[resource], cannot_scan(state, resource))


def cannot_scan(state: State, resource: str) -> Refusal | None:
    if SCAN in state.turn.done:
        return refusals.LUNA_HAS_SCANNED(pieces.LUNA)
    return _cannot_scan_on(luna_node(state), resource)


@lru_cache(maxsize=256)
def _cannot_scan_on(here: Node, resource: str) -> Refusal | None:
    if here.card == SCARAB:
        return refusals.SCARAB_NOT_SCANNED(here.piece)
    if here.holds(resource):
        return refusals.ALREADY_SCANNED(here.piece, node=here, resource=WORDS[resource])
    return None


class Walk(Crossing, frozen=True):
    stops = grid.STOPS_EXPLORERS
    move: Move

    def start(self, state: State) -> Node:
        return state.node_of(self.move.seat)

    def option(self, at: At, onto: str) -> Option:
        return Option(verbs.MOVE(at), self, pieces.explorer(self.move.seat), onto)

    def too_far(self, state: State, there: Node, spaces: int) -> Refusal:
        if (left := steps_left(state, self.move)) > 1 or self.move.hops:
            return refusals.STEP_BY_STEP(there.piece, n=left, node=there, spaces=spaces)
        return super().too_far(state, there, spaces)

    def turn_back(self, run: Run, there: Node, barrier: Refusal) -> None:
        if self.move.hops:
            run.tell(events.STOPPED_SHORT, there.piece, **barrier.facts)
            return
        super().turn_back(run, there, barrier)
        if self.move.extra:
            run.push(replace(self.move, turned_back=True))

    def arrive(self, run: Run, here: Node, there: Node) -> None:
        state, move = run.state, self.move
        if not move.hops and (left := steps_left(state, move)) > 1:
            move = replace(move, further=left - 1)
        symbols = edges.crossed(state, move.seat, here, self.side, there)
        then = [step for each in symbols for step in edges.taking(state, move, each)]
        goes_on = move.hops < move.further and not self.has_revealed
        take_hop(run, move, there.id, then and [*then, BEFORE_ENTRY], goes_on)


class MoveFurther(Modifier, frozen=True):
    phrase = "move {n} further"
    wording = "a move can take {n:# more step|# more steps}"
    keywords = "movement extra additional nodes speed"
    n: int


def steps_left(state: State, move: Move) -> int:
    """Returns how many steps a move on the grid can still take."""
    if move.hops:
        return move.further + 1 - move.hops
    if not state.box.has_modifiers:
        return 1
    more = sum(modifier.n for modifier, _ in modifiers(state, move.seat, MoveFurther))
    return 1 + more if more and not limited(state, move.seat, "one hop") else 1


class LunaStep(Crossing, frozen=True):
    stops = grid.STOPS_LUNA
    by: Cause | None = None
    """The effect that grants this move. Such a move does not use up her move for the turn."""

    def start(self, state: State) -> Node:
        return luna_node(state)

    def option(self, at: At, onto: str) -> Option:
        label = "" if self.by else "Move LUNA here"
        return Option(verbs.MOVE_LUNA(at), self, pieces.LUNA, onto, label=label)

    def turn_back(self, run: Run, there: Node, barrier: Refusal) -> None:
        super().turn_back(run, there, barrier)
        if self.by:
            run.push(May(MoveLuna()).step(self.by))

    def arrive(self, run: Run, here: Node, there: Node) -> None:
        if self.by is None:
            use_up(run, LUNA_MOVE)
        set_world(run, luna=there.id)
        run.tell(events.LUNA_MOVED, pieces.LUNA, there.piece, node=there)


_LUNA_STEP = LunaStep()


class MoveLuna(Choice, frozen=True):
    phrase = "move LUNA"
    wording = "{who:move|moves} LUNA to an adjacent node"
    kind = "move luna"
    lack = "LUNA has no way out"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        ways = open_ways(state.laid, luna_node(state), grid.STOPS_LUNA, False)
        return None if any(ways) else self.impossible(state, by)

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        LunaStep(by).list_ways(state, menu, explores=False)


class CallLuna(Effect, frozen=True):
    phrase = "call LUNA"
    wording = "{who:bring|brings} LUNA to {they:your|their} node"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        node = state.node_of(by.seat)
        if node.id != world(state).luna:
            return None
        return refusals.LUNA_ALREADY_HERE(pieces.LUNA, node=node)

    def apply(self, run: Run, by: Cause) -> None:
        if not self.blocked(run.state, by):
            node = run.state.node_of(by.seat)
            set_world(run, luna=node.id)
            tell(run, by, events.LUNA_CAME, pieces.LUNA, node=node)


class Scan(Step, frozen=True):
    resource: str

    def perform(self, run: Run) -> None:
        use_up(run, SCAN)
        run.tell(events.SCANNED, pieces.LUNA, resource=WORDS[self.resource])
        run.push(Roll("F17"), Scanned(self.resource), Moment("scan", run.state.turn.seat))


class Scanned(Step, frozen=True):
    resource: str

    def perform(self, run: Run) -> None:
        by = Cause(run.state.turn.seat, "F17", "LUNA", pieces.LUNA)
        resources.put(run, by, world(run.state).luna, self.resource, run.state.roll)


SCANS = {
    kind: Option(verbs.SCAN(kind), Scan(kind), pieces.DIE, label=f"Scan for {WORDS[kind]}")
    for kind in LOOSE
}
