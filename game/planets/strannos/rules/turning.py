"""Effects that turn nodes, or reverse their polarity (S4, S5, S9)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Run, State, set_node
from game.framework.words import TURNED, TURNS, At, slug
from game.planets.strannos.rules import groups, messages
from game.planets.strannos.rules.verbs import TURN_NODE
from game.planets.strannos.rules.world import polarity

_HALF = "by up to a half"


def turn_nodes(run: Run, by: Cause, ids: list[int], quarters: int) -> None:
    for node_id in ids:
        set_node(run, node_id, turned=(run.state.nodes[node_id].turned + quarters) % 4)
    if nodes := [run.state.nodes[node_id] for node_id in ids]:
        event = messages.NODES_TURNED if nodes[1:] else messages.NODE_TURNED
        turned = (node.piece for node in nodes)
        tell(run, by, event, *turned, node=nodes[0], count=len(nodes), way=TURNED[quarters])


def list_turns(
    menu: Menu, piece: str, at: At, value: int, half: bool, refusal: Refusal | None
) -> None:
    for quarters, way in TURNS.items():
        too_far = None if half or quarters != 2 else messages.QUARTER_ONLY()
        menu.add(Option(TURN_NODE(at, way), value, piece, turn=quarters), refusal or too_far)


class TurnNodes(Effect, frozen=True):
    phrase = "turn {which} {way}"
    reminder = "turn {which}"
    words = {"which": groups.ALL, "way": ("clockwise", "anticlockwise", "a half")}
    which: str
    way: str

    def id(self) -> str:
        return slug(f"turn {self.which} {'a quarter ' * (self.quarters() != 2)}{self.way}")

    def quarters(self) -> int:
        return next(quarters for quarters, word in TURNS.items() if word == self.way.split()[-1])

    def text(self) -> str:
        return f"turn {self.which} {TURNED[self.quarters()]}"

    def apply(self, run: Run, by: Cause) -> None:
        ids = [node.id for node in groups.members(run.state, by, self.which)]
        turn_nodes(run, by, ids, self.quarters())


class TurnNode(Choice, frozen=True):
    phrase = "turn {which} {far}"
    reminder = "turn a node"
    words = {"which": groups.ONE, "far": ("a quarter either way", _HALF)}
    kind = "turn node"
    which: str
    far: str

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for node, refusal in groups.candidates(state, by, self.which, menu.wide):
            list_turns(menu, node.piece, node.at, node.id, self.far == _HALF, refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        turn_nodes(run, by, [option.value], option.turn)


class Reverse(Effect, frozen=True):
    phrase = "reverse the polarity of {which}"
    reminder = "reverse polarity"
    words = {"which": groups.ALL}
    which: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        nodes = groups.members(state, by, self.which)
        if any(polarity(node) for node in nodes):
            return None
        return messages.NO_POLARITY(*(node.piece for node in nodes))

    def apply(self, run: Run, by: Cause) -> None:
        for node in groups.members(run.state, by, self.which):
            if polarity(node):
                positive = polarity(node) == "-"
                set_node(run, node.id, marker="+" if positive else "-")
                now = "positive" if positive else "negative"
                tell(run, by, messages.REVERSED, node.piece, node=node, polarity=now)
