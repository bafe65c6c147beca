"""The scene `play`: the first turns of a game on each planet, from levels/PLANET/bench."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from game.content.folders import shipped
from game.content.library import load_level
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.engine import Action
from game.ui.table.api import Table

_PACE = 2
"""How many times quicker the hand is than in a lesson."""


class _Recording(msgspec.Struct):
    level: str
    explorers: int
    seed: int
    actions: list[str]


def recorded() -> Iterator[tuple[Controller, list[Action]]]:
    """Yields each planet's game at its first turn, with the actions that follow."""
    for path in sorted(shipped("levels").glob("*/bench/play.json")):
        saved = msgspec.json.decode(path.read_bytes(), type=_Recording)
        level, spellings = load_level(saved.level), iter(saved.actions)
        game = Controller(level, make_setup(level, saved.explorers, saved.seed))
        while not game.state.turn.number:
            game.do(next(spellings))
        ahead = game.branch()
        yield game, [action for each in spellings if (action := ahead.do(each).action)]


def play(table: Table, actions: list[Action]) -> Iterator[None]:
    """Has the ghost hand point at, pick up and drop each piece, and waits for every event."""
    app, game, start = table.app, table.game, table.game.cursor
    # The table itself takes some of the actions, such as a pass.
    while rest := actions[game.cursor - start :]:
        if not table.demonstrate(rest, pace=_PACE):
            table.send(rest[0])
        yield
        while table.is_demonstrating or not table.is_at_rest or table.screens_over():
            yield
            if table.screens_over():
                app.close(app.top)
