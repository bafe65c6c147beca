"""Steps on the grid, for explorers and for LUNA, and her scans (F15, F17)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import events, grid, pieces, refusals, verbs
from game.framework.decks import Roll
from game.framework.effects import resources
from game.framework.effects.compound import May
from game.framework.effects.science import GainInsight
from game.framework.effects.timeline import AdvanceTime
from game.framework.limits import Moment
from game.framework.moving import Move, Reveal, take_hop
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Node, Run, State, Step, set_world, use_up
from game.framework.ways import ways
from game.framework.words import LOOSE, SCARAB, At
from game.framework.world import luna_node, world

LUNA_MOVE, SCAN = "luna", "scan"
_MOVED = refusals.LUNA_HAS_MOVED(pieces.LUNA)
_EDGE_EFFECTS: dict[str, Effect] = {"time": AdvanceTime(1), "insight": GainInsight(1)}
"""In the order in which they resolve."""


def list_steps(state: State, move: Move, menu: Menu) -> None:
    if move.hops:
        return
    explorer = state.explorers[move.seat]
    here = state.nodes[explorer.node]
    for at, onto, side, refusal in ways(state, here, grid.STOPS_EXPLORERS, menu.wide):
        menu.add(Option(verbs.MOVE(at), Walk(side, move), explorer.piece, onto), refusal)


def list_luna(state: State, menu: Menu) -> None:
    moved = _MOVED if LUNA_MOVE in state.turn.done else None
    if moved is None or menu.wide:
        for at, onto, side, refusal in ways(state, luna_node(state), grid.STOPS_LUNA, menu.wide):
            label = "Move LUNA here"
            menu.add(
                Option(verbs.MOVE_LUNA(at), LunaStep(side), pieces.LUNA, onto, label=label),
                moved or refusal,
            )
    for resource in state.box.planet.scans:
        menu.add(SCANS[resource], cannot_scan(state, resource))


def cannot_scan(state: State, resource: str) -> Refusal | None:
    if SCAN in state.turn.done:
        return refusals.LUNA_HAS_SCANNED(pieces.LUNA)
    here = luna_node(state)
    if here.card == SCARAB:
        return refusals.SCARAB_NOT_SCANNED(here.piece)
    if here.holds(resource):
        return refusals.ALREADY_SCANNED(here.piece, node=here, resource=resource)
    return None


class Crossing(Step, frozen=True):
    """Turns up whatever lies ahead, and only then looks for a barrier."""

    side: int

    def start(self, state: State) -> Node:
        raise NotImplementedError

    def stops(self) -> tuple[str, ...]:
        raise NotImplementedError

    def arrive(self, run: Run, here: Node, there: Node) -> None:
        raise NotImplementedError

    def turn_back(self, run: Run) -> None:
        pass

    def perform(self, run: Run) -> None:
        here = self.start(run.state)
        at = grid.beyond(here.at, self.side)
        there = run.state.node_at(at) or _lay_from_stack(run, at)
        if there.card is None:
            run.push(Reveal(there.id), self)
        elif refusal := grid.barrier(here, there, self.side, self.stops()):
            run.tell(events.BLOCKED, there.piece, **refusal.facts)
            self.turn_back(run)
        else:
            self.arrive(run, here, there)


def _lay_from_stack(run: Run, at: At) -> Node:
    state = run.state
    ship = state.node_named(SCARAB)
    node = Node(len(state.nodes), at, turned=ship.turned if ship else 0)
    run.set(nodes=(*state.nodes, node))
    set_world(run, stack=world(state).stack - 1)
    run.tell(events.NODE_DRAWN, node.piece)
    return node


class Walk(Crossing, frozen=True):
    move: Move

    def start(self, state: State) -> Node:
        return state.node_of(self.move.seat)

    def stops(self) -> tuple[str, ...]:
        return grid.STOPS_EXPLORERS

    def turn_back(self, run: Run) -> None:
        if self.move.extra:
            run.push(replace(self.move, thwarted=True))

    def arrive(self, run: Run, here: Node, there: Node) -> None:
        crossed = [
            effect.step(Cause(self.move.seat, "F15", f"The edge of {node.name}", node.piece))
            for node, side in ((here, self.side), (there, (self.side + 2) % 4))
            for kind, effect in _EDGE_EFFECTS.items()
            for symbol in grid.edge(node, side)
            if symbol == kind
        ]
        take_hop(run, self.move, there.id, crossed, goes_on=False)


class LunaStep(Crossing, frozen=True):
    by: Cause | None = None
    """The effect that gives this move, which then leaves her own unspent."""

    def start(self, state: State) -> Node:
        return luna_node(state)

    def stops(self) -> tuple[str, ...]:
        return grid.STOPS_LUNA

    def turn_back(self, run: Run) -> None:
        if self.by:
            run.push(May(MoveLuna()).step(self.by))

    def arrive(self, run: Run, here: Node, there: Node) -> None:
        if self.by is None:
            use_up(run, LUNA_MOVE)
        set_world(run, luna=there.id)
        run.tell(events.LUNA_MOVED, pieces.LUNA, there.piece, node=there)


class MoveLuna(Choice, frozen=True):
    phrase = "move LUNA"
    spelling = "move-luna-to-an-adjacent-node"
    kind = "move luna"

    def text(self) -> str:
        return "move LUNA to an adjacent node"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for at, onto, side, refusal in ways(state, luna_node(state), grid.STOPS_LUNA, menu.wide):
            option = Option(verbs.MOVE_LUNA(at), side, pieces.LUNA, onto)
            menu.add(
                option,
                grid.empty(at, state.box.planet.gap_rule) if onto == pieces.space(at) else refusal,
            )

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        run.push(LunaStep(option.value, by))


class CallLuna(Effect, frozen=True):
    phrase = "call LUNA"
    spelling = "bring-luna-to-your-node"

    def text(self) -> str:
        return "bring LUNA to your node"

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
        run.tell(events.SCANNED, pieces.LUNA, resource=self.resource)
        run.push(Roll("F17"), Scanned(self.resource), Moment("scan", run.state.turn.seat))


class Scanned(Step, frozen=True):
    resource: str

    def perform(self, run: Run) -> None:
        by = Cause(run.state.turn.seat, "F17", "LUNA", pieces.LUNA)
        resources.put(run, by, world(run.state).luna, self.resource, run.state.roll)


SCANS = {
    kind: Option(verbs.SCAN(kind), Scan(kind), pieces.DIE, label=f"Scan for {kind}")
    for kind in LOOSE
}
