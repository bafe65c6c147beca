"""Steps on the grid, for explorers and for LUNA, and her scan (F15, F17, S15)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import grid, pieces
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
from game.framework.words import SCARAB, At, spot
from game.planets.strannos.rules.world import her_node, world

LUNA_MOVE, SCAN = "luna", "scan"
_MOVED = Refusal("F3", "LUNA moves once a turn", (), (pieces.LUNA,))
_EDGE_EFFECTS: dict[str, Effect] = {"time": AdvanceTime(1), "insight": GainInsight(1)}
"""In the order in which they resolve."""


def list_steps(state: State, move: Move, menu: Menu) -> None:
    if move.hops:
        return
    explorer = state.explorers[move.seat]
    here = state.nodes[explorer.node]
    for at, onto, side, refusal in ways(state, here, grid.STOPS_EXPLORERS, menu.wide):
        menu.add(Option(f"move {spot(at)}", Walk(side, move), explorer.piece, onto), refusal)


def list_luna(state: State, menu: Menu) -> None:
    moved = _MOVED if LUNA_MOVE in state.turn.done else None
    if moved is None or menu.wide:
        for at, onto, side, refusal in ways(state, her_node(state), grid.STOPS_LUNA, menu.wide):
            said, label = f"luna {spot(at)}", "Move LUNA here"
            menu.add(Option(said, LunaStep(side), pieces.LUNA, onto, label=label), moved or refusal)
    menu.add(SCAN_OPTION, cannot_scan(state))


def cannot_scan(state: State) -> Refusal | None:
    if SCAN in state.turn.done:
        return Refusal("F3", "LUNA scans once a turn", (), (pieces.LUNA,))
    here = her_node(state)
    if here.card == SCARAB:
        return Refusal("F17", "the Scarab cannot be scanned", (), (here.piece,))
    if here.data:
        return Refusal("F17", "{} has data on it already", (here.name,), (here.piece,))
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
            run.tell("blocked", "F15", f"{refusal.reason} The move is not spent.", there.piece)
            self.turn_back(run)
        else:
            self.arrive(run, here, there)


def _lay_from_stack(run: Run, at: At) -> Node:
    state = run.state
    ship = state.node_named(SCARAB)
    node = Node(len(state.nodes), at, turned=ship.turned if ship else 0)
    run.set(nodes=(*state.nodes, node))
    set_world(run, stack=world(state).stack - 1)
    run.tell("lay", "F15", "A node is drawn from the stack.", node.piece)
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
        return her_node(state)

    def stops(self) -> tuple[str, ...]:
        return grid.STOPS_LUNA

    def turn_back(self, run: Run) -> None:
        if self.by:
            run.push(May(MoveLuna()).step(self.by))

    def arrive(self, run: Run, here: Node, there: Node) -> None:
        if self.by is None:
            use_up(run, LUNA_MOVE)
        set_world(run, luna=there.id)
        run.tell("luna", "F17", f"LUNA moves to {there.name}.", pieces.LUNA, there.piece)


class MoveLuna(Choice, frozen=True):
    phrase = "move LUNA"
    kind = "move luna"

    def text(self) -> str:
        return "move LUNA to an adjacent node"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for at, onto, side, refusal in ways(state, her_node(state), grid.STOPS_LUNA, menu.wide):
            option = Option(f"luna {spot(at)}", side, pieces.LUNA, onto)
            menu.add(option, grid.empty(at) if onto == pieces.space(at) else refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        run.push(LunaStep(option.value, by))


class CallLuna(Effect, frozen=True):
    phrase = "call LUNA"

    def text(self) -> str:
        return "bring LUNA to your node"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        node = state.node_of(by.seat)
        if node.id != world(state).luna:
            return None
        return Refusal("F5", "LUNA is on {} already", (node.name,), (pieces.LUNA,))

    def apply(self, run: Run, by: Cause) -> None:
        if not self.blocked(run.state, by):
            node = run.state.node_of(by.seat)
            set_world(run, luna=node.id)
            tell(run, by, "luna", f"LUNA comes to {node.name}.", pieces.LUNA)


class Scan(Step, frozen=True):
    def perform(self, run: Run) -> None:
        use_up(run, SCAN)
        run.tell("action", "F17", "LUNA scans for data.", pieces.LUNA)
        run.push(Roll("F17"), Scanned(), Moment("scan", run.state.turn.seat))


class Scanned(Step, frozen=True):
    def perform(self, run: Run) -> None:
        by = Cause(run.state.turn.seat, "F17", "LUNA", pieces.LUNA)
        resources.put(run, by, world(run.state).luna, "data", run.state.roll)


SCAN_OPTION = Option("scan data", Scan(), pieces.DIE, label="Scan for data")
