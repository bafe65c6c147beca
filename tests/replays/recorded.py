"""Recorded games. Each holds a frozen copy of its level, so rebalancing doesn't break it.

To record a task anew, once for each way at its fork, as after a corrected rule:

    python -m tests.replays.recorded luna/a

With `--four`, it records one game of four explorers instead.

The games in `pinned` are never recorded anew, so a test can name a step of one, such as
"pinned-luna-c", and always get the same table.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path

from game.bot.playout import planning_player, play_out
from game.content.level import Level
from game.content.library import load_level
from game.content.reading import read_whole
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.engine import Action
from game.framework.task import ChooseNext

FOLDER = Path(__file__).parent
SEEDS_TRIED = 20
PINNED = "pinned-"
FOUR = "-four"
"""How the name of a game of four explorers ends. The others have two."""


def names(explorers: int = 2) -> list[str]:
    found = sorted(path.stem for path in FOLDER.glob("*.json"))
    return [name for name in found if name.endswith(FOUR) == (explorers == 4)]


def _path(name: str) -> Path:
    folder = FOLDER / "pinned" if name.startswith(PINNED) else FOLDER
    return folder / f"{name.removeprefix(PINNED).replace('/', '-')}.json"


def opening(name: str) -> tuple[Controller, list[str]]:
    """A game before its setup choices, and the actions that win it. "luna/a" or "luna-a"."""
    path = _path(name)
    game = json.loads(path.read_text(encoding="utf-8"))
    level = read_whole(game["content"], game["level"], str(path))
    setup = make_setup(level, game["names"], game["seed"], game["difficulty"])
    return Controller(level, setup), game["actions"]


def _played(level: Level, seed: int, way: int, explorers: int) -> Controller:
    controller = Controller(level, make_setup(level, explorers, seed))
    plan = planning_player(level, seed)

    def choose(game: Controller) -> Action:
        is_fork = isinstance(game.prompt.decision, ChooseNext)
        return game.prompt.answers.options[way].action if is_fork else plan(game)

    controller.take_defaults()
    play_out(controller, choose)
    return controller


def record(name: str, way: int = 0, explorers: int = 2) -> Path:
    """Write the planner's first win of a built-in level, with a certain answer at each fork."""
    ending = (f"-{way + 1}" if way else "") + FOUR * (explorers == 4)
    level, path = load_level(name), _path(name + ending)
    for seed in range(SEEDS_TRIED):
        controller = _played(level, seed, way, explorers)
        if controller.state.result == "won":
            game = {
                "level": level.name,
                "names": controller.setup.names,
                "seed": seed,
                "difficulty": controller.setup.difficulty,
                "actions": [entry.action.spelling for entry in controller.past[1:]],
                "content": level.document,
            }
            path.write_text(json.dumps(game, indent=1) + "\n", encoding="utf-8")
            return path
    raise RuntimeError(f"The planner won none of {SEEDS_TRIED} games of {name}.")


if __name__ == "__main__":
    for level_name in (word for word in sys.argv[1:] if word != "--four"):
        if "--four" in sys.argv:
            print(record(level_name, explorers=4))
            continue
        for number in range(max(len(each.next) for each in load_level(level_name).box.objectives)):
            print(record(level_name, number))
