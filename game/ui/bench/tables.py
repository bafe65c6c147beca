"""The games that the benchmark is run on."""

from __future__ import annotations

import random

from game.content.folders import shipped
from game.content.library import built_in_levels, load_level
from game.controller.controller import Controller, begin
from game.controller.routes import is_hop
from game.controller.setup import NAMES
from game.editor.sources import bare_level
from game.engine import Action
from game.manifest import manifests

_SEEDS_TRIED = 6


def _planet() -> str:
    return next(iter(manifests()))


def play_at_random(controller: Controller, chance: random.Random) -> Action:
    """Picks a random answer. It prefers moves, because they reveal nodes."""
    assert controller.prompt is not None
    answers = [option.action for option in controller.prompt.answers.options]
    return chance.choice(list(filter(is_hop, answers)) or answers)


def new_busiest(seed: int = 0) -> Controller:
    """Returns a new game for four explorers, of the first planet's task with the most nodes."""
    levels = [load_level(name) for name in built_in_levels() if name.startswith(f"{_planet()}/")]
    return begin(max(levels, key=lambda level: len(level.layout.nodes)), len(NAMES), seed)


def busiest() -> Controller:
    """Plays a few random games, and returns the start of the turn with the most nodes revealed."""
    best: tuple[int, int, Controller] | None = None
    for seed in range(_SEEDS_TRIED):
        controller, chance = new_busiest(seed), random.Random(seed)
        while controller.prompt:
            state = controller.state
            shown = sum(node.card is not None for node in state.laid)
            if not state.agenda and not any(state.turn.cubes) and (best is None or shown > best[0]):
                best = (shown, controller.cursor, controller)
            controller.do(play_at_random(controller, chance))
    assert best is not None
    _, cursor, controller = best
    controller.seek(cursor)
    return controller


def field(rows: int, actions: int) -> Controller:
    """Returns a game on a position four nodes wide, after so many free actions."""
    nodes = [{"at": [x, y]} for y in range(rows) for x in range(4)]
    level = bare_level(_planet(), nodes, [{"name": name, "at": [0, 0]} for name in NAMES])
    controller = begin(level, len(NAMES))
    for count in range(actions):
        controller.do(f"Ada pursues {('chemistry', 'robotics')[count % 2]}")
    return controller


def for_scene(name: str) -> Controller | None:
    """Returns the game that a planet keeps for a scene, in levels/PLANET/bench, if any does."""
    path = next(shipped("levels").glob(f"*/bench/{name}.toml"), None)
    return begin(load_level(path), len(NAMES)) if path else None
