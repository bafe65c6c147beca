"""The six tasks of the first release, with their cards, as a fixed yardstick for the planner."""

import json
from functools import cache
from pathlib import Path

from game.content.reading import read_level

FOLDER = Path(__file__).parent / "released-tasks"
NAMES = sorted(path.stem for path in FOLDER.glob("*.json"))


@cache
def released_task(name):
    document = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    return read_level(document, name.replace("-", "/"), name)
