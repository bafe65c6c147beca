"""Strannos's puzzles: a few nodes to turn and slide."""

from __future__ import annotations

from game.content.documents import Document
from game.content.layers import overlay
from game.content.packs import FORMAT
from game.controller.setup import NAMES
from game.framework import grid
from game.framework.phrases import Condition
from game.framework.state import State
from game.framework.words import PLAIN, SCARAB, SIDES, At
from game.planets.strannos.rules.arranging import Docked, LinedUp
from game.planets.strannos.rules.world import polarity
from game.puzzles.maker import FEWER_CARDS, Ban, Dice, Idea, PuzzleMaker, named_nodes

_TOW = "Tow"
_TOOLS = (
    _TOW,
    _TOW,
    "Magnetic Fulcrum",
    "Slingstone Arch",
    "Lodestone Carousel",
    "Drifting Anvil",
    "Aurora Spindle",
)
"""The cards that rearrange the field. Each offers many choices, so a longer puzzle has fewer."""
_GROUND = ("Graphite Velocity Plane", "Compass Graveyard", "Lavajewel Log", "Mercury Shallows")
_WALLS = (("north",), ("north", "east"), ("north", "south"), ("north", "east", "south"))
"""The impassable edges of a plain node, which keep a field from having many ways across it."""
_TEMPESTS = ("Polar Shear", "Solar Wind", "Coronal Hiccup", "Pole Flip")


class StrannosPuzzles(PuzzleMaker):
    bans = (Ban("material stuck", "a material sticking"), *PuzzleMaker.bans)
    ideas = (
        Idea(
            "tempest",
            "S8",
            "Fair Weather",
            "You choose when to Rest, and so where everyone stands when the tempest comes.",
        ),
        Idea(
            "turn node",
            "S13",
            "Dead Reckoning",
            "A burden turns your node whenever you Rest, and that can be just what you want.",
            "Torque",
        ),
        Idea(
            "turn node",
            "S4",
            "About Turn",
            "A node's barriers go round with it, so turning it opens one way and shuts another.",
        ),
        Idea(
            "place",
            "S3",
            "As the Crow Leaps",
            "A leap counts spaces, empty or not, and no barrier can stop it.",
        ),
        Idea(
            "move node",
            "S6",
            "Moving Ground",
            "A node that changes its space takes along everyone who stands on it.",
        ),
        *PuzzleMaker.ideas,
    )

    def goal_groups(self, state: State) -> dict[str, list[Condition]]:
        docks = named_nodes(state) if state.node_named(SCARAB) else []
        charged = sum(bool(polarity(node)) for node in state.laid)
        return super().goal_groups(state) | {
            "Line up": [LinedUp(length) for length in range(3, min(6, charged + 1))],
            "Dock": [Docked(node, side) for node in docks for side in SIDES],
        }

    def table(self, dice: Dice, turns: int) -> Document:
        tools = dict.fromkeys(dice.shuffled(_TOOLS)[: dice.pick((2, 3)) if turns == 1 else 1])
        ground = [
            *dice.shuffled(_GROUND)[:2],
            *[PLAIN] * dice.pick((0, 1) if turns == 1 else (1, 2)),
        ]
        cards = dice.shuffled([SCARAB, *ground, *(tool for tool in tools if tool != _TOW)])
        places = _field(dice, len(cards))
        nodes: list[Document] = [
            {
                "at": list(at),
                "card": card,
                "turned": 0 if card == SCARAB else dice.pick((0, 90, 180, 270)),
            }
            for at, card in zip(places, cards, strict=True)
        ]
        for node in (node for node in nodes if node["card"] == PLAIN):
            node["edges"] = {side: ["impassable"] for side in dice.pick(_WALLS)}
        dice.pick(nodes)["luna"] = True
        crew: list[Document] = [{"name": name, "at": list(dice.pick(places))} for name in NAMES[:2]]
        table: Document = {"format": FORMAT, "planet": "strannos", "trigger": []}
        if turns == 1 and dice.chance(0.3):
            del table["trigger"]
            table |= {"time": 2, "draws": {"tempest": [dice.pick(_TEMPESTS)]}}
        elif dice.chance(0.25):
            dice.pick(crew[:turns])["burden"] = 1
        table |= {"node": nodes, "explorer": crew, "decks": {"action": [_TOW] * (_TOW in tools)}}
        return overlay(table, FEWER_CARDS)


def _field(dice: Dice, count: int) -> list[At]:
    """Returns random places for nodes. Most touch, and all fit in four spaces by three."""
    places = [(1, 1)]
    while len(places) < count:
        x, y = dice.pick(list(grid.within(dice.pick(places), 2 if dice.chance(0.25) else 1)))
        if (x, y) not in places and 0 <= x < 4 and 0 <= y < 3:
            places.append((x, y))
    return sorted(places, key=lambda at: at[::-1])
