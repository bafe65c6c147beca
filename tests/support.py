"""Builds a position from the few keys that a test cares about, and plays it.

    game = calm(ada={"insight": 3}, nodes={"1,0": "Morality Codex"}, stock={"data": 2})
    game.do("move 1,0", "stop")
    assert game.refusal("move 0,0").rule == "F3"

Unless a test says otherwise, this is the table (= and \\ are data, - and / are plasma):

    0,0 === 1,0 === 2,0      Ada (data) and Kofi (plasma) are on 0,0.
       LUNA                  The upper nexus cards match a roll of 2,
    0,1 --- 1,1 --- 2,1      the lower left a 1, the lower right a 3.
        \\ /     \\ /
        / \\     / \\          Every node is Plain,
    0,2     1,2     2,2      but for the Scarab on 2,2.
"""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pytest

from game import Refused
from game.content.layers import overlay
from game.content.level import Level
from game.content.library import level_from_document
from game.controller.controller import Controller
from game.controller.setup import NAMES, make_setup
from game.controller.view import view
from game.framework.state import Event, Explorer, Node, State

Keys = Mapping[str, Any]

WOBBLE, ALTER = "Wobble the Gyroscope", "Alter Energy Streams"
SCANNING, REDIRECT = "Localized Internal Scanning", "Redirect Introspection"
FRONTS = [WOBBLE, ALTER, SCANNING, REDIRECT]
BACKS = ["Gimbal Lock", "Energy Surge", "Random Access Memory Loss", "Error Code"]

RAILS = {"data": [["nw", "ne"]], "plasma": [["sw", "se"]]}
CROSS = {"data": [["nw", "se"]], "plasma": [["ne", "sw"]]}
FORK = {"data": [["nw", "ne", "sw"]], "plasma": [["se"]]}
_NEXUS = {
    "0,0": {**RAILS, "matches": [2], "luna": True},
    "1,0": {**RAILS, "matches": [2]},
    "0,1": {**CROSS, "matches": [1]},
    "1,1": {**CROSS, "matches": [3]},
}
_NODES = {f"{x},{y}": {} for y in range(3) for x in range(3)} | {"2,2": {"card": "The Scarab"}}


def place(spot: str) -> list[int]:
    return [int(part) for part in spot.split(",")]


def document(
    nodes: Mapping[str, Keys | str] | None = None,
    nexus: Mapping[str, Keys] | None = None,
    **keys: Any,
) -> dict[str, Any]:
    """A level file's content.

    `nodes` and `nexus` add keys by place; a node can be just a card's name. `ada`, `kofi`, `mei`
    and `ravi` add keys to that explorer, and naming one of the last two seats them. Any other
    key goes at the top of the file, where None leaves it out.
    """
    named = {at: {"card": n} if isinstance(n, str) else n for at, n in (nodes or {}).items()}
    crew = [
        {"name": name, "at": [0, 0], "affinity": ("data", "plasma")[seat % 2]}
        | keys.pop(name.lower(), {})
        for seat, name in enumerate(NAMES)
        if seat < 2 or name.lower() in keys
    ]
    top = {
        "format": 1,
        "planet": "luna",
        "program": FRONTS,
        "node": [{"at": place(at), **n} for at, n in overlay(_NODES, named).items()],
        "nexus": [{"at": place(at), **n} for at, n in overlay(_NEXUS, dict(nexus or {})).items()],
        "explorer": crew,
        **keys,
    }
    return {key: value for key, value in top.items() if value is not None}


def level(**keys: Any) -> Level:
    return level_from_document(document(**keys), "test", "test.toml")


def position(seed: int = 0, **keys: Any) -> Game:
    """A game with LUNA's tiles and triggers in place. With objectives, its setup is done."""
    game = start(level(**keys), seed=seed)
    game.controller.take_defaults()
    return game


def calm(live: Sequence[str] = (), **keys: Any) -> Game:
    """A position with no triggers, whose tiles do nothing unless their front is in `live`."""
    idle = {name: {"effects": [], "back": {"effects": []}} for name in FRONTS if name not in live}
    quiet = {"trigger": [], "cards": {"tile": idle}, "decks": {"trait": []}}
    return position(**overlay(quiet, keys))


def field(*effects: str, nodes: Mapping[str, Keys | str | None] | None = None, **keys: Any) -> Game:
    """A position on Strannos, where the action "try" has these effects and costs no focus.

    The nodes and the crew stand as on LUNA, and she is on the Scarab. A node that is None leaves
    its space empty. There is no tempest trigger unless `trigger` is None.
    """
    given = nodes or {}
    shared = {
        "planet": "strannos",
        "program": None,
        "trigger": [],
        "cards": {"action": {"Try": {"cube": 0, "effects": list(effects)}}},
        "decks": {"trait": [], "action": ["Try", "Charge", "Analyze Data", "Tow"]},
    }
    content = document({at: n or {} for at, n in given.items()}, **overlay(shared, keys))
    gaps = [place(at) for at, node in given.items() if node is None]
    content["node"] = [node for node in content["node"] if node["at"] not in gaps]
    del content["nexus"]
    for explorer in content["explorer"]:
        del explorer["affinity"]
    game = start(level_from_document(content, "test", "test.toml"))
    game.controller.take_defaults()
    return game


