"""Effects that turn nodes, or reverse their polarity (S4, S5, S9)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework.phrases import Cause, Effect, tell
from game.framework.state import Run, State, set_node
from game.framework.words import TURNED, TURNS
from game.planets.strannos.rules import groups, messages
from game.planets.strannos.rules.verbs import TURN_NODE
from game.planets.strannos.rules.world import polarity

_QUARTERS = {"clockwise": 1, "anticlockwise": -1, "a half": 2}
_HALF = "by up to a half"


def turn_nodes(run: Run, by: Cause, ids: list[int], quarters: int) -> None:
    for node_id in ids:
        set_node(run, node_id, turned=(run.state.nodes[node_id].turned + quarters) % 4)
    if nodes := [run.state.nodes[node_id] for node_id in ids]:
        event = messages.NODES_TURNED if nodes[1:] else messages.NODE_TURNED
        turned = (node.piece for node in nodes)
        tell(run, by, event, *turned, node=nodes[0], count=len(nodes), way=TURNED[quarters])


class TurnNodes(Effect, frozen=True):
    phrase = "turn {which} {way}"
    wording = "{who:turn|turns} {which} {way}"
    terms = groups.TERMS | {way: TURNED[quarters] for way, quarters in _QUARTERS.items()}
    words = {"which": groups.ALL, "way": tuple(_QUARTERS)}
    which: str
    way: str

    def apply(self, run: Run, by: Cause) -> None:
        ids = [node.id for node in groups.members(run.state, by, self.which)]
        turn_nodes(run, by, ids, _QUARTERS[self.way])


class TurnNode(groups.OnOneNode, frozen=True):
    phrase = "turn {which} {far}"
    keywords = "either way"
    wording = "{who:turn|turns} {which} {far}"
    words = {"which": groups.ONE, "far": ("a quarter either way", _HALF)}
    kind = "turn node"
    far: str

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for node, refusal in self.candidates(state, by, menu.wide):
            for quarters, way in TURNS.items():
                too_far = messages.QUARTER_ONLY() if quarters == 2 and self.far != _HALF else None
                option = Option(TURN_NODE(node.at, way), node.id, node.piece, turn=quarters)
                menu.add(option, refusal or too_far)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        turn_nodes(run, by, [option.value], option.turn)


class Reverse(Effect, frozen=True):
    phrase = "reverse the polarity of {which}"
    wording = "{who:reverse|reverses} the polarity of {which}"
    terms = groups.TERMS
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
