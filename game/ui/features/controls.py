"""The keys, the toolbar and the menu that the tables of games, puzzles and the sandbox share."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.framework import pieces
from game.ui.destinations import ToCards, ToCrew, ToJournal, ToKeys, ToRules, ToSettings
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.commands import Command, Handlers
from game.ui.kit.dialog import Button, MenuScreen
from game.ui.kit.item import Item
from game.ui.kit.widgets import button
from game.ui.table.api import Table

_TOOLS = {
    commands.RESTART: ("restart", "Restart"),
    commands.UNDO: ("undo", "Undo"),
    commands.REDO: ("redo", "Redo"),
    commands.HINT: ("hint", "Hint"),
    commands.CHECK_PUZZLE: ("flag", commands.CHECK_PUZZLE.label),
    commands.RULE: ("book", "Library: rules, cards and icons"),
    commands.CREW: ("crew", commands.CREW.label),
    commands.JOURNAL: ("journal", "Journal"),
    commands.SHOW: ("camera", commands.SHOW.label),
    commands.MENU: ("menu", "Menu"),
}
"""The icon and the name of each command that a toolbar can have."""
_CUBES = (commands.AWARENESS, commands.WONDER, commands.ENERGY)


def toolbar(table: Table, row: FRect, tools: Sequence[Command]) -> list[Item]:
    """Returns a round button for each command, at the right end of the row."""
    found, handlers = [], {**table.commands(), commands.RULE: table.app.going(ToRules())}
    if table.app.by_pad and table.app.view.text_zoom > 1:
        # A pad has its own buttons for these, and its large prompts need their room.
        tools = [each for each in tools if each not in (commands.UNDO, commands.HINT)]
    for index, command in enumerate(tools, -len(tools)):
        icon, name = _TOOLS[command]
        box = FRect(row.right + index * (row.h + 3) + 3, row.y, row.h, row.h)
        tip, press = Detail(name, key=command.key), handlers[command]
        # A refused undo looks switched off, but can still be pressed to learn why.
        if refusal := table.game.undo_refusal() if command is commands.UNDO else None:
            tip = tip._replace(body=refusal.reason, rule=refusal.rule)
        found.append(
            button(f"tool:{icon}", "", box, press, "off" if refusal else "plain", icon, tip)
        )
    return found


def open_menu(table: Table, choices: Sequence[Button], way_out: Button) -> None:
    """Opens a game's or a puzzle's menu: its own choices, and then those that both have."""
    app, keys = table.app, Button("Keys", table.commands()[commands.KEYS])
    settings = Button("Settings", app.going(ToSettings()))
    app.open(MenuScreen(app, [*choices, keys, settings, way_out, Button("Quit", app.quit)]))


def back_to_sandbox(app: App) -> Button:
    return Button("Back to the sandbox", app.way_back())


def history_commands(table: Table) -> Handlers:
    game, go = table.game, table.app.go
    return {
        commands.UNDO: None if game.undo_target() is None else table.undo,
        commands.REDO: table.redo if game.can_redo else None,
        commands.JOURNAL: partial(go, ToJournal(game)),
        commands.LIBRARY: partial(go, ToCards()),
        commands.CREW: partial(go, ToCrew(game)),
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
