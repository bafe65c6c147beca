"""Finds the candidates that have certain parts."""

from functools import cache

from game.puzzles.maker import Dice
from game.tasks.maker import task_name
from game.tasks.outline import pick_outline
from game.tasks.parts import parts_box


def outline_of(planet, seed):
    return pick_outline(parts_box(planet), Dice(task_name(planet, seed, 1)))


@cache
def covering(planet):
    """A few seeds whose first candidates have every part between them, optional ones included."""
    names = {}
    for seed in range(200):
        outline = outline_of(planet, seed)
        names[seed] = {part.name for part in outline.parts} | {s["name"] for s in outline.sides}
    seeds, missing = [], set().union(*names.values())
    while missing:
        seeds.append(max(names, key=lambda seed: len(names[seed] & missing)))
        missing -= names[seeds[-1]]
    return seeds
