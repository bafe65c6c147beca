"""Follows a recorded game from decision to decision, and finds the wells that change place.

    python -m tests.ui.steadiness [GAME ...]

prints how often that happens, in the two smallest windows.
"""

import sys
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.framework.spaces import in_play
from game.ui.art import standees
from game.ui.layout.components.dashboard import TRAY
from game.ui.layout.components.wells import hollow_of
from game.ui.layout.regions import Regions
from game.ui.layout.still import still_scene
from game.ui.table.layouts import Layouts
from tests.ui import sweep

NOTICED = 6
"""The least distance that counts as a move. A well's hollow is 26 wide."""


class Change(NamedTuple):
    step: int
    cause: str
    """Whether a new `turn` began, a `card` came or went, or only `words` changed."""
    moved: dict[str, int]


def _cards(state):
    who = state.active
    wells = [each.space for each in in_play(state, who.seat) if each.home != "node"]
    held = [(e.distress, e.breakthroughs, e.discoveries) for e in state.explorers]
    return wells, held, state.task.objective, len(state.triggers)


def _places(items):
    wells = (each for each in items if each.id.startswith("slot:") and not each.on_felt)
    tray = {each.id: Vector2(each.box.center) for each in items if each.id == TRAY}
    return tray | {each.id: Vector2(hollow_of(each).center) for each in wells}


def changes(name, size, steps=slice(None)):
    game, layouts = sweep.whole_game(name), Layouts()
    pygame.font.init()
    suits = standees.suits([explorer.name for explorer in game.state.explorers])
    states = [(n, e.state) for n, e in enumerate(game.history[:-1]) if e.state.turn.number][steps]
    regions = Regions.of(FRect((0, 0), size))
    laid = [(n, s, _places(layouts.of(still_scene(s, regions, suits)))) for n, s in states]
    for (_, before, was), (step, state, now) in pairwise(laid):
        cause = "words" if _cards(before) == _cards(state) else "card"
        far = {well: round(was[well].distance_to(now[well])) for well in now if well in was}
        moved = {well: distance for well, distance in far.items() if distance >= NOTICED}
        yield Change(step, cause if before.turn.number == state.turn.number else "turn", moved)


if __name__ == "__main__":
    for size in sweep.SIZES[:2]:
        found = [each for name in sys.argv[1:] or sweep.GAMES for each in changes(name, size)]
        for cause, count in sorted(Counter(each.cause for each in found).items()):
            moves = [each.moved for each in found if each.cause == cause and each.moved]
            print(size, f"{cause}: {sum(map(len, moves))} wells, in {len(moves)} of {count} steps")
