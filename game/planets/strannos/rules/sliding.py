"""Effects that move nodes between spaces, with everything on them (S2, S6)."""

from __future__ import annotations

from collections.abc import Iterable

from game.engine import Menu, Option, Refusal
from game.framework import grid, pieces
from game.framework.phrases import Cause, Choice, Effect
from game.framework.state import Node, Run, State, set_node
from game.framework.words import SIDES, At, amount, capital, spot
from game.planets.strannos.rules import groups


def swap(run: Run, by: Cause, node: Node, at: At) -> None:
    """Whoever and whatever is on a node is recorded by the node, and so comes along."""
    other = run.state.node_at(at)
    set_node(run, node.id, at=at)
    if other:
        set_node(run, other.id, at=node.at)
        text = f"{capital(node.name)} and {other.name} swap spaces."
        run.tell("move node", "S6", text, node.piece, other.piece, cause=by.piece)
    else:
        text = f"{capital(node.name)} slides to {spot(at)}."
        run.tell("move node", "S6", text, node.piece, cause=by.piece)


class Slide(Choice, frozen=True):
    words = {"which": groups.ONE}
    which: str

    def spaces(self, state: State, by: Cause, node: Node) -> Iterable[At]:
        raise NotImplementedError

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        raise NotImplementedError

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        everywhere = grid.around(state) if menu.wide else []
        for node, refusal in groups.candidates(state, by, self.which, menu.wide):
            legal = list(self.spaces(state, by, node))
            start = f"{self.kind} {spot(node.at)}"
            for at in legal + [at for at in everywhere if at not in legal and at != node.at]:
                option = Option(f"{start} {spot(at)}", (node, at), node.piece, pieces.space(at))
                menu.add(
                    option, refusal or (None if at in legal else self.why_not(state, by, node, at))
                )

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        swap(run, by, *option.value)


class Swap(Slide, frozen=True):
    phrase = "swap {which} with a space up to {n} away"
    kind = "swap"
    n: int

    def text(self) -> str:
        where = "a space beside it" if self.n == 1 else f"a space up to {self.n} away"
        return f"swap {self.which} with {where}"

    def gist(self) -> str:
        return f"swap {self.which}"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return None if groups.members(state, by, self.which) else self.impossible(state, by)

    def spaces(self, state: State, by: Cause, node: Node) -> Iterable[At]:
        return grid.within(node.at, self.n)

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        args = (amount(grid.distance(node.at, at), "spaces"), self.n)
        return Refusal("S3", "that is {} away, and it must be at most {}", args)


class PlaceBeside(Slide, frozen=True):
    phrase = "place {which} beside yours"
    kind = "place"

    def text(self) -> str:
        return f"place {self.which} on an empty space beside yours"

    def spaces(self, state: State, by: Cause, node: Node) -> Iterable[At]:
        here = state.node_of(by.seat)
        beside = () if node is here else grid.within(here.at, 1)
        return [at for at in beside if state.node_at(at) is None]

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        here = state.node_of(by.seat)
        why = "another node must go to an empty space beside {}"
        return Refusal("S2", why, (here.name,), (here.piece,))


class Drift(Effect, frozen=True):
    phrase = "slide {which} {side}"
    words = {"which": groups.ALL, "side": SIDES}
    which: str
    side: str

    def text(self) -> str:
        return f"slide {self.which} one space {self.side}, if that is empty"

    def apply(self, run: Run, by: Cause) -> None:
        side = SIDES.index(self.side)
        dx, dy = grid.STEPS[side]
        # The leaders go first, and make room for those behind.
        nodes = groups.members(run.state, by, self.which)
        for node in sorted(nodes, key=lambda node: -(node.at[0] * dx + node.at[1] * dy)):
            if run.state.node_at(at := grid.beyond(node.at, side)) is None:
                swap(run, by, node, at)
