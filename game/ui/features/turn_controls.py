"""The commands of any table on which the players take turns: its pieces' keys, and undo."""

from __future__ import annotations

from functools import partial

from game.framework import pieces
from game.ui.destinations import ToJournal, ToKeys
from game.ui.kit import commands
from game.ui.kit.commands import Handlers
from game.ui.kit.widgets import Tool
from game.ui.table.api import Table

UNDO_TOOLS: list[Tool] = [("undo", "Undo", commands.UNDO), ("redo", "Redo", commands.REDO)]
_CUBES = (commands.AWARENESS, commands.WONDER, commands.ENERGY)


def history_commands(table: Table) -> Handlers:
    game, go = table.game, table.app.go
    return {
        commands.UNDO: None if game.undo_target() is None else table.undo,
        commands.REDO: table.redo if game.can_redo else None,
        commands.JOURNAL: partial(go, ToJournal(game)),
        commands.KEYS: lambda: go(ToKeys(table.commands())),
    }


def turn_commands(table: Table) -> Handlers:
    state, viewed, touch = table.game.state, table.viewed, table.touch
    return {
        **history_commands(table),
        **{key: partial(touch, pieces.cube(viewed, n)) for n, key in enumerate(_CUBES)},
        commands.EXPLORER: partial(touch, state.active.piece),
        commands.LUNA: partial(touch, pieces.LUNA),
        commands.ROLL: partial(touch, pieces.DIE),
        commands.PASS: partial(touch, "say:pass", "say:stop"),
        commands.END_TURN: partial(touch, "say:end"),
        commands.DASHBOARD: partial(table.view_explorer, (viewed + 1) % len(state.explorers)),
    }
