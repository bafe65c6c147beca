"""The games that the benchmark is run on."""

from __future__ import annotations

import random
from typing import Any

from game.content.library import built_in_levels, level_from_document, load_level
from game.controller.controller import Controller
from game.controller.setup import NAMES, make_setup

_SEEDS_TRIED = 6


def play_at_random(controller: Controller, chance: random.Random) -> str:
    """An answer to the decision, with a taste for moving, which turns the nodes up."""
    assert controller.prompt is not None
    answers = [option.text for option in controller.prompt.answers.options]
    return chance.choice([text for text in answers if text.startswith("move ")] or answers)


def new_busiest(seed: int = 0) -> Controller:
    """Four explorers on the LUNA task with the most nodes, since there the energy flows too."""
    levels = [load_level(name) for name in built_in_levels() if name.startswith("luna/")]
    level = max(levels, key=lambda level: len(level.layout.nodes))
    controller = Controller(level, make_setup(level, len(NAMES), seed))
    controller.take_defaults()
    return controller


def busiest() -> Controller:
    """At the start of whichever turn, in a few random games, shows the most nodes."""
    best: tuple[int, int, Controller] | None = None
    for seed in range(_SEEDS_TRIED):
        controller, chance = new_busiest(seed), random.Random(seed)
        while controller.prompt:
            state = controller.state
            shown = sum(node.card is not None for node in state.nodes)
            if not state.agenda and not any(state.turn.cubes) and (best is None or shown > best[0]):
                best = (shown, controller.cursor, controller)
            controller.do(play_at_random(controller, chance))
    assert best is not None
    _, cursor, controller = best
    controller.cursor = cursor
    return controller


def field(rows: int, actions: int) -> Controller:
    """A LUNA position four nodes wide, after so many free actions."""
    rails = {"data": [["nw", "ne"]], "plasma": [["sw", "se"]]}
    document: dict[str, Any] = {
        "format": 1,
        "planet": "luna",
        "node": [{"at": [x, y]} for y in range(rows) for x in range(4)],
        "nexus": [{"at": [x, y], **rails} for y in range(rows - 1) for x in (0, 2)],
        "explorer": [{"name": name, "at": [0, 0], "affinity": "data"} for name in NAMES],
    }
    level = level_from_document(document, "field", "field")
    controller = Controller(level, make_setup(level, len(NAMES), 0))
    for count in range(actions):
        controller.do(f"Ada pursues {('chemistry', 'robotics')[count % 2]}")
    return controller
