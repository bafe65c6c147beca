"""Effects that turn nodes, or reverse their polarity (S4, S5, S9)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Run, State, set_node
from game.framework.words import TURNED, TURNS, capital, spot
from game.planets.strannos.rules import groups

_HALF = "by up to a half"


def turn_nodes(run: Run, by: Cause, ids: list[int], quarters: int) -> None:
    for node_id in ids:
        set_node(run, node_id, turned=(run.state.nodes[node_id].turned + quarters) % 4)
    if nodes := [run.state.nodes[node_id] for node_id in ids]:
        what = f"{len(nodes)} nodes turn" if nodes[1:] else f"{capital(nodes[0].name)} turns"
        text = f"{what} {TURNED[quarters]}."
        run.tell("turn node", "S4", text, *(node.piece for node in nodes), cause=by.piece)


def list_turns(
    menu: Menu, piece: str, at: str, value: int, half: bool, refusal: Refusal | None
) -> None:
    for quarters, way in TURNS.items():
        too_far = (
            None if half or quarters != 2 else Refusal("S4", "this turns a node one quarter only")
        )
        menu.add(Option(f"turn {at} {way}", value, piece, turn=quarters), refusal or too_far)


class TurnNodes(Effect, frozen=True):
    phrase = "turn {which} {way}"
    words = {"which": groups.ALL, "way": ("clockwise", "anticlockwise", "a half")}
    which: str
    way: str

    def gist(self) -> str:
        return f"turn {self.which}"

    def quarters(self) -> int:
        return next(quarters for quarters, word in TURNS.items() if word == self.way.split()[-1])

    def text(self) -> str:
        return f"turn {self.which} {TURNED[self.quarters()]}"

    def apply(self, run: Run, by: Cause) -> None:
        ids = [node.id for node in groups.members(run.state, by, self.which)]
        turn_nodes(run, by, ids, self.quarters())


class TurnNode(Choice, frozen=True):
    phrase = "turn {which} {far}"
    words = {"which": groups.ONE, "far": ("a quarter either way", _HALF)}
    kind = "turn node"
    which: str
    far: str

    def gist(self) -> str:
        return "turn a node"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for node, refusal in groups.candidates(state, by, self.which, menu.wide):
            list_turns(menu, node.piece, spot(node.at), node.id, self.far == _HALF, refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        turn_nodes(run, by, [option.value], option.turn)


class Reverse(Effect, frozen=True):
    phrase = "reverse the polarity of {which}"
    words = {"which": groups.ALL}
    which: str

    def gist(self) -> str:
        return "reverse polarity"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        nodes = groups.members(state, by, self.which)
        if any(node.polarity for node in nodes):
            return None
        lit = tuple(node.piece for node in nodes)
        return Refusal("S9", "there is no polarity to reverse", (), lit)

    def apply(self, run: Run, by: Cause) -> None:
        for node in groups.members(run.state, by, self.which):
            if node.polarity:
                positive = node.polarity == "-"
                set_node(run, node.id, polarity="+" if positive else "-")
                text = f"{node.name} is now {'positive' if positive else 'negative'}."
                tell(run, by, "polarity", text, node.piece)
