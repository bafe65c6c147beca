"""The benchmark's games and its input. Each scene posts the events of one frame, and yields."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from itertools import count

import pygame
from pygame import Vector2

from game.content.folders import shipped
from game.content.library import built_in_levels, load_level
from game.controller.controller import Controller, begin
from game.controller.routes import is_hop
from game.controller.setup import NAMES
from game.editor.sources import bare_level
from game.engine import Action
from game.framework import pieces, verbs
from game.framework.words import CUBES, REST
from game.manifest import manifests
from game.ui.kit.app import FRAME
from game.ui.kit.canvas import Point
from game.ui.kit.item import Layer
from game.ui.table.api import Table

Script = Iterator[None]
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
    for n in range(actions):
        controller.do(f"Ada pursues {('chemistry', 'robotics')[n % 2]}")
    return controller


def for_scene(name: str) -> Controller | None:
    """Returns the game that a planet keeps for a scene, in levels/PLANET/bench, if any does."""
    path = next(shipped("levels").glob(f"*/bench/{name}.toml"), None)
    return begin(load_level(path), len(NAMES)) if path else None


def _post(table: Table, kind: int, point: Point | Vector2) -> None:
    scale = table.app.view.scale
    position = (round(point[0] * scale), round(point[1] * scale))
    pygame.event.post(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))


def _spot(table: Table, piece: str) -> Vector2:
    return Vector2(table.spot_on(table.tree[piece]))


def _carry(table: Table, path: list[Vector2], pause: int) -> Script:
    _post(table, pygame.MOUSEBUTTONDOWN, path[0])
    yield
    for point in [*path[1:], *[path[-1]] * pause]:
        _post(table, pygame.MOUSEMOTION, point)
        yield
    _post(table, pygame.MOUSEBUTTONUP, path[-1])
    yield


def _circle(start: Vector2, frames: int) -> list[Vector2]:
    arm = Vector2(110, 0)
    return [start - arm + arm.rotate(360 * frame / frames) for frame in range(frames + 1)]


def _until_still(table: Table) -> Script:
    while not table.is_at_rest:
        yield


def _busy_node(table: Table) -> Vector2:
    return _spot(table, pieces.node(table.game.state.active.node))


def rest(table: Table) -> Script:
    """Only stirs the pointer now and then, since a table that is left alone stops moving."""
    for frame in count():
        if not frame % 120:
            _post(table, pygame.MOUSEMOTION, (1, 1))
        yield


def drag(table: Table) -> Script:
    """Drags a node with pieces on it, sets a cube on an action (which autosaves), and undoes."""
    while True:
        yield from _carry(table, _circle(_busy_node(table), 90), pause=6)
        yield from _until_still(table)
        cube = _spot(table, pieces.cube(table.game.state.turn.seat, 0))
        slot = _spot(table, pieces.slot("charge"))
        yield from _carry(table, [cube.lerp(slot, frame / 30) for frame in range(31)], pause=6)
        yield from _until_still(table)
        yield from _carry(table, [_spot(table, "tool:undo")], pause=0)
        yield from _until_still(table)


def fling(table: Table) -> Script:
    for throw in count():
        over = next((item.id for item in table.tree.values() if item.layer == Layer.OVERLAP), "")
        start = _spot(table, over) if over and not throw % 2 else _busy_node(table)
        step = Vector2(32, 0).rotate(throw * 77)
        yield from _carry(table, [start + step * frame for frame in range(6)], pause=0)
        yield from _until_still(table)


def pan(table: Table) -> Script:
    felt = table.regions().felt
    while True:
        yield from _carry(table, _circle(Vector2(felt.left + 3, felt.centery), 120), pause=0)


def zoom(table: Table) -> Script:
    """Zooms in bursts, so that the sharp redraw after each one is measured too."""
    _post(table, pygame.MOUSEMOTION, table.regions().felt.center)
    for frame in count():
        if frame % 60 < 40:
            steps = 0.25 * math.sin(frame * math.tau / 150)
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=0, precise_y=steps))
        yield


def storm(table: Table) -> Script:
    """Takes a rest, measures its events from the first node's move on, and then undoes it."""
    start = table.game.state

    def nodes_move() -> bool:
        nodes = (item for item in table.tree.values() if item.role == "node")
        return any(table.seen(node.id) != (node, table.home_of(node)) for node in nodes)

    while True:
        table.send(verbs.SET_CUBE(REST, CUBES[0]))
        while not (table.is_idle or nodes_move()):
            table.app.frame(FRAME)
        yield
        yield from _until_still(table)
        table.undo()
        assert table.game.state is start
        while not table.is_at_rest:
            table.app.frame(FRAME)


SCENES = {scene.__name__: scene for scene in (rest, drag, fling, pan, zoom, storm)}
