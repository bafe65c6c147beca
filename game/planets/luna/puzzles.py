"""LUNA's puzzles: two or three nexus cards, and a program to run at the right moment."""

from __future__ import annotations

from game.content.documents import Document
from game.content.layers import overlay
from game.content.packs import FORMAT
from game.controller.setup import NAMES
from game.framework.phrases import Condition
from game.framework.state import State
from game.framework.words import PLAIN, SCARAB
from game.planets.luna.rules.repairs import Linked
from game.planets.luna.rules.world import ENERGIES
from game.puzzles.maker import FEWER_CARDS, Ban, Dice, Idea, PuzzleMaker, named_nodes

_LAYOUTS = (
    ((0, 0), (1, 0)),
    ((0, 0), (1, 1)),
    ((0, 1), (1, 0)),
    ((0, 0), (1, 0), (2, 0)),
    ((0, 0), (1, 0), (0, 1)),
)
"""The places for the nexus cards. A longer puzzle uses the first three, which have two."""
_NEXUS = ("First Cross", "Second Cross", "Rails", "Fork")
_TOOLS = (
    "Emotional Matrix",
    "Fuse-Lamp Walkway",
    "Gyroscope Loft",
    "Morality Codex",
    "Capacitor Weald",
)
_GROUND = (
    "Memory Repository",
    "Coolant Lagoon",
    "Solder Falls",
    "Organic Processor",
    "Apology Buffer",
)
_TILES = (
    ("Wobble the Gyroscope", "Gimbal Lock"),
    ("Alter Energy Streams", "Energy Surge"),
    ("Localized Internal Scanning", "Random Access Memory Loss"),
    ("Redirect Introspection", "Error Code"),
)
_CARGO = "Processor Unit"


class LunaPuzzles(PuzzleMaker):
    bans = (Ban("tile glitched", "a tile glitching"), *PuzzleMaker.bans)
    ideas = (
        Idea(
            "die",
            "L13",
            "Loaded Die",
            "Introspective Analysis can set the die, and the roll decides which nexus cards flip.",
        ),
        Idea(
            "affinity",
            "L16",
            "Change at the Walkway",
            "An entry effect happens in the middle of a move, and the next hop goes by what it "
            "has changed.",
            "Fuse-Lamp Walkway",
        ),
        Idea(
            "flip nexus",
            "L16",
            "Mixed Emotions",
            "An entry effect happens in the middle of a move, and the next hop follows the "
            "cards as they then lie.",
            "Emotional Matrix",
        ),
        Idea(
            "affinity",
            "L7",
            "The Other Energy",
            "Recalibrating opens the other half of the map, and it works on any explorer, "
            "anywhere.",
        ),
        Idea(
            "turn nexus",
            "L4",
            "A Quarter Turn",
            "A nexus takes its lines round with it, so one turn joins nodes that were apart.",
        ),
        Idea(
            "flip nexus",
            "L11",
            "Before and After",
            "You choose when the program runs, so one turn can use two different maps.",
        ),
        Idea(
            "move",
            "L6",
            "The Long Way Round",
            "A move goes as far as your energy leads, and whoever you carry needs no affinity "
            "for it.",
        ),
    )

    def goal_groups(self, state: State) -> dict[str, list[Condition]]:
        nodes = named_nodes(state) if state.node_named(SCARAB) else []
        return super().goal_groups(state) | {
            "Link": [Linked(n, energy) for n in nodes for energy in ENERGIES]
        }

    def table(self, dice: Dice, turns: int) -> Document:
        layout = dice.pick(_LAYOUTS if turns == 1 else _LAYOUTS[:3])
        under = {(x + dx, y + dy) for x, y in layout for dx in (0, 1) for dy in (0, 1)}
        places = [list(at) for at in sorted(under, key=lambda at: at[::-1])]
        tools = dice.shuffled(_TOOLS)[: dice.pick((1, 2))]
        cards = [SCARAB, *tools, *dice.shuffled(_GROUND), PLAIN][: len(places)]
        nodes = [
            {"at": at, "card": card} for at, card in zip(places, dice.shuffled(cards), strict=True)
        ]
        nexus: list[Document] = [
            {
                "at": list(at),
                "card": card,
                "turned": dice.pick((0, 90, 180, 270)),
                "flipped": dice.chance(0.5),
            }
            for at, card in zip(layout, dice.shuffled(_NEXUS), strict=False)
        ]
        dice.pick(nexus)["luna"] = True
        crew: list[Document] = [
            {"name": name, "at": dice.pick(places), "affinity": dice.pick(ENERGIES)}
            for name in NAMES[:2]
        ]
        if dice.chance(0.3):
            dice.pick(crew)["inventory"] = [_CARGO]
        glitched = (0.3 if turns == 1 else 0.8, 0.25, 0.2, 0.2)
        program = [faces[dice.chance(share)] for faces, share in zip(_TILES, glitched, strict=True)]
        actions = ["Recalibrate Endosuit"] * dice.chance(0.6 if turns == 1 else 0.3)
        actions += ["Introspective Analysis"] * (turns == 1 and dice.chance(0.2))
        table: Document = {"format": FORMAT, "planet": "luna", "trigger": []}
        table |= {
            "program": dice.shuffled(program),
            "rolls": [dice.pick((1, 2, 3)) for _ in range(turns)],
        }
        table |= {"node": nodes, "nexus": nexus, "explorer": crew, "decks": {"action": actions}}
        return overlay(table, FEWER_CARDS)