def start(level: Level, players: int = 2, seed: int = 0, difficulty: str = "basic") -> Game:
    """A game at its first setup choice."""
    return Game(Controller(level, make_setup(level, players, seed, difficulty)))


class Game:
    """A controller, with short ways to play it and to look at it."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller

    def do(self, *actions: str) -> Game:
        for action in actions:
            self.controller.do(action)
        return self

    def refusal(self, action: str) -> Refused:
        """Fails unless the action is refused and changes nothing."""
        before = self.state
        with pytest.raises(Refused) as caught:
            self.controller.do(action)
        assert self.state is before
        return caught.value

    def finish_turn(self) -> Game:
        """Play out the turn as harmlessly as it allows, taking the first answer to any question."""
        turn = self.state.turn.number
        while self.state.turn.number == turn and not self.state.result:
            options = self.options
            harmless = ("rest ", "charge ", "unearth ", "analyze ", "run", "end", "stop")
            self.do(next((o for h in harmless for o in options if o.startswith(h)), options[0]))
        return self

    @property
    def state(self) -> State:
        return self.controller.state

    @property
    def view(self) -> dict[str, Any]:
        return view(self.state, self.controller.prompt)

    @property
    def kind(self) -> str:
        return str(self.view["decision"]["kind"])

    @property
    def decider(self) -> str:
        return str(self.view["decision"]["explorer"])

    @property
    def options(self) -> list[str]:
        """The decision's own answers, without the free actions."""
        return list(self.view["decision"]["options"])

    @property
    def free(self) -> list[str]:
        return list(self.view["decision"]["free"])

    @property
    def moves(self) -> set[str]:
        """Where the next hop can go, as "1,0" or "1,0 via 0,0"."""
        return {o.removeprefix("move ") for o in self.options if o.startswith("move ")}

    @property
    def ada(self) -> Explorer:
        return self.state.explorers[0]

    @property
    def kofi(self) -> Explorer:
        return self.state.explorers[1]

    def each(self, key: str) -> list[Any]:
        """A key of `view()["explorers"]`, by seat."""
        return [explorer[key] for explorer in self.view["explorers"]]

    def node(self, spot: str) -> Node:
        return next(node for node in self.state.nodes if list(node.at) == place(spot))

    def shown(self, group: str, spot: str) -> dict[str, Any]:
        """What `view()` says of one of the "nodes" or "nexus"."""
        return next(piece for piece in self.view[group] if piece["at"] == place(spot))

    def events(self, *kinds: str) -> list[Event]:
        """All that has happened, or all of these kinds."""
        past = (event for entry in self.controller.past for event in entry.events)
        return [event for event in past if not kinds or event.kind in kinds]


def trial(*effects: str, **space: Any) -> dict[str, Any]:
    """Keys that add a shared action with these effects, spelled "try", which costs no focus."""
    shared = ["Try", "Charge", "Unearth", "Analyze Linked Data", "Recalibrate Endosuit"]
    card = {"cube": 0, "effects": list(effects), **space}
    return {"cards": {"action": {"Try": card}}, "decks": {"action": shared}}


def task(*objectives: Keys) -> list[Keys]:
    """These objectives, named by number, and then the way home."""
    steps = [*objectives, {"goals": ["crew aboard"]}]
    return [{"name": f"Part {number}", **step} for number, step in enumerate(steps, 1)]


def from_task(name: str, *objectives: str, trigger: str = "") -> dict[str, Any]:
    """Keys that bring a built-in task's own cards, and some of its objectives, to a test's table.

    The trigger lies where the first rest reaches it.
    """
    source = Path(__file__).parents[1] / "levels" / f"{name}.toml"
    written = tomllib.loads(source.read_text(encoding="utf-8"))
    keys: dict[str, Any] = {"cards": written["cards"]}
    if trigger:
        keys["trigger"] = [{"name": trigger, "space": 2}]
    if objectives:
        chosen = [each for each in written["objective"] if each["name"] in objectives]
        keys["objective"] = [{k: v for k, v in each.items() if k != "next"} for each in chosen]
    return keys


def facing(*sides: str) -> dict[str, Any]:
    """The keys of a node that has a barrier on each of these sides."""
    return {"edges": {side: ["impassable"] for side in sides}}


def marked(game: Game, token: str) -> set[str]:
    """The places where a token of that name lies."""
    nodes = (t.node for t in game.state.tokens if t.name == token and t.node is not None)
    return {"{},{}".format(*game.state.nodes[node].at) for node in nodes}
